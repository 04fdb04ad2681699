import { type CartFiles, decodeMap, extensionOf, FileTally, findPath, stemOf } from "@amberdeck/emulator/cart";
import type { MapSource } from "@amberdeck/runtime/display";

/** Dropped files by their names, which is all that a browser tells of where they were. */
export type Dropped = ReadonlyMap<string, Uint8Array>;

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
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
export function pathFor(files: CartFiles, file: string, bytes: Uint8Array): string {
  for (let copy = 1; ; copy++) {
    const wanted = copy === 1 ? `assets/${file}` : `assets/${stemOf(file)}-${copy}.${extensionOf(file)}`;
    const path = findPath(files, wanted) ?? wanted;
    if (sameBytes(files.get(path) ?? bytes, bytes)) return path;
  }
}

/** A project's files, into which a dropped file moves when a map asks for a path that ends in its name. */
class Offered extends Map<string, Uint8Array> {
  dropped: Dropped = new Map();

  override has(path: string): boolean {
    const bytes = this.dropped.get(findPath(this.dropped, path.slice(path.lastIndexOf("/") + 1)) ?? "");
    const present = this.get(path);
    if (bytes && !(present && sameBytes(present, bytes))) this.set(path, bytes);
    return super.has(path);
  }
}

export interface PlacedMap {
  readonly map: MapSource;
  /** The map and those dropped files that it uses, at the paths where it looks for them. */
  readonly added: CartFiles;
}

export async function placeMap(
  files: CartFiles,
  path: string,
  bytes: Uint8Array,
  dropped: Dropped,
): Promise<PlacedMap> {
  const offered = Object.assign(new Offered(files).set(path, bytes), { dropped });
  const map = await decodeMap(path, offered);
  return { map, added: new Map([...offered].filter(([each, content]) => files.get(each) !== content)) };
}

/** Files past a cart's limit are refused by their sizes, before they are read. */
export async function readDropped(files: readonly File[]): Promise<Dropped> {
  const tally = new FileTally();
  for (const { name, size } of files) tally.add(name, size);
  return new Map(
    await Promise.all(files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())] as const)),
  );
}
