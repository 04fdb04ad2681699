import { type CartFiles, folderOf, foldPath, MANIFEST, pathWithin } from "@amberdeck/emulator/cart";

/** The folder of each cart among a project's files, the project's own ("") first. It holds while a cart.toml is broken. */
export function rootsOf(files: CartFiles): string[] {
  const manifests = [...files.keys()].filter((path) => foldPath(path).endsWith(`/${MANIFEST}`));
  return ["", ...manifests.map(folderOf).sort()];
}

/** The innermost of `roots` that holds a path. Undefined for a path outside them all. */
export function rootOf(roots: readonly string[], path: string): string | undefined {
  return roots.findLast((root) => pathWithin(root, path) !== undefined);
}

/** The folder of the cart that a file lies in, or else the project's own. */
export function cartRootOf(files: CartFiles, file: string): string {
  return rootOf(rootsOf(files), file) ?? "";
}

/** The zip or page that a path lies in, if any. What is in one can be read, and not changed. */
export function archiveAround(files: CartFiles, path: string): string | undefined {
  for (let folder = folderOf(path); folder !== ""; folder = folderOf(folder)) if (files.has(folder)) return folder;
  return undefined;
}
