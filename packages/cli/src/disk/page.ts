import { readFileSync } from "node:fs";
import type { CartFiles } from "@amberdeck/emulator/cart";
import { fillPage, type PageScenario, type SourceMarker } from "@amberdeck/exporter";
import { shippedPath } from "./shipped.ts";

/** The built player with this cart in it. */
export function pageOf(
  files: CartFiles,
  markSource?: SourceMarker,
  scenarios?: readonly PageScenario[],
): Promise<string> {
  return fillPage(readFileSync(shippedPath("player.html"), "utf8"), files, markSource, scenarios);
}
