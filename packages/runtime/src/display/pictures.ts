import { cos, sin } from "../math/index.ts";
import { BLACK, LIT, type Picture, TRANSPARENT } from "./art.ts";
import { type Bitmap, bitAt } from "./bitmap.ts";
import { outlineShape, polygonShape, ringShape } from "./shape.ts";
import { shapeBitmap } from "./shape-blit.ts";

/** The longest side of a picture. */
export const MAX_PICTURE_SIDE = 4096;
/** The most turned copies that a sprite keeps of each frame. */
export const MAX_ROTATIONS = 360;

/** How `defsprite` writes a pixel, by its value. */
export const PIXEL_CHARACTERS = Object.freeze({ [TRANSPARENT]: ".", [BLACK]: "o", [LIT]: "#" });

export function pictureOf(width: number, height: number, pixelAt: (x: number, y: number) => number): Picture {
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) pixels[y * width + x] = pixelAt(x, y);
  }
  return { width, height, pixels };
}

/** Rows of `#`, `o` and `.`. A short row ends in transparent pixels. */
export function rowsPicture(rows: readonly string[]): Picture {
  const width = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
  return pictureOf(width, rows.length, (x, y) => {
    const character = rows[y][x];
    return character === PIXEL_CHARACTERS[LIT] ? LIT : character === PIXEL_CHARACTERS[BLACK] ? BLACK : TRANSPARENT;
  });
}

export function bitmapPicture({ width, height, stride, mask, ink }: Bitmap): Picture {
  return pictureOf(width, height, (x, y) => {
    if (bitAt(mask, stride, x, y) === 0) return TRANSPARENT;
    return bitAt(ink, stride, x, y) === 0 ? BLACK : LIT;
  });
}

/** 2r + 1 pixels across, transparent inside. A thickness past the radius gives a disc. */
export function ringPicture(radius: number, thickness: number): Picture {
  return bitmapPicture(shapeBitmap(ringShape(radius, thickness)));
}

/** Transparent inside. A thickness of half a side or more gives a box. */
export function outlinePicture(width: number, height: number, thickness: number): Picture {
  return bitmapPicture(shapeBitmap(outlineShape(width, height, thickness)));
}

/** `corners` has the x and y of each in turn. The picture holds them all, and the point (0, 0). */
export function polygonPicture(corners: readonly number[]): Picture {
  return bitmapPicture(shapeBitmap(polygonShape(corners)));
}

/** Rounded, so that a quarter turn has exact ones and zeros. */
function snapped(value: number): number {
  return Math.round(value * 0x100000) / 0x100000;
}

/**
 * The length of a side that holds `extent`. It is odd if `like` is odd, so that the centre stays on the same part of a
 * pixel.
 */
function sideLike(extent: number, like: number): number {
  return like + 2 * Math.ceil((extent - like) / 2);
}

/** Turned clockwise about its centre by a fraction of a full turn, in a picture large enough to hold all of it. */
export function turnPicture(picture: Picture, turn: number): Picture {
  const { width, height, pixels } = picture;
  const c = snapped(cos(2 * Math.PI * turn));
  const s = snapped(sin(2 * Math.PI * turn));
  const upright = Math.abs(c) >= Math.abs(s);
  const w = sideLike(Math.abs(width * c) + Math.abs(height * s), upright ? width : height);
  const h = sideLike(Math.abs(width * s) + Math.abs(height * c), upright ? height : width);
  return pictureOf(w, h, (x, y) => {
    const dx = x + 0.5 - w / 2;
    const dy = y + 0.5 - h / 2;
    const col = Math.floor(dx * c + dy * s + width / 2);
    const row = Math.floor(dy * c - dx * s + height / 2);
    return col >= 0 && col < width && row >= 0 && row < height ? pixels[row * width + col] : TRANSPARENT;
  });
}

/** A picture mirrored in the diagonal through its top left. */
export function transpose({ width, height, pixels }: Picture): Picture {
  return pictureOf(height, width, (x, y) => pixels[x * width + y]);
}
