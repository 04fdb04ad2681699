import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import {
  CartError,
  type CartFiles,
  type CartFinder,
  completeFiles,
  foldPath,
  isArchive,
} from "@amberdeck/emulator/cart";
import { hasManifest, isFolder, readCartFolder } from "./cart-folder.ts";
import { readWhole } from "./read.ts";

/** A cart's folder, with the carts on disk that it uses and includes. */
export interface CartTree {
  readonly files: CartFiles;
  /** Where each of those is on disk, free of links, by its path among the files. The main cart's path is "". */
  readonly places: ReadonlyMap<string, string>;
}

/** What a manifest's path leads to from `folder`. Case and accents matter only where they tell two names apart. */
function follow(folder: string, written: string): string | undefined {
  let here = folder;
  for (const name of written.split(/[\\/]/)) {
    if (!isFolder(here)) return undefined;
    const found = existsSync(join(here, name))
      ? name
      : readdirSync(here).find((entry) => foldPath(entry) === foldPath(name));
    if (found === undefined || !existsSync(join(here, found))) return undefined;
    here = join(here, found);
  }
  return realpathSync(here);
}

/**
 * Reads a cart's folder, and each cart that its manifest leads to. Of what lies outside the folder, nothing is kept
 * that is not a cart. `onLook` is told each path on disk at which one was wanted, whether or not it was there.
 */
export async function readCartTree(folder: string, onLook?: (path: string) => void): Promise<CartTree> {
  const places = new Map([["", realpathSync(folder)]]);
  const find: CartFinder = (path, link, from) => {
    const home = places.get(from);
    const real = home && follow(home, link.file);
    if (home) onLook?.(real || join(home, link.file));
    const known = places.get(path);
    if (real && known && known !== real) {
      throw new CartError(`because of a symbolic link, ${path} stands for two different folders`, link.place());
    }
    if (!real || known) return new Map();
    const isCart = isFolder(real) ? hasManifest(real) : isArchive(path) && statSync(real).isFile();
    if (!isCart) return new Map();
    places.set(path, real);
    return isFolder(real) ? readCartFolder(real, path) : new Map([[path, readWhole(real)]]);
  };
  return { files: await completeFiles(readCartFolder(folder), find), places };
}
