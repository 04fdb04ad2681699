export const MANIFEST = "cart.toml";

/** `path` as seen from the cart's folder, given the folder it was written in. Undefined if it is absolute. */
export function followPath(path: string, folder = ""): string | undefined {
  if (/^([\\/]|[a-z][a-z0-9+.-]*:[\\/]|[a-z]:)/i.test(path)) return undefined;
  const parts: string[] = [];
  for (const part of `${folder}/${path}`.split(/[\\/]/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** Whether a path leads out of the main cart's folder. */
export function isOutside(path: string): boolean {
  return path === ".." || path.startsWith("../");
}

/** As `followPath`, but undefined too if the path leaves the cart. */
export function resolvePath(path: string, folder = ""): string | undefined {
  const followed = followPath(path, folder);
  return followed === undefined || isOutside(followed) ? undefined : followed;
}

export function joinPath(folder: string, path: string): string {
  return folder === "" || path === "" ? folder + path : `${folder}/${path}`;
}

/** `path` as seen from `folder`, or undefined if it does not lie there. */
export function pathWithin(folder: string, path: string): string | undefined {
  const prefix = folder === "" ? "" : `${folder}/`;
  const rest = path.slice(prefix.length);
  return path.startsWith(prefix) && !isOutside(rest) ? rest : undefined;
}

/** The way from a folder to a path, neither of which is outside. */
export function pathFrom(folder: string, path: string): string {
  const [from, to] = [folder, path].map((each) => each.split("/").filter(Boolean));
  let shared = 0;
  while (shared < from.length && from[shared] === to[shared]) shared++;
  return [...from.slice(shared).map(() => ".."), ...to.slice(shared)].join("/");
}

/** The files that lie in `folder`, by their paths from it. */
export function filesWithin<File>(folder: string, files: ReadonlyMap<string, File>): Map<string, File> {
  const within = new Map<string, File>();
  for (const [path, file] of files) {
    const rest = pathWithin(folder, path);
    if (rest !== undefined) within.set(rest, file);
  }
  return within;
}

/** A name that every disk takes for a file or a folder. */
export function fileNameFor(name: string): string {
  const plain = name.replace(/[\\/:*?"<>|\p{Cc}]|^[. ]|[. ]$/gu, "_") || "cart";
  return isStrayPath(plain) || /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(plain) ? `_${plain}_` : plain;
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

const STRAY = /(^|\/)(\.(?!\.(\/|$))[^/]*|node_modules|__MACOSX|Thumbs\.db|desktop\.ini)(\/|$)/i;

/** Hidden files, and what archivers and package managers leave in a folder: no part of a cart. */
export function isStrayPath(path: string): boolean {
  return STRAY.test(path);
}

/** The key that a path has on disks that ignore case and the form of accents, where many carts are made. */
export function foldPath(path: string): string {
  return path.normalize("NFC").toLowerCase();
}
