// A page keeps its cart in data blocks: script elements of a type that no browser runs, holding base64.
import { inflateSync, strFromU8, strToU8 } from "fflate";

export const PAGE_VERSION = 1;

/** `files` is the cart as a zip, `art` its decoded art, and `cart` its name, title and list of sources. */
export type BlockName = "files" | "art" | "cart";

export function blockId(name: BlockName): string {
  return `amberdeck-${name}`;
}

export function writeBlock(name: BlockName, bytes: Uint8Array): string {
  const attributes = `type="application/octet-stream" id="${blockId(name)}" data-version="${PAGE_VERSION}"`;
  return `<script ${attributes}>${btoa(strFromU8(bytes, true))}</script>`;
}

export function blockBytes(base64: string): Uint8Array {
  return strToU8(atob(base64), true);
}

/** The text in a block that the build has deflated: the player's own code. */
export function blockText(base64: string): string {
  return strFromU8(inflateSync(blockBytes(base64)));
}
