import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { type Cart, readCart } from "@amberdeck/emulator/cart";

export function cartIn(folder: string): Promise<Cart> {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  return readCart(new Map(paths.map((path) => [relative(folder, path), readFileSync(path)])));
}
