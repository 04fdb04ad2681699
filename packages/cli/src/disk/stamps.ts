import { lstatSync, readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { isStrayPath, ONE_CART } from "@amberdeck/emulator/cart";
import { isSystemError } from "../terminal/failure.ts";
import { isCartFolder } from "./cart-folder.ts";

/** For each file, a text that differs once the file has changed. */
export type Stamps = ReadonlyMap<string, string>;

function stampsAt(place: string): [string, string][] {
  const stamps: [string, string][] = [];
  let entries = 0;
  const visit = (path: string, stat: (path: string) => Stats): void => {
    try {
      const stats = stat(path);
      if (!stats.isDirectory()) stamps.push([path, `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`]);
      else if (path === place && !isCartFolder(place)) stamps.push([path, "no cart"]);
      else visitFolder(path);
    } catch (error) {
      if (!isSystemError(error)) throw error;
      stamps.push([path, error.message]);
    }
  };
  const visitFolder = (folder: string): void => {
    for (const name of readdirSync(folder).sort()) {
      // Links are not followed, since a cart's links may lead only to its own files.
      if (!isStrayPath(name) && entries++ <= ONE_CART.files) visit(join(folder, name), lstatSync);
    }
  };
  visit(place, statSync);
  return stamps;
}

/**
 * Stamps the files of the carts that are, or may come to be, at these places. A mistyped path may name a huge folder,
 * so one with no cart.toml is not looked into, and no folder is followed past the most files that a cart may have.
 */
export function stampsOf(places: Iterable<string>): Stamps {
  return new Map([...places].flatMap(stampsAt));
}

/** The files that have been written, made or removed between two stampings. */
export function changedFiles(before: Stamps, after: Stamps): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((path) => before.get(path) !== after.get(path));
}
