import { type Edit, headOf, type ListNode, type Node } from "@amberdeck/cart-lisp/analysis/syntax";
import {
  MAX_ROTATIONS,
  outlinePicture,
  PIXEL_CHARACTERS,
  type Picture,
  polygonPicture,
  polygonShape,
  ringPicture,
  rowsPicture,
  turnPicture,
} from "@amberdeck/runtime/display";
import { type PaintedGrid, type Point, rowsOf } from "../painter/grid.ts";
import type { ArtDefinition, Constants } from "./definitions.ts";
import { insertClause, replaceClause, replaceRows, rowsClause } from "./edits.ts";
import { clausesOf, stringsOf } from "./forms.ts";
import { numberIn, numbersOf } from "./options.ts";
import { cornersOf } from "./polygon.ts";

/** The longest side that the pixel editor takes. */
export const LARGEST_SPRITE = 1024;
const MOST_TURNED_PIXELS = 4_000_000;

export interface FrameSource {
  readonly clause: ListNode;
  /** Absent if the cart has to run to work it out. */
  readonly picture?: Picture;
  /** A polygon's. */
  readonly corners?: readonly Point[];
}

/** The arguments of a clause, if each is a whole number or a constant that is one. */
function sizesOf(clause: ListNode, constants: Constants): number[] | undefined {
  const sizes = clause.items.slice(1).map((item) => numberIn(item, constants));
  return sizes.every((size) => Number.isInteger(size) && size >= 0) ? sizes : undefined;
}

function polygonFrame(clause: ListNode, constants: Constants): FrameSource {
  const corners = cornersOf(clause, constants);
  const numbers = corners?.flatMap(({ x, y }) => [x, y]) ?? [];
  const { width, height } = polygonShape(numbers);
  return corners && Math.max(width, height) <= LARGEST_SPRITE
    ? { clause, corners, picture: polygonPicture(numbers) }
    : { clause };
}

function pictureOfClause(clause: ListNode, constants: Constants): Picture | undefined {
  const head = headOf(clause);
  if (head === "frame") {
    const rows = stringsOf(clause) ?? [];
    const fits = rows.length <= LARGEST_SPRITE && rows.every((row) => row.length <= LARGEST_SPRITE);
    return fits && rows.some((row) => row !== "") ? rowsPicture(rows) : undefined;
  }
  const [a, b, c = 1] = sizesOf(clause, constants) ?? [];
  if (head === "disc" || head === "ring") {
    return 2 * a < LARGEST_SPRITE ? ringPicture(a, head === "disc" ? a + 1 : (b ?? 1)) : undefined;
  }
  return Math.min(a, b) > 0 && Math.max(a, b) <= LARGEST_SPRITE
    ? outlinePicture(a, b, head === "box" ? a : c)
    : undefined;
}

export function framesOf({ form }: ArtDefinition, constants: Constants): FrameSource[] {
  return clausesOf(form, "frame", "disc", "ring", "box", "outline", "polygon").map((clause) =>
    headOf(clause) === "polygon"
      ? polygonFrame(clause, constants)
      : { clause, picture: pictureOfClause(clause, constants) },
  );
}

/** How many frames each frame clause makes. */
export function turnsOf({ form }: ArtDefinition, constants: Constants): number {
  const [turns] = numbersOf(form, "rotations", constants);
  return Number.isInteger(turns) && turns >= 1 && turns <= MAX_ROTATIONS ? turns : 1;
}

/** The frames as the game has them, with any rotations. */
export function picturesOf(sprite: ArtDefinition, constants: Constants): Picture[] {
  const pictures = framesOf(sprite, constants).flatMap(({ picture }) => picture ?? []);
  const turns = turnsOf(sprite, constants);
  const area = pictures.reduce((total, { width, height }) => total + (width + height) ** 2, 0);
  if (turns === 1 || area * turns > MOST_TURNED_PIXELS) return pictures;
  return pictures.flatMap((picture) => Array.from({ length: turns }, (_, i) => turnPicture(picture, i / turns)));
}

export function gridOfPicture({ width, height, pixels }: Picture): PaintedGrid {
  return { width, height, cells: Int32Array.from(pixels) };
}

export function pixelRows(grid: PaintedGrid): string[] {
  return rowsOf(grid, (pixel) => PIXEL_CHARACTERS[pixel as keyof typeof PIXEL_CHARACTERS]);
}

/** A shape that is painted on becomes a `frame`. */
export function writeFrame(clause: ListNode, grid: PaintedGrid): Edit[] {
  if (headOf(clause) === "frame") return replaceRows(clause, pixelRows(grid));
  return [replaceClause(clause, (newLine) => rowsClause("frame", pixelRows(grid), newLine))];
}

export function addFrame({ form }: ArtDefinition, after: Node, grid: PaintedGrid): Edit {
  return insertClause(form, after, (newLine) => rowsClause("frame", pixelRows(grid), newLine));
}
