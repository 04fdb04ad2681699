import { type BlockName, blockId, type Cart, CartError, sourceBytes } from "@amberdeck/emulator/cart";
import { strFromU8, unzipSync } from "fflate";
import { unpackArt } from "./art.ts";
import { readBlock } from "./blocks.ts";
import type { PageOutline, PageSettings, Provenance } from "./outline.ts";

export interface PageCart {
  readonly cart: Cart;
  /** Of the cart, and of each that it uses. */
  readonly provenances: readonly Provenance[];
  readonly settings: PageSettings;
}

/** For the player itself: the cart in its own page. `textOf` gives the text of the element with that id. */
export function cartOfPage(textOf: (id: string) => string): PageCart {
  const block = (name: BlockName): Uint8Array => readBlock(name, textOf(blockId(name)));
  const { carts: outlines, settings }: PageOutline = JSON.parse(strFromU8(block("cart")));
  const files = new Map(Object.entries(unzipSync(block("files"))));
  const art = unpackArt(block("art"));
  const carts = outlines.map(({ name, title, sources, moved }, index) => ({
    name,
    title,
    sources: sources.map((path) => {
      const bytes = files.get(path);
      if (!bytes) throw new CartError("this file is missing from the page", path);
      return { path, bytes: sourceBytes(path, bytes) };
    }),
    ...art[index],
    uses: new Map<string, Cart>(),
    moved: new Map(moved),
  }));
  for (const [index, { uses }] of outlines.entries()) {
    for (const [alias, used] of uses) carts[index].uses.set(alias, carts[used]);
  }
  return { cart: carts[0], provenances: outlines, settings };
}
