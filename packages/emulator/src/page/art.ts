// A page carries its cart's art already decoded, because the decoders together are larger than the whole player.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { Cart } from "../cart/index.ts";

export type Art = Pick<Cart, "sprites" | "maps">;

/** Stands in the JSON for an array whose bytes follow the JSON. */
interface Stretch {
  readonly at: number;
  readonly length: number;
  readonly wide: boolean;
}

function isStretch(value: unknown): value is Stretch {
  return typeof value === "object" && value !== null && "wide" in value;
}

export function packArt({ sprites, maps }: Art): Uint8Array {
  const arrays: Uint8Array[] = [];
  let size = 0;
  const outline = JSON.stringify([[...sprites], [...maps]], (_, value: unknown): unknown => {
    if (!ArrayBuffer.isView(value)) return value;
    arrays.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
    size += value.byteLength;
    return { at: size - value.byteLength, length: value.byteLength, wide: value instanceof Uint32Array };
  });
  const head = strToU8(`${outline}\n`);
  const bytes = new Uint8Array(head.length + size);
  let at = 0;
  for (const part of [head, ...arrays]) {
    bytes.set(part, at);
    at += part.length;
  }
  return deflateSync(bytes, { level: 9 });
}

export function unpackArt(packed: Uint8Array): Art {
  const bytes = inflateSync(packed);
  const start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const [sprites, maps] = JSON.parse(strFromU8(bytes.subarray(0, start)), (_, value: unknown): unknown => {
    if (!isStretch(value)) return value;
    const array = bytes.slice(start + value.at, start + value.at + value.length);
    return value.wide ? new Uint32Array(array.buffer) : array;
  });
  return { sprites: new Map(sprites), maps: new Map(maps) };
}
