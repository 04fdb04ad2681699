import { type Cart, CartError, decoding, sourceBytes, unpackZip } from "@amberdeck/emulator/cart";
import { strFromU8, unzipSync } from "fflate";
import { unpackArt } from "./art.ts";
import { type BlockName, blockBytes, blockId, PAGE_VERSION } from "./blocks.ts";

/** The source of the cart in an exported page, which is read as text and never run. `name` is the page's, for errors. */
export async function filesOfPage(page: string, name = "cart.html"): Promise<Map<string, Uint8Array>> {
  const [, version, base64] = new RegExp(`id="${blockId("files")}" data-version="(\\d+)">([^<]*)<`).exec(page) ?? [];
  if (version === undefined) throw new CartError("this page holds no cart that Amberdeck exported", name);
  if (Number(version) > PAGE_VERSION) {
    throw new CartError(
      `this page has version ${version}, from a newer Amberdeck; this one reads ${PAGE_VERSION}`,
      name,
    );
  }
  const zip = decoding(name, "an exported cart", () => blockBytes(base64));
  return unpackZip(zip, name);
}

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
