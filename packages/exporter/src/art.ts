// A page carries its cart's art already decoded, because the decoders would take the player past its size.

import type { Cart } from "@amberdeck/emulator/cart";
import { concatenated } from "@amberdeck/emulator/media";
import type { SpriteSource } from "@amberdeck/runtime/display";
import type { MapSource } from "@amberdeck/runtime/maps";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

type Art = Pick<Cart, "sprites" | "maps">;

/** Stands in the JSON for an array whose bytes follow the JSON. */
interface Stretch {
  readonly at: number;
  readonly length: number;
  readonly wide: boolean;
}

function isStretch(value: unknown): value is Stretch {
  return typeof value === "object" && value !== null && "wide" in value;
}

export function packArt(carts: readonly Art[]): Uint8Array {
  const arrays: Uint8Array[] = [];
  // Carts that include one cart share its art, which is written once.
  const written = new Map<ArrayBufferView, Stretch>();
  let size = 0;
  const lists = carts.map(({ sprites, maps }) => [[...sprites], [...maps]]);
  const outline = JSON.stringify(lists, (_, value: unknown): unknown => {
    if (!ArrayBuffer.isView(value)) return value;
    if (!written.has(value)) {
      written.set(value, { at: size, length: value.byteLength, wide: value instanceof Uint32Array });
      arrays.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      size += value.byteLength;
    }
    return written.get(value);
  });
  return deflateSync(concatenated([strToU8(`${outline}\n`), ...arrays]), { level: 9 });
}

export function unpackArt(packed: Uint8Array): Art[] {
  const bytes = inflateSync(packed);
  const start = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const lists: [[string, SpriteSource][], [string, MapSource][]][] = JSON.parse(
    strFromU8(bytes.subarray(0, start)),
    (_, value: unknown): unknown => {
      if (!isStretch(value)) return value;
      const array = bytes.slice(start + value.at, start + value.at + value.length);
      return value.wide ? new Uint32Array(array.buffer) : array;
    },
  );
  return lists.map(([sprites, maps]) => ({ sprites: new Map(sprites), maps: new Map(maps) }));
}
