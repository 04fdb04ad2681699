import {
  type CartFiles,
  extensionOf,
  findPath,
  foldPath,
  followPath,
  MANIFEST,
  manifestOf,
  pathFrom,
  stemOf,
  unlessFaulty,
} from "@amberdeck/emulator/cart";
import { type ManifestData, newManifest, withManifestEdit } from "@amberdeck/emulator/cart/edit";
import { cartRootOf, rootOf, rootsOf } from "./cart-roots.ts";
import { withFile } from "./home.ts";

/** A broken cart.toml is left as it is. The Problems panel says what is wrong with it. */
function edited(files: CartFiles, root: string, edit: (data: ManifestData) => void): CartFiles {
  return unlessFaulty(() => withManifestEdit(files, edit, root)) ?? files;
}

function writtenSources(files: CartFiles, root: string): string[] {
  return unlessFaulty(() => manifestOf(files, root).sources.map(({ file }) => file)) ?? [];
}

/** The paths of the sources of the cart in `root`, in the order in which they load, as `foldPath` has them. */
export function sourceOrder(files: CartFiles, root: string): string[] {
  return writtenSources(files, root).map((file) => foldPath(followPath(file, root) ?? file));
}

/**
 * Has a Lisp file loaded by the cart that it lies in. It goes where `earlier` orders of the sources had it, the newest
 * counting most; or else before the last source, which by custom starts the game.
 */
export function withSource(files: CartFiles, path: string, earlier: readonly (readonly string[])[] = []): CartFiles {
  const root = cartRootOf(files, path);
  const [own, order] = [foldPath(path), sourceOrder(files, root)];
  if (extensionOf(path) !== "lsp" || order.length === 0 || order.includes(own)) return files;
  const known = earlier.filter((each) => each.includes(own));
  const cameBefore = (other: string): boolean => {
    const both = known.find((each) => each.includes(other));
    return both !== undefined && both.indexOf(other) < both.indexOf(own);
  };
  const at = known.length > 0 ? order.findLastIndex(cameBefore) + 1 : order.length - 1;
  // The list cannot be empty, so a cart whose last source was deleted still names that one.
  const others = order.length === 1 && !findPath(files, order[0]) ? [] : writtenSources(files, root);
  return edited(files, root, ({ cart }) => {
    cart.sources = others.toSpliced(at, 0, pathFrom(root, path));
  });
}

/** What becomes of each thing that a cart.toml names. Each is given as written, and undefined takes it out. */
export interface Rewriting {
  source(written: string): string | undefined;
  art(written: string): string;
  cart(written: string): string | undefined;
}

export function withPathsRewritten(files: CartFiles, root: string, rewrite: Rewriting): CartFiles {
  const written = writtenSources(files, root);
  const sources = written.flatMap((file) => rewrite.source(file) ?? []);
  return edited(files, root, (data) => {
    const { cart, sprites = {}, maps = {}, uses = {}, moved = {} } = data;
    if (sources.length > 0 && sources.join("\n") !== written.join("\n")) cart.sources = sources;
    for (const table of [sprites, maps]) {
      for (const [name, art] of Object.entries(table)) {
        if (typeof art === "string") table[name] = rewrite.art(art);
        else art.file = rewrite.art(art.file);
      }
    }
    if (cart.includes?.length) {
      cart.includes = cart.includes.flatMap((link) => rewrite.cart(link) ?? []);
      if (cart.includes.length === 0) delete cart.includes;
    }
    for (const [alias, link] of Object.entries(uses)) {
      const next = rewrite.cart(link);
      if (next === undefined) delete uses[alias];
      else uses[alias] = next;
      if (Object.keys(uses).length === 0) delete data.uses;
    }
    for (const [key, alias] of Object.entries(moved)) if (!Object.hasOwn(uses, alias)) delete moved[key];
  });
}

/** Gives a cart that is one `.lsp` file a cart.toml, so that it can grow. */
export function withManifest(files: CartFiles): CartFiles {
  const [source, another] = sourcesIn(files);
  if (findPath(files, MANIFEST) || source === undefined || another !== undefined) return files;
  return withNewManifest(files, stemOf(source));
}

/** Adds a cart.toml that lists every source. */
export function withNewManifest(files: CartFiles, name: string): CartFiles {
  return withFile(files, MANIFEST, newManifest({ cart: { name, sources: sourcesIn(files) } }));
}

function sourcesIn(files: CartFiles): string[] {
  const roots = rootsOf(files);
  return [...files.keys()].filter((path) => extensionOf(path) === "lsp" && rootOf(roots, path) === "");
}
