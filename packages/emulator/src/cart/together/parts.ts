import { CartError, type CartFiles, type FilePlace } from "../cart.ts";
import { MAX_CARTS, MAX_LINKS } from "../limits.ts";
import { type Manifest, manifestOf, type Reference } from "../manifest.ts";
import { isOutside, pathWithin } from "../paths.ts";
import { type CartPlace, cartAt, pathOfLink } from "./locate.ts";
import { isSameCart } from "./same.ts";

/** One of the carts among some files, with the carts that its own manifest names. */
export interface CartPart extends CartPlace {
  readonly manifest: Manifest;
  readonly includes: readonly CartPart[];
  readonly uses: ReadonlyMap<string, CartPart>;
}

/** A cart on the way from the main one, with the words that lead to it: "burglary uses safe". */
interface Step extends CartPlace {
  readonly manifest: Manifest;
  readonly chain: string;
}

const linked = ({ includes, uses }: CartPart): CartPart[] => [...includes, ...uses.values()];

function extend(trail: readonly Step[], verb: string, name: string): string {
  return `${trail[trail.length - 1].chain}${trail.length > 1 ? ", which" : ""} ${verb} ${name}`;
}

function clash(first: Step, second: Step, place: FilePlace): CartError {
  const [one, other] = [first, second].map(({ root, chain }) => (root === "" ? "the main cart" : `${root} (${chain})`));
  return new CartError(`two different carts are named ${first.manifest.name}: ${one} and ${other}`, place);
}

/** Follows the links from cart to cart. */
class Linker {
  /** Every folder that was reached, in the order in which each was finished. */
  readonly copies: CartPart[] = [];
  private readonly byRoot = new Map<string, CartPart>();
  private readonly byName = new Map<string, { readonly step: Step; readonly part: CartPart }>();
  private carts = 1;
  private links = 0;

  constructor(private readonly files: CartFiles) {}

  link(trail: readonly Step[]): CartPart {
    const { root, archive, manifest } = trail[trail.length - 1];
    const includes = manifest.includes.map((link) => this.follow(link, "includes", trail));
    const uses = new Map([...manifest.uses].map(([alias, link]) => [alias, this.follow(link, "uses", trail)]));
    const part = { root, archive, manifest, includes, uses };
    this.copies.push(part);
    return part;
  }

  private follow(link: Reference, verb: string, trail: readonly Step[]): CartPart {
    if (++this.links > MAX_LINKS) {
      throw new CartError(`carts together may use and include ${MAX_LINKS} times, and this is one more`, link.place());
    }
    const place = this.find(link, verb, trail);
    const known = this.byRoot.get(place.root);
    if (known) return known;
    const manifest = manifestOf(this.files, place.root);
    const step = { ...place, manifest, chain: extend(trail, verb, manifest.name) };
    const earlier = trail.find((each) => each.manifest.name === manifest.name);
    if (earlier && !isSameCart(this.files, earlier, step)) throw clash(earlier, step, link.place());
    if (earlier) throw new CartError(`these carts go round in a circle: ${step.chain}`, link.place());
    if (++this.carts > MAX_CARTS) {
      throw new CartError(`${MAX_CARTS} carts may load together, and ${manifest.name} is one more`, link.place());
    }
    const part = this.link([...trail, step]);
    const first = this.byName.get(manifest.name) ?? { step, part };
    if (first.part !== part && !this.isCopy(first.part, part)) throw clash(first.step, step, link.place());
    this.byName.set(manifest.name, first);
    this.byRoot.set(place.root, first.part);
    return first.part;
  }

  private find(link: Reference, verb: string, trail: readonly Step[]): CartPlace {
    const from = trail[trail.length - 1];
    const refusal = (cause: string, advice = ""): CartError =>
      new CartError(`${cause} (${extend(trail, verb, link.file)})${advice}`, link.place());
    let path: string;
    try {
      path = pathOfLink(link, from);
    } catch (error) {
      throw error instanceof CartError ? refusal(error.message) : error;
    }
    const place = cartAt(this.files, path, from);
    if (place) return place;
    const kinds = "A cart is a folder with a cart.toml, a zip or an exported page.";
    const reach = isOutside(path) ? " From a zip, a page or the browser, the disk cannot be reached." : "";
    throw refusal(`there is no cart at ${path}`, `. ${kinds}${reach}`);
  }

  private isCopy(a: CartPart, b: CartPart): boolean {
    const needs = linked(b);
    return isSameCart(this.files, a, b) && linked(a).every((part, at) => part === needs[at]);
  }
}

/**
 * The main cart, and then every folder that it reaches through `uses` and `includes`. Where two folders hold one cart,
 * all links lead to the first. Only manifests are parsed. Zips and pages must have been unpacked by `completeFiles`.
 * Throws a `CartError`.
 */
export function partsOf(files: CartFiles): CartPart[] {
  const manifest = manifestOf(files);
  const linker = new Linker(files);
  const main = linker.link([{ root: "", manifest, chain: manifest.name }]);
  return [main, ...linker.copies.filter((part) => part !== main)];
}

/** The carts whose sources and art load into one cart's context, in order: those that it includes, and then itself. */
export function partsLoadedInto(part: CartPart): CartPart[] {
  const loaded = new Set<CartPart>();
  const load = (each: CartPart): void => {
    if (loaded.has(each)) return;
    each.includes.forEach(load);
    loaded.add(each);
  };
  load(part);
  return [...loaded];
}

/** The carts that a cart uses, with those that its included carts use. Throws a `CartError`. */
export function usesOf(part: CartPart): Map<string, CartPart> {
  const uses = new Map<string, CartPart>();
  for (const each of partsLoadedInto(part)) {
    for (const [alias, { place }] of each.manifest.uses) {
      const [earlier, used] = [uses.get(alias), each.uses.get(alias)];
      if (earlier && used && earlier !== used) {
        const both = `${earlier.manifest.name} and ${used.manifest.name}`;
        throw new CartError(`${part.manifest.name} and what it includes use both ${both} as ${alias}`, place());
      }
      if (used) uses.set(alias, used);
    }
  }
  return uses;
}

/** The cart that a file belongs to: the one with the innermost folder that holds it. */
export function partAt<Part extends CartPlace>(parts: readonly Part[], path: string): Part | undefined {
  const holders = parts.filter(({ root }) => pathWithin(root, path) !== undefined);
  return holders.sort((a, b) => b.root.length - a.root.length)[0];
}
