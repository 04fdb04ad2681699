import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { type Cart, readCart } from "@amberdeck/emulator/cart";

/** Reads a cart that needs no others but those beside it. */
export function cartIn(folder: string): Promise<Cart> {
  const paths = readdirSync(dirname(folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return readCart(new Map(paths.map((path) => [relative(folder, path), readFileSync(path)])));
}
