import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { CartFiles } from "@amberdeck/emulator/cart";
import { filesOfPage, fillPage } from "@amberdeck/exporter";
import { readWhole } from "./read.ts";
import { shippedPath } from "./shipped.ts";

/** The built player with this cart in it. */
export function pageOf(files: CartFiles): Promise<string> {
  return fillPage(readFileSync(shippedPath("player.html"), "utf8"), files);
}

/** The cart's files in an exported page. */
export function readPage(path: string): Promise<CartFiles> {
  return filesOfPage(readWhole(path).toString(), basename(path));
}
