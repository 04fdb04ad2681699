import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";
import { type CartFiles, isStrayPath, resolvePath, stemOf } from "@amberdeck/emulator/cart";
import { isInside, readCartFiles, readCartFolder } from "../../disk/cart.ts";
import { writeWhole } from "../../disk/write.ts";
import { Refusal } from "./refusal.ts";

export interface ServedCart {
  /** The same from one start to the next, so that the browser finds the cart's history and unsent edits again. */
  readonly id: string;
  readonly name: string;
  /** Free of links. Undefined for a zip or a lone source, which is never written. */
  readonly folder?: string;
  read(): CartFiles;
}

/** A file's revision, as the IDE names it. */
export function digestOf(content: Uint8Array | string | undefined): string {
  return content === undefined ? "" : createHash("sha256").update(content).digest("hex");
}

export function listing(files: CartFiles): [path: string, digest: string][] {
  return [...files].map(([path, bytes]) => [path, digestOf(bytes)]);
}

export async function serveCart(path: string): Promise<ServedCart> {
  const { files, folder: given } = await readCartFiles(path);
  if (given === undefined) {
    const id = `file:${digestOf(JSON.stringify(listing(files))).slice(0, 16)}`;
    return { id, name: stemOf(basename(path)), read: () => files };
  }
  const folder = realpathSync(given);
  return {
    id: `folder:${digestOf(folder).slice(0, 16)}`,
    name: basename(folder),
    folder,
    read: () => readCartFolder(folder),
  };
}

/** Where `path` is on disk. Neither it nor any link on the way may lead out of the cart, or to a hidden file. */
function locate(folder: string, path: string): string {
  const outside = new Refusal(403, `${path} is not a file of the cart's folder.`);
  if (path === "" || path.includes("\0") || resolvePath(path) !== path || isStrayPath(path)) throw outside;
  const target = join(folder, path);
  for (let step = target; step !== folder; step = dirname(step)) {
    if (!existsSync(step)) continue;
    const real = realpathSync(step);
    if (!isInside(folder, real) || isStrayPath(relative(folder, real).replaceAll(sep, "/"))) throw outside;
  }
  if (existsSync(target) && !statSync(target).isFile())
    throw new Refusal(403, `${path} is on disk, and is not a file.`);
  return target;
}

/** Writes a file, or deletes it if there are no bytes. Gives false, and does nothing, if it is no longer `base`. */
export function writeIfUnchanged(folder: string, path: string, bytes: Uint8Array | undefined, base: string): boolean {
  if (!existsSync(folder)) throw new Refusal(410, `The folder ${basename(folder)} is no longer on disk.`);
  const target = locate(folder, path);
  const found = digestOf(existsSync(target) ? readFileSync(target) : undefined);
  if (found === digestOf(bytes)) return true;
  if (found !== base) return false;
  if (bytes) writeWhole(target, bytes);
  else rmSync(target);
  return true;
}
