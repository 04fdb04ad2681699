export const MANIFEST = "cart.toml";

/** `path` as seen from the cart's folder, given the folder it was written in. Undefined if it leaves the cart. */
export function resolvePath(path: string, folder = ""): string | undefined {
  if (/^([\\/]|[a-z][a-z0-9+.-]*:[\\/]|[a-z]:)/i.test(path)) return undefined;
  const parts: string[] = [];
  for (const part of `${folder}/${path}`.split(/[\\/]/)) {
    if (part === "..") {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** In lower case, without the dot. */
export function extensionOf(path: string): string {
  return /\.([^./]+)$/.exec(path)?.[1].toLowerCase() ?? "";
}

export function stemOf(path: string): string {
  return path.slice(path.lastIndexOf("/") + 1).replace(/\.[^.]*$/, "");
}

const STRAY = /(^|\/)(\.[^/]*|node_modules|__MACOSX|Thumbs\.db|desktop\.ini|[^/]*\.(actual|expected|diff)\.png)(\/|$)/i;

/** Hidden files, and what archivers, package managers and failed shots leave in a folder: no part of a cart. */
export function isStrayPath(path: string): boolean {
  return STRAY.test(path);
}

/** The key that a path has on disks that ignore case and the form of accents, where many carts are made. */
export function foldPath(path: string): string {
  return path.normalize("NFC").toLowerCase();
}
