import { decode } from "bmp-ts";
import { Buffer } from "buffer/index.js";
import type { Image } from "../art/image.ts";
import { withBuffer } from "../art/with-buffer.ts";
import { decoding } from "../cart.ts";
import type { CartFile } from "../folder.ts";
import { type ArtBudget, checkImageSize } from "../limits.ts";

/** Where the header has these fields. */
const AT = { headerSize: 14, width: 18, height: 22, colours: 46 };
const SHORTEST_HEADER = 40;

/** A BMP of any depth, packed in runs or not. Its size is checked before any of it is unpacked. */
export function decodeBmp({ path, bytes }: CartFile, budget: ArtBudget): Image {
  return decoding(path, "a BMP", () => {
    if (String.fromCharCode(bytes[0], bytes[1]) !== "BM") throw new Error("it is some other kind of file");
    if (bytes.length < AT.headerSize + SHORTEST_HEADER) throw new Error("it is cut short");
    const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    if (header.getUint32(AT.headerSize, true) < SHORTEST_HEADER) throw new Error("it is in the old format of OS/2");
    if (header.getUint32(AT.colours, true) > 256) throw new Error("its palette has more than 256 colours");
    // The height is negative if the rows run from the top.
    const [width, height] = [header.getInt32(AT.width, true), Math.abs(header.getInt32(AT.height, true))];
    checkImageSize(path, width, height);
    budget.spend(path, width * height + bytes.length);
    const file = Buffer.from(bytes) as Parameters<typeof decode>[0];
    const { data: rgba, bitPP } = withBuffer(() => decode(file, { toRGBA: true }));
    // The library leaves the alpha at 0 for the depths that never have one.
    if (bitPP !== 16 && bitPP !== 32) for (let at = 3; at < rgba.length; at += 4) rgba[at] = 255;
    return { width, height, rgba };
  });
}
