import type { Picture } from "./art.ts";
import { type Bitmap, compileBitmap } from "./bitmap.ts";
import { blit } from "./blit.ts";
import { fadedShade } from "./dither.ts";
import type { Pen } from "./pen.ts";
import { alignX, alignY, type Style } from "./style.ts";

/** One or more frames, whose sizes may differ. It is a constant. */
export interface Sprite {
  readonly frames: readonly Bitmap[];
  readonly modelBytes: number;
}

export function spriteOf(frames: readonly Bitmap[]): Sprite {
  return Object.freeze({ frames, modelBytes: frames.reduce((total, frame) => total + frame.modelBytes, 0) });
}

export function compileSprite(pictures: readonly Picture[]): Sprite {
  return spriteOf(pictures.map(compileBitmap));
}

/** The index is floored, and wraps both ways. */
export function spriteFrame({ frames }: Sprite, index: number): Bitmap {
  // The remainder of a double is slow, and most indexes need none.
  if (index >= 0 && index < frames.length) return frames[index | 0];
  const wrapped = Math.floor(index) % frames.length;
  return frames[wrapped < 0 ? wrapped + frames.length : wrapped | 0];
}

export function drawBitmap(pen: Pen, bitmap: Bitmap, x: number, y: number, style: Style): void {
  const { shade } = pen;
  const { align, scale } = style;
  if (style.fade > 0) pen.shade = fadedShade(shade, style);
  const left = Math.floor(x) - alignX(align, bitmap.width * scale);
  const top = Math.floor(y) - alignY(align, bitmap.height * scale);
  blit(pen, bitmap, left, top, style.flip, scale, style.invert);
  pen.shade = shade;
}
