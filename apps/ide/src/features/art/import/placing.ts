import {
  type CartFiles,
  extensionOf,
  FileTally,
  findPath,
  folderOf,
  foldPath,
  isSameBytes,
  joinPath,
  pathWithin,
  resolvePath,
  stemOf,
} from "@amberdeck/emulator/cart";
import { withTiledLinks } from "../../../project/tiled-links.ts";
import type { FileArt } from "../catalog.ts";

/** Dropped files by their names, which is all that a browser tells of them; or by their paths in a dropped folder. */
export type Dropped = ReadonlyMap<string, Uint8Array>;

const lastPart = (path: string): string => path.replace(/.*[\\/]/, "");

/** A file that the cart already has by this name is taken to be a new version of it. */
export function isVersionOf(file: string, { path }: FileArt): boolean {
  return foldPath(lastPart(path)) === foldPath(lastPart(file));
}

/** Tiled saves both maps and tilesets as `.json`, and only a map lists tilesets. */
export function isMap([file, bytes]: readonly [string, Uint8Array]): boolean {
  const ending = extensionOf(file);
  return ending === "json" ? /"tilesets"\s*:/.test(new TextDecoder().decode(bytes)) : ["tmj", "tmx"].includes(ending);
}

/** A name that Lisp can read, from a file's. */
export function nameFor(file: string): string {
  const name = stemOf(file)
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");
  return /^\p{L}/u.test(name) ? name : `art-${name}`;
}

/** Where a dropped file goes: under `assets`, numbered if some other file is there. */
export function pathFor(files: CartFiles, dropped: string, bytes: Uint8Array, root = ""): string {
  const file = lastPart(dropped);
  for (let copy = 1; ; copy++) {
    const wanted = joinPath(root, `assets/${copy === 1 ? file : `${stemOf(file)}-${copy}.${extensionOf(file)}`}`);
    const path = findPath(files, wanted) ?? wanted;
    if (isSameBytes(files.get(path) ?? bytes, bytes)) return path;
  }
}

/** The dropped file that a link means: of those with its name, the one whose folders agree with it furthest. */
function droppedFor(link: string, dropped: Dropped): string | undefined {
  const names = [...dropped.keys()];
  const parts = foldPath(link).split(/[\\/]/);
  const endings = parts.map((_, at) => `/${parts.slice(at).join("/")}`);
  return endings.map((ending) => names.find((name) => `/${foldPath(name)}`.endsWith(ending))).find(Boolean);
}

export interface PlacedMap {
  /** Of the map and the dropped files that it uses, those that are new or changed, at the paths where it looks. */
  readonly added: CartFiles;
  /** The names of the dropped files that it uses. */
  readonly used: readonly string[];
}

/**
 * Works out where the dropped tilesets and images of the map at `path` go. A link that would leave the cart in `root`,
 * such as `../../tiles.tsx`, is changed to name a file beside the one that has the link.
 */
export function placeMap(files: CartFiles, path: string, bytes: Uint8Array, dropped: Dropped, root = ""): PlacedMap {
  const found = new Map([[path, bytes]]);
  const added = new Map<string, Uint8Array>();
  const used = new Set<string>();
  // A Map's iteration takes in what is added meanwhile.
  for (const [holder, content] of found) {
    const folder = folderOf(pathWithin(root, holder) ?? "");
    const linked = withTiledLinks(holder, content, (written) => {
      const link = resolvePath(written, folder) === undefined ? lastPart(written) : written;
      const wanted = joinPath(root, resolvePath(link, folder) ?? link);
      const target = findPath(files, wanted) ?? wanted;
      const name = droppedFor(written, dropped);
      const offered = name === undefined ? files.get(target) : dropped.get(name);
      if (name !== undefined) used.add(name);
      if (offered && !found.has(target)) found.set(target, offered);
      return link;
    });
    if (!isSameBytes(files.get(holder), linked)) added.set(holder, linked);
  }
  return { added, used: [...used] };
}

/** Files past a cart's limit are refused by their sizes, before they are read. */
export async function readDropped(files: readonly File[]): Promise<Dropped> {
  const tally = new FileTally();
  for (const { name, size } of files) tally.add(name, size);
  return new Map(
    await Promise.all(files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const)),
  );
}
