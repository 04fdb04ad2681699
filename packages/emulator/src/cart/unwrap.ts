import { extensionOf, folderOf, foldPath, isStrayPath, MANIFEST } from "./paths.ts";

export const isManifest = (path: string): boolean => `/${foldPath(path)}`.endsWith(`/${MANIFEST}`);

/** Drops stray files, and the folders that an archiver or a folder picker wrapped around a cart. */
export function unwrapFiles<File>(files: ReadonlyMap<string, File>): Map<string, File> {
  const kept = [...files].filter(([path]) => !isStrayPath(path));
  const paths = kept.map(([path]) => path);
  const manifests = paths.filter(isManifest);
  const anchors = manifests.length > 0 ? manifests : paths.filter((path) => extensionOf(path) === "lsp");
  const [root = "", ...others] = anchors.map(folderOf).sort((a, b) => a.length - b.length);
  const prefix = `${root}/`;
  if (root === "" || others.some((other) => !`${other}/`.startsWith(prefix))) return new Map(kept);
  return new Map(
    kept.flatMap(([path, bytes]) => (path.startsWith(prefix) ? [[path.slice(prefix.length), bytes]] : [])),
  );
}

/**
 * The carts among unwrapped files, by folder, as the export of all projects has them. Files that make one cart, or none,
 * come whole under "".
 */
export function splitCarts<File>(files: ReadonlyMap<string, File>): Map<string, ReadonlyMap<string, File>> {
  const roots = new Set([...files.keys()].filter(isManifest).map(folderOf));
  if (roots.size === 0 || roots.has("")) return new Map([["", files]]);
  const carts = new Map<string, Map<string, File>>();
  for (const [path, file] of files) {
    // A cart inside another is a part of it.
    let root = "";
    for (let folder = folderOf(path); folder !== ""; folder = folderOf(folder)) if (roots.has(folder)) root = folder;
    if (root !== "") carts.set(root, (carts.get(root) ?? new Map()).set(path.slice(root.length + 1), file));
  }
  return carts;
}
