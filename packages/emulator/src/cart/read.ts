import { didYouMean } from "@amberdeck/runtime/fault";
import { type Cart, CartError, type CartFiles, type CartSource } from "./cart.ts";
import { mapOf, spriteOf } from "./decode.ts";
import { CartFolder, findPath } from "./folder.ts";
import { ArtBudget, checkSourceSize, FileTally, MAX_SOURCES } from "./limits.ts";
import { joinPath, MANIFEST } from "./paths.ts";
import { sourceBytes } from "./text.ts";
import { completeFiles } from "./together/complete.ts";
import { type CartPart, partsLoadedInto, partsOf, usesOf } from "./together/parts.ts";

type Contents = Pick<Cart, "sources" | "sprites" | "maps">;

/** One reading of a cart and of all that it uses and includes, which are held to the limits together. */
class Reading {
  /** The paths of the files that were read. */
  readonly used = new Set<string>();
  private readonly budget = new ArtBudget();
  private readonly contents = new Map<CartPart, Contents>();
  private readonly carts = new Map<CartPart, Cart>();
  private sourceCount = 0;
  private sourceSize = 0;

  constructor(private readonly files: CartFiles) {
    const tally = new FileTally();
    for (const [path, bytes] of files) tally.add(path, bytes.length);
  }

  main(): Promise<Cart> {
    return this.cartOf(partsOf(this.files)[0]);
  }

  private async cartOf(part: CartPart): Promise<Cart> {
    const known = this.carts.get(part);
    if (known) return known;
    const all: Contents[] = [];
    for (const each of partsLoadedInto(part)) all.push(await this.contentsOf(each));
    const uses = new Map<string, Cart>();
    for (const [alias, used] of usesOf(part)) uses.set(alias, await this.cartOf(used));
    const cart: Cart = {
      name: part.manifest.name,
      title: part.manifest.title,
      sources: all.flatMap(({ sources }) => sources),
      sprites: new Map(all.flatMap(({ sprites }) => [...sprites])),
      maps: new Map(all.flatMap(({ maps }) => [...maps])),
      uses,
      moved: movedIn(part, uses),
    };
    this.carts.set(part, cart);
    return cart;
  }

  /** An included cart is read once, but its sources count for each cart that loads them. */
  private async contentsOf(part: CartPart): Promise<Contents> {
    const known = this.contents.get(part);
    if (known) {
      for (const source of known.sources) this.counted(source);
      return known;
    }
    const { files } = this;
    const { root, archive, manifest } = part;
    const folder = new CartFolder(files, root, this.budget);
    const from = joinPath(root, MANIFEST);
    const sources = manifest.sources.map(({ file, place }) => {
      const { path, bytes } = folder.open(file, from, place);
      return this.counted({ path, bytes: sourceBytes(path, bytes) });
    });
    const contents: Contents = { sources, sprites: new Map(), maps: new Map() };
    for (const [name, entry] of manifest.sprites) contents.sprites.set(name, await spriteOf(files, folder, entry));
    for (const [name, entry] of manifest.maps) contents.maps.set(name, await mapOf(files, folder, entry));
    for (const path of [archive, findPath(files, from), ...folder.used]) if (path !== undefined) this.used.add(path);
    this.contents.set(part, contents);
    return contents;
  }

  private counted(source: CartSource): CartSource {
    this.sourceSize += source.bytes.length;
    checkSourceSize(source.path, this.sourceSize);
    if (++this.sourceCount > MAX_SOURCES) {
      throw new CartError("carts together may load 1,000 sources, and this is one more", source.path);
    }
    return source;
  }
}

function movedIn(part: CartPart, uses: Cart["uses"]): Map<string, string> {
  const moved = new Map<string, string>();
  for (const [key, { alias, place }] of partsLoadedInto(part).flatMap(({ manifest }) => [...manifest.moved])) {
    if (!uses.has(alias)) {
      throw new CartError(
        `${key} cannot move to ${alias}, which is not in [uses]${didYouMean(alias, uses.keys())}`,
        place(),
      );
    }
    moved.set(key, alias);
  }
  return moved;
}

/**
 * Reads a cart's files, or throws a `CartError`. A decoder is loaded only if the cart has a file for it, and art is
 * decoded again only if its bytes are not the same array as last time.
 */
export async function readCart(files: CartFiles): Promise<Cart> {
  return new Reading(await completeFiles(files)).main();
}

/** The paths of the files that loading the cart reads, in every cart that it needs. */
export async function usedPaths(files: CartFiles): Promise<Set<string>> {
  const reading = new Reading(await completeFiles(files));
  await reading.main();
  return reading.used;
}
