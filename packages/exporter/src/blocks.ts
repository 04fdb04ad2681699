import { type BlockName, blockBytes, blockId, PAGE_VERSION } from "@amberdeck/emulator/cart";
import { inflateSync, strFromU8 } from "fflate";

export function writeBlock(name: BlockName, bytes: Uint8Array): string {
  const attributes = `type="application/octet-stream" id="${blockId(name)}" data-version="${PAGE_VERSION}"`;
  return `<script ${attributes}>${btoa(strFromU8(bytes, true))}</script>`;
}

/** The text in a block that the build has deflated: the player's own code. */
export function blockText(base64: string): string {
  return strFromU8(inflateSync(blockBytes(base64)));
}
