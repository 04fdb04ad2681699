import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import {
  type Cart,
  CartError,
  type CartFiles,
  extensionOf,
  FileTally,
  isStrayPath,
  MANIFEST,
  readCart,
  unpackZip,
} from "@amberdeck/emulator/cart";
import { describeAt } from "../terminal/excerpt.ts";
import { EXIT, Failure, WrongCall } from "../terminal/failure.ts";
import { readWhole } from "./read.ts";

export interface DiskFiles {
  readonly files: CartFiles;
  /** The cart's folder; undefined for a cart that is one file. */
  readonly folder: string | undefined;
}

export interface DiskCart extends DiskFiles {
  readonly cart: Cart;
}

/** A file of the cart cannot be used. */
export class UnreadableCart extends Failure {
  constructor(
    override readonly cause: CartError,
    files: CartFiles,
  ) {
    super(describeAt(cause, files), EXIT.wrongCall);
  }
}

/** Whether `path` is `folder` or lies in it. Both must be free of links. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Every file of a cart's folder. Throws a `CartError` at a link that leaves it, or at a limit. */
export function readCartFolder(folder: string): Map<string, Uint8Array> {
  const root = realpathSync(folder);
  const found = new Map<string, string>();
  const tally = new FileTally();
  const walk = (prefix: string, trail: readonly string[]): void => {
    const here = trail[trail.length - 1];
    for (const name of readdirSync(here).sort()) {
      const path = prefix + name;
      if (isStrayPath(path) || !existsSync(join(here, name))) continue;
      const real = realpathSync(join(here, name));
      if (!isInside(root, real)) throw new CartError("this link leads outside the cart's folder", path);
      const stats = statSync(real);
      tally.add(path, stats.isFile() ? stats.size : 0);
      if (stats.isFile()) found.set(path, real);
      else if (stats.isDirectory() && !trail.includes(real)) walk(`${path}/`, [...trail, real]);
    }
  };
  walk("", [root]);
  return new Map([...found].map(([path, real]) => [path, readFileSync(real)]));
}

async function readPath(path: string): Promise<DiskFiles> {
  const name = basename(path);
  if (statSync(path).isDirectory()) {
    if (!readdirSync(path).some((entry) => entry.toLowerCase() === MANIFEST)) {
      throw new WrongCall(`${path} has no ${MANIFEST}, so it is not a cart; "amberdeck new DIR" makes one`);
    }
    return { files: readCartFolder(path), folder: path };
  }
  if (name === MANIFEST) return readPath(dirname(path));
  switch (extensionOf(name)) {
    case "lsp":
      return { files: new Map([[name, readWhole(path)]]), folder: undefined };
    case "zip":
      return { files: await unpackZip(readWhole(path), name), folder: undefined };
    case "html":
    case "htm":
      return { files: await (await import("./page.ts")).readPage(path), folder: undefined };
    default:
      throw new WrongCall(`${path} is not a cart: give a folder with a ${MANIFEST}, a .zip of one, or a .lsp file`);
  }
}

/** Turns a `CartError` from `work` into the command's failure, with the line from `files`. */
export async function withCartErrors<T>(files: CartFiles, work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof CartError ? new UnreadableCart(error, files) : error;
  }
}

/** The files of the cart at `path`: a folder, a zip, a `.lsp` or an exported page. */
export function readCartFiles(path: string): Promise<DiskFiles> {
  return withCartErrors(new Map(), () => readPath(path));
}

/** The cart at `path`, ready to load. */
export async function openCart(path: string): Promise<DiskCart> {
  const { files, folder } = await readCartFiles(path);
  return { files, folder, cart: await withCartErrors(files, () => readCart(files)) };
}
