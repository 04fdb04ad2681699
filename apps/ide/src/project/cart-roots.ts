import {
  type CartFiles,
  type CartPart,
  folderOf,
  foldPath,
  MANIFEST,
  partsOf,
  pathWithin,
  unlessFaulty,
} from "@amberdeck/emulator/cart";

/** The folder of each cart among a project's files, the project's own ("") first. It holds while a cart.toml is broken. */
export function rootsOf(files: CartFiles): string[] {
  const manifests = [...files.keys()].filter((path) => foldPath(path).endsWith(`/${MANIFEST}`));
  return ["", ...manifests.map(folderOf).sort()];
}

/** The innermost of `roots` that holds a path. Undefined for a path outside them all. */
export function rootOf(roots: readonly string[], path: string): string | undefined {
  return roots.findLast((root) => pathWithin(root, path) !== undefined);
}

/** The project's cart and those that it uses or includes; none while a cart.toml or a link is wrong. */
export function linkedCarts(files: CartFiles): CartPart[] {
  return unlessFaulty(() => partsOf(files)) ?? [];
}

/** The zip or page that a path lies in, if any. What is in one can be read, and not changed. */
export function archiveAround(files: CartFiles, path: string): string | undefined {
  for (let folder = folderOf(path); folder !== ""; folder = folderOf(folder)) if (files.has(folder)) return folder;
  return undefined;
}
