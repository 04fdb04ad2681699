import type { ByteString } from "../text/index.ts";
import { LIT, TRANSPARENT } from "./art.ts";
import { type Bitmap, bitAt, compileBitmap } from "./bitmap.ts";
import { charactersOf } from "./code-page.ts";
import { outlinePicture, pictureOf } from "./pictures.ts";
import { CELL } from "./screen.ts";

/** The widest gap that a font may ask for, in pixels. */
export const MAX_GLYPH_GAP = 256;

/** A cart's own font. It is a constant. */
export interface Font {
  /** The frames that it was made from. */
  readonly sheet: readonly Bitmap[];
  /** By code, with only their lit pixels. An ASCII character's code is its own, so most texts need no mapping. */
  readonly glyphs: readonly Bitmap[];
  /** The codes of the other characters. */
  readonly codes: ReadonlyMap<string, number>;
  readonly height: number;
  /** The pixels between two glyphs, and between two lines. */
  readonly spacing: number;
  readonly leading: number;
  readonly modelBytes: number;
}

/** Whatever is left out takes its usual value. */
interface FontLayout {
  /** Each glyph keeps its frame's width, and is not trimmed to its lit columns. */
  readonly isFixed: boolean;
  readonly spacing?: number;
  readonly leading?: number;
  /** The width of a space. */
  readonly space?: number;
}

const ASCII_CODES = 0x80;
/** A code that no character has, and so is drawn as an empty box. */
const MISSING = 0;

function isLit({ width, height, stride, ink }: Bitmap, x: number, y: number): boolean {
  return x >= 0 && x < width && y >= 0 && y < height && bitAt(ink, stride, x, y) === 1;
}

/** A frame's lit pixels. Unless it `isFixed`, there is nothing left of a frame that has none. */
function glyphOf(frame: Bitmap, isFixed: boolean): Bitmap | undefined {
  const isBlank = (x: number): boolean => {
    for (let y = 0; y < frame.height; y++) if (isLit(frame, x, y)) return false;
    return true;
  };
  let [left, right] = [0, frame.width];
  while (!isFixed && left < right && isBlank(left)) left++;
  while (!isFixed && left < right && isBlank(right - 1)) right--;
  if (left === right) return undefined;
  return compileBitmap(
    pictureOf(right - left, frame.height, (x, y) => (isLit(frame, left + x, y) ? LIT : TRANSPARENT)),
  );
}

/** `characters` names the frames in turn. A letter that the font has in only one case stands for both. */
export function compileFont(frames: readonly Bitmap[], characters: readonly string[], layout: FontLayout): Font {
  const { isFixed, spacing = isFixed ? 0 : 1, leading = isFixed ? 0 : 1 } = layout;
  const own = new Map<string, Bitmap | undefined>();
  for (const [i, character] of characters.entries()) {
    if (!own.has(character)) own.set(character, glyphOf(frames[i], isFixed));
  }
  const drawn = [...own.values()].filter((glyph) => glyph !== undefined);
  const height = characters.reduce((most, _, i) => Math.max(most, frames[i].height), 1);
  const usualWidth = Math.ceil(drawn.reduce((sum, { width }) => sum + width, 0) / drawn.length) || 1;
  const spaceWidth = layout.space ?? (isFixed ? usualWidth : Math.ceil(usualWidth / 2));
  const space = compileBitmap(pictureOf(spaceWidth, 1, () => TRANSPARENT));
  const box = compileBitmap(outlinePicture(usualWidth, height, 1));
  if (layout.space !== undefined || !own.has(" ")) own.set(" ", space);

  const glyphs = new Array<Bitmap>(ASCII_CODES).fill(box);
  const codes = new Map<string, number>();
  for (const [character, glyph = space] of own) {
    const otherCases = [character.toLowerCase(), character.toUpperCase()].filter((other) => !own.has(other));
    for (const each of [character, ...otherCases]) {
      if (each.length === 1 && each.charCodeAt(0) < ASCII_CODES) glyphs[each.charCodeAt(0)] = glyph;
      else codes.set(each, glyphs.push(glyph) - 1);
    }
  }
  // Twice over, for the rims that an outline will make.
  const modelBytes = 2 * [...drawn, space, box].reduce((sum, glyph) => sum + glyph.modelBytes, 0);
  return Object.freeze({ sheet: frames, glyphs, codes, height, spacing, leading, modelBytes });
}

/** Maps a byte string to a glyph string of a cart's font: one char a glyph, which is its code. */
export function toFontGlyphs({ codes }: Font, bytes: ByteString): string {
  const glyphFor = (character: string): string =>
    character.length === 1 && character.charCodeAt(0) < ASCII_CODES
      ? character
      : String.fromCharCode(codes.get(character) ?? MISSING);
  return charactersOf(bytes).map(glyphFor).join("");
}

/** How far a glyph moves the next one, at scale 1. Null is the deck's own font. */
export function advanceOf(font: Font | null, code: number): number {
  return font === null ? CELL : font.glyphs[code].width + font.spacing;
}

/** Only a cache. */
const rims = new WeakMap<Bitmap, Bitmap>();

/** The pixels that touch a glyph's, lit, in a bitmap that is one pixel larger on each side. */
export function rimOf(glyph: Bitmap): Bitmap {
  let rim = rims.get(glyph);
  if (rim === undefined) {
    const touches = (x: number, y: number): boolean =>
      [-1, 0, 1].some((dy) => isLit(glyph, x - 1, y + dy) || isLit(glyph, x, y + dy) || isLit(glyph, x + 1, y + dy));
    const pixelAt = (x: number, y: number): number =>
      !isLit(glyph, x - 1, y - 1) && touches(x - 1, y - 1) ? LIT : TRANSPARENT;
    rim = compileBitmap(pictureOf(glyph.width + 2, glyph.height + 2, pixelAt));
    rims.set(glyph, rim);
  }
  return rim;
}
