import { type CartFiles, packZip, readCart, usedPaths } from "@amberdeck/emulator/cart";
import { strToU8 } from "fflate";
import { packArt } from "./art.ts";
import { writeBlock } from "./blocks.ts";
import { escapeMarkup } from "./markup.ts";

/** Where the player's page takes its title and its cart. */
const SLOT = "<!--cart-->";
const COMPANION = /^(replays\/.*\.(replay|png)|(readme|licen[cs]e|copying|credits)[^/]*)$/i;

/**
 * One HTML file that plays the cart. `player` is the text of the built player.html. Of the cart's folder, the page gets
 * what the cart loads, its replays and its read-me and licence: whatever else lies there is not published.
 */
export async function fillPage(player: string, files: CartFiles): Promise<string> {
  const slot = player.indexOf(SLOT);
  if (slot < 0) throw new Error("this is not the player's page: it has no place for a cart");
  const cart = await readCart(files);
  const used = await usedPaths(files);
  const published = new Map([...files].filter(([path]) => used.has(path) || COMPANION.test(path)));
  const { name, title } = cart;
  const filling = [
    `<title>${escapeMarkup(title)}</title>`,
    writeBlock("cart", strToU8(JSON.stringify({ name, title, sources: cart.sources.map(({ path }) => path) }))),
    writeBlock("art", packArt(cart)),
    writeBlock("files", await packZip(published)),
  ];
  return player.slice(0, slot) + filling.join("\n") + player.slice(slot + SLOT.length);
}
