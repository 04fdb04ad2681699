import {
  type CartFiles,
  cartsOf,
  completeFiles,
  packZip,
  partsOf,
  readCart,
  SITE_PAGE,
} from "@amberdeck/emulator/cart";
import crc32 from "crc-32";
import { strToU8 } from "fflate";
import { packArt } from "./art.ts";
import { writeBlock } from "./blocks.ts";
import { escapeMarkup } from "./markup.ts";
import type { CartOutline, PageOutline, PageSettings } from "./outline.ts";
import { filesForLink, filesForPage } from "./published.ts";

/** Where the player's page takes its title and its cart. */
const SLOT = "<!--cart-->";

/** Gives the `source` of the cart whose folder among the files is `root`. See `Provenance`. */
export type SourceMarker = (root: string) => Promise<string>;

export interface PageChoices extends Partial<Omit<PageSettings, "playtest">> {
  readonly playtest?: boolean;
  readonly markSource?: SourceMarker;
}

async function settingsFor(files: CartFiles, choices: PageChoices): Promise<PageSettings> {
  const { scenarios = [], bare = false, playtest, ideAddress } = choices;
  if (!playtest) return { scenarios, bare, ideAddress };
  const checksum = crc32.buf(await packZip(await filesForLink(files)), crc32.str(JSON.stringify(scenarios)));
  return { scenarios, bare, playtest: { build: (checksum >>> 0).toString(16) } };
}

/** One HTML file that plays the cart. `player` is the text of the built player.html. */
export async function fillPage(player: string, files: CartFiles, choices: PageChoices = {}): Promise<string> {
  const slot = player.indexOf(SLOT);
  if (slot < 0) throw new Error("this is not the player's page: it has no place for a cart");
  const parts = partsOf(await completeFiles(files));
  const published = await filesForPage(files);
  const carts = cartsOf(await readCart(published));
  const outlines = carts.map(async ({ name, title, sources, uses, moved }): Promise<CartOutline> => {
    const part = parts.find(({ manifest }) => manifest.name === name);
    return {
      name,
      id: part?.manifest.id,
      source: part && (await choices.markSource?.(part.root)),
      title,
      sources: sources.map(({ path }) => path),
      uses: [...uses].map(([alias, used]) => [alias, carts.indexOf(used)]),
      moved: [...moved],
    };
  });
  const outline: PageOutline = { carts: await Promise.all(outlines), settings: await settingsFor(files, choices) };
  const filling = [
    `<title>${escapeMarkup(carts[0].title)}</title>`,
    writeBlock("cart", strToU8(JSON.stringify(outline))),
    writeBlock("art", packArt(carts)),
    writeBlock("files", await packZip(published)),
  ];
  return player.slice(0, slot) + filling.join("\n") + player.slice(slot + SLOT.length);
}

/** The page as a zip for a host of HTML games, such as itch.io. */
export function siteZip(page: string): Promise<Uint8Array<ArrayBuffer>> {
  return packZip(new Map([[SITE_PAGE, strToU8(page)]]));
}
