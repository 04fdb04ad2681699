import { type BlockName, blockBytes, blockId, PAGE_VERSION } from "@amberdeck/emulator/cart";
import { inflateSync, strFromU8 } from "fflate";
import { fromBase85, toBase85 } from "./base85.ts";

export function writeBlock(name: BlockName, bytes: Uint8Array): string {
  const attributes = `type="application/octet-stream" id="${blockId(name)}" data-version="${PAGE_VERSION}"`;
  return `<script ${attributes}>${name === "art" ? toBase85(bytes) : btoa(strFromU8(bytes, true))}</script>`;
}

export function readBlock(name: BlockName, text: string): Uint8Array {
  return name === "art" ? fromBase85(text) : blockBytes(text);
}

/** The text in a block that the build has deflated: the player's own code. */
export function blockText(base85: string): string {
  return strFromU8(inflateSync(fromBase85(base85)));
}
