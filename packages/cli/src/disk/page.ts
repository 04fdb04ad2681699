import { readFileSync } from "node:fs";
import type { CartFiles } from "@amberdeck/emulator/cart";
import { fillPage, type PageChoices } from "@amberdeck/exporter";
import { shippedPath } from "./shipped.ts";

/** The built player with this cart in it. */
export function pageOf(files: CartFiles, choices?: PageChoices): Promise<string> {
  return fillPage(readFileSync(shippedPath("player.html"), "utf8"), files, choices);
}
