import { type BlockName, blockBytes, blockId, type Cart, CartError, sourceBytes } from "@amberdeck/emulator/cart";
import { strFromU8, unzipSync } from "fflate";
import { unpackArt } from "./art.ts";

/** For the player itself: the cart in its own page. `textOf` gives the text of the element with that id. */
export function cartOfPage(textOf: (id: string) => string): Cart {
  const block = (name: BlockName): Uint8Array => blockBytes(textOf(blockId(name)));
  const about: { name: string; title: string; sources: string[] } = JSON.parse(strFromU8(block("cart")));
  const files = new Map(Object.entries(unzipSync(block("files"))));
  const sources = about.sources.map((path) => {
    const bytes = files.get(path);
    if (!bytes) throw new CartError("this file is missing from the page", path);
    return { path, bytes: sourceBytes(path, bytes) };
  });
  return { ...about, sources, uses: new Map(), moved: new Map(), ...unpackArt(block("art")) };
}
