import { type CartFiles, extensionOf, findPath, followPath, manifestOf, unlessFaulty } from "@amberdeck/emulator/cart";
import { cartRootOf, rootOf, rootsOf } from "./cart-roots.ts";

/** The Lisp files that the cart in `root` loads, in order. While its cart.toml is broken, all of its Lisp files count. */
export function sourcePaths(files: CartFiles, root: string): string[] {
  const listed = unlessFaulty(() => manifestOf(files, root).sources.map(({ file }) => followPath(file, root) ?? file));
  if (listed) return listed.map((path) => findPath(files, path) ?? path);
  const roots = rootsOf(files);
  return [...files.keys()].filter((path) => extensionOf(path) === "lsp" && rootOf(roots, path) === root);
}

/** Says so if a definition lies in a file that its cart does not load. */
export function whyUnloaded(files: CartFiles, { name, file }: { name: string; file: string }): string | undefined {
  if (sourcePaths(files, cartRootOf(files, file)).includes(file)) return undefined;
  return `The game cannot use ${name}, because ${file} is not among the sources in cart.toml.`;
}
