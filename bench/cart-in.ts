import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Cart, type CartFiles, readCart } from "@amberdeck/emulator/cart";

/** The files of a cart that needs no others but those beside it. */
export function filesAround(folder: string): CartFiles {
  const paths = readdirSync(dirname(folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return new Map(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

export function cartIn(folder: string): Promise<Cart> {
  return readCart(filesAround(folder));
}
