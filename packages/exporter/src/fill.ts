import { type CartFiles, cartsOf, completeFiles, packZip, partsOf, readCart } from "@amberdeck/emulator/cart";
import { strToU8 } from "fflate";
import { packArt } from "./art.ts";
import { writeBlock } from "./blocks.ts";
import { escapeMarkup } from "./markup.ts";
import type { CartOutline, PageScenario } from "./outline.ts";
import { filesForPage } from "./published.ts";

/** Where the player's page takes its title and its cart. */
const SLOT = "<!--cart-->";

/** Gives the `source` of the cart whose folder among the files is `root`. See `Provenance`. */
export type SourceMarker = (root: string) => Promise<string>;

/** One HTML file that plays the cart, or these scenarios of it. `player` is the text of the built player.html. */
export async function fillPage(
  player: string,
  files: CartFiles,
  markSource?: SourceMarker,
  scenarios: readonly PageScenario[] = [],
): Promise<string> {
  const slot = player.indexOf(SLOT);
  if (slot < 0) throw new Error("this is not the player's page: it has no place for a cart");
  const parts = partsOf(await completeFiles(files));
  const published = await filesForPage(files);
  const carts = cartsOf(await readCart(published));
  const outlines = carts.map(async ({ name, title, sources, uses, moved }, index): Promise<CartOutline> => {
    const part = parts.find(({ manifest }) => manifest.name === name);
    return {
      name,
      id: part?.manifest.id,
      source: part && (await markSource?.(part.root)),
      title,
      sources: sources.map(({ path }) => path),
      uses: [...uses].map(([alias, used]) => [alias, carts.indexOf(used)]),
      scenarios: index === 0 ? scenarios : [],
      moved: [...moved],
    };
  });
  const filling = [
    `<title>${escapeMarkup(carts[0].title)}</title>`,
    writeBlock("cart", strToU8(JSON.stringify(await Promise.all(outlines)))),
    writeBlock("art", packArt(carts)),
    writeBlock("files", await packZip(published)),
  ];
  return player.slice(0, slot) + filling.join("\n") + player.slice(slot + SLOT.length);
}
