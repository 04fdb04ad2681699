import { type Animation, type SliceKey, type Sprite, type SpriteFrame, sliceAt } from "@amberdeck/runtime/display";
import { DeckFault, didYouMeanName } from "@amberdeck/runtime/fault";
import { type ByteString, toText } from "@amberdeck/runtime/text";
import { preview, Sym, type Value } from "../../language/index.ts";
import type { CartContext } from "../context.ts";
import { type Param, param } from "../declare/index.ts";

const MOST_LISTED = 12;
/** A refusal compares the name with no more than this many, since it is charged the same whatever their number. */
const MOST_COMPARED = 32;

/** A name from Aseprite or Tiled may hold spaces, so a string will do for one. */
export function nameIn(value: Value): ByteString | undefined {
  return value instanceof Sym ? value.name : typeof value === "string" ? value : undefined;
}

/** The name of an animation, a slice, a tile's tag or a layer. */
export function artName(name: string, names?: "animation" | "slice"): Param<ByteString> {
  return param({ name, type: "name", names }, "a quoted name or a string", nameIn);
}

function unknown(noun: string, name: ByteString, known: ReadonlyMap<ByteString, unknown>): DeckFault {
  const names: ByteString[] = [];
  for (const each of known.keys()) if (names.push(each) === MOST_COMPARED) break;
  const listed = names.length > MOST_LISTED ? "" : `; it has ${names.map(toText).join(", ") || "none"}`;
  const shown = preview(name).slice(1).replace(/"$/, "");
  return new DeckFault(`the sprite has no ${noun} named ${shown}${didYouMeanName(name, names) || listed}`);
}

export function animationIn({ animations }: Sprite<SpriteFrame>, name: ByteString): Animation {
  const animation = animations.get(name);
  if (animation === undefined) throw unknown("animation", name, animations);
  return animation;
}

/** Gives null in a frame where the slice is nowhere. */
export function sliceIn(
  cx: CartContext,
  { slices }: Sprite<SpriteFrame>,
  name: ByteString,
  frame: number,
): SliceKey | null {
  const keys = slices.get(name);
  if (keys === undefined) throw unknown("slice", name, slices);
  cx.machine.charge(keys.length >> 2);
  const part = sliceAt(keys, frame);
  return part !== undefined && part.width > 0 && part.height > 0 ? part : null;
}
