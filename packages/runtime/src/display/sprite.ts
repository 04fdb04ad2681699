import { type ByteString, fromText } from "../text/index.ts";
import { type Animation, type AnimationSource, animationOf } from "./animation.ts";
import type { Picture } from "./art.ts";
import { type Bitmap, compileBitmap } from "./bitmap.ts";
import type { FramePart } from "./pose.ts";
import type { Shape } from "./shape.ts";

/** A polygon that is made while the game runs is only a shape. Every other frame has its pixels. */
export type SpriteFrame = Bitmap | Shape;

/** Where a named rectangle is, from one frame on. */
export interface SliceKey extends FramePart {
  readonly frame: number;
  /** Aseprite's pivot, and the middle of its nine parts. Both are placed from the slice's top left. */
  readonly pivot?: { readonly x: number; readonly y: number };
  readonly center?: FramePart;
}

/** A sprite as a file gives it: plain data, which an exported page carries. */
export interface SpriteSource {
  readonly frames: Picture[];
  /** All the frames with their durations, if the file has any. */
  readonly timeline: AnimationSource | null;
  readonly animations: readonly (readonly [name: string, animation: AnimationSource])[];
  /** The keys of each are in the order of their frames. */
  readonly slices: readonly (readonly [name: string, keys: readonly SliceKey[]])[];
}

/** One or more frames, whose sizes may differ. It is a constant. */
export interface Sprite<F extends SpriteFrame = Bitmap> {
  readonly frames: readonly F[];
  readonly timeline: Animation | null;
  readonly animations: ReadonlyMap<ByteString, Animation>;
  readonly slices: ReadonlyMap<ByteString, readonly SliceKey[]>;
  readonly modelBytes: number;
}

const SPRITE_BYTES = 512;
const NAMED_BYTES = 128;
const STEP_BYTES = 16;
const KEY_BYTES = 64;

export function spriteOf<F extends SpriteFrame>(parts: Omit<Sprite<F>, "modelBytes">): Sprite<F> {
  const { frames, timeline, animations, slices } = parts;
  let modelBytes = SPRITE_BYTES + (timeline?.frames.length ?? 0) * STEP_BYTES;
  for (const frame of frames) modelBytes += frame.modelBytes;
  for (const animation of animations.values()) modelBytes += NAMED_BYTES + animation.frames.length * STEP_BYTES;
  for (const keys of slices.values()) modelBytes += NAMED_BYTES + keys.length * KEY_BYTES;
  return Object.freeze({ frames, timeline, animations, slices, modelBytes });
}

export function compileSprite({ frames, timeline, animations, slices }: SpriteSource): Sprite {
  return spriteOf({
    frames: frames.map(compileBitmap),
    timeline: timeline && animationOf(timeline),
    animations: new Map(animations.map(([name, source]) => [fromText(name), animationOf(source)])),
    slices: new Map(slices.map(([name, keys]) => [fromText(name), keys])),
  });
}

/** The index is floored, and wraps both ways. */
export function frameIndex({ frames }: Sprite<SpriteFrame>, index: number): number {
  // The remainder of a double is slow, and most indexes need none.
  if (index >= 0 && index < frames.length) return index | 0;
  const wrapped = Math.floor(index) % frames.length;
  return (wrapped < 0 ? wrapped + frames.length : wrapped) | 0;
}

export function spriteFrame<F extends SpriteFrame>(sprite: Sprite<F>, index: number): F {
  return sprite.frames[frameIndex(sprite, index)];
}

/** Where a slice is in one frame. Before its first key it is nowhere. */
export function sliceAt(keys: readonly SliceKey[], frame: number): SliceKey | undefined {
  return keys.findLast((key) => key.frame <= frame);
}
