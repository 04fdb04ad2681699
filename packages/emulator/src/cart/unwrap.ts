import type { CartFiles } from "./cart.ts";
import { extensionOf, folderOf, foldPath, isStrayPath, MANIFEST } from "./paths.ts";

/** Drops stray files, and the folders that an archiver or a folder picker wrapped around a cart. */
export function unwrapFiles(files: CartFiles): Map<string, Uint8Array> {
  const kept = [...files].filter(([path]) => !isStrayPath(path));
  const paths = kept.map(([path]) => path);
  const manifests = paths.filter((path) => `/${foldPath(path)}`.endsWith(`/${MANIFEST}`));
  const anchors = manifests.length > 0 ? manifests : paths.filter((path) => extensionOf(path) === "lsp");
  const [root = "", ...others] = anchors.map(folderOf).sort((a, b) => a.length - b.length);
  const prefix = `${root}/`;
  if (root === "" || others.some((other) => !`${other}/`.startsWith(prefix))) return new Map(kept);
  return new Map(
    kept.flatMap(([path, bytes]) => (path.startsWith(prefix) ? [[path.slice(prefix.length), bytes]] : [])),
  );
}
