import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import {
  type Cart,
  CartError,
  type CartFiles,
  extensionOf,
  isArchive,
  MANIFEST,
  readCart,
} from "@amberdeck/emulator/cart";
import { describeAt } from "../terminal/excerpt.ts";
import { EXIT, Failure, WrongCall } from "../terminal/failure.ts";
import { hasManifest } from "./cart-folder.ts";
import { readCartTree } from "./cart-tree.ts";
import { readWhole } from "./read.ts";

export interface DiskFiles {
  /** With those of the carts that it uses and includes. */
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

async function readPath(path: string): Promise<DiskFiles> {
  const name = basename(path);
  if (statSync(path).isDirectory()) {
    if (!hasManifest(path)) {
      throw new WrongCall(`${path} has no ${MANIFEST}, so it is not a cart; "amberdeck new DIR" makes one`);
    }
    return { files: (await readCartTree(path)).files, folder: path };
  }
  if (name === MANIFEST) return readPath(dirname(path));
  if (extensionOf(name) === "lsp") return { files: new Map([[name, readWhole(path)]]), folder: undefined };
  if (isArchive(name)) {
    // Loading the zip library would add a tenth to every start.
    const { readArchive } = await import("./archive.ts");
    return { files: await readArchive(path), folder: undefined };
  }
  throw new WrongCall(`${path} is not a cart: give a folder with a ${MANIFEST}, a .zip of one, or a .lsp file`);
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
