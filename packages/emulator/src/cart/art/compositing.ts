import type { BlendMode } from "./blend-modes.ts";
import type { Image, ImageRect } from "./image.ts";

/** A rectangle of pixels, to be painted over a canvas. */
export interface Coat extends ImageRect {
  /** Red, green, blue and alpha, or grey and alpha. */
  readonly colours: Uint8Array;
  readonly isGrey: boolean;
  /** Where a pixel's colour starts in `colours`, or -1 if it has none. */
  colourAt(x: number, y: number): number;
}

/** Pixel art has few colours, and a blend is slow, so the last answer is kept. */
function remembering(mode: BlendMode): (under: number, over: number) => readonly number[] {
  const colourOf = (rgb: number) => ({ r: rgb >> 16, g: (rgb >> 8) & 255, b: rgb & 255, a: 1 });
  let last = { under: -1, over: -1, channels: [0, 0, 0] };
  return (under, over) => {
    if (under !== last.under || over !== last.over) {
      const { r, g, b } = mode(colourOf(under), colourOf(over));
      last = { under, over, channels: [r, g, b] };
    }
    return last.channels;
  };
}

/** `opacity` is from 0 to 1. A blend mode acts as far as the canvas is opaque, and null is Normal. */
export function paintOver(canvas: Image, coat: Coat, opacity: number, mode: BlendMode | null): void {
  const { rgba } = canvas;
  const { colours } = coat;
  const [step, alphaAt] = coat.isGrey ? [0, 1] : [1, 3];
  const blend = mode && remembering(mode);
  const right = Math.min(canvas.width, coat.x + coat.width);
  const bottom = Math.min(canvas.height, coat.y + coat.height);
  for (let y = Math.max(0, coat.y); y < bottom; y++) {
    for (let x = Math.max(0, coat.x); x < right; x++) {
      const from = coat.colourAt(x - coat.x, y - coat.y);
      const over = from < 0 ? 0 : colours[from + alphaAt] * opacity;
      if (over === 0) continue;
      const to = (y * canvas.width + x) * 4;
      const backing = rgba[to + 3];
      const blended = backing > 0 && blend?.(rgbAt(rgba, to, 1), rgbAt(colours, from, step));
      const under = backing * (1 - over / 255);
      for (let channel = 0; channel < 3; channel++) {
        const own = colours[from + channel * step];
        const colour = blended ? own + ((blended[channel] - own) * backing) / 255 : own;
        rgba[to + channel] = Math.round((colour * over + rgba[to + channel] * under) / (over + under));
      }
      rgba[to + 3] = Math.round(over + under);
    }
  }
}

function rgbAt(colours: Uint8Array, at: number, step: number): number {
  return (colours[at] << 16) | (colours[at + step] << 8) | colours[at + 2 * step];
}
