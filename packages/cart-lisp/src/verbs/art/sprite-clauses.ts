import {
  MAX_PICTURE_SIDE,
  MAX_PLAYS,
  MAX_ROTATIONS,
  MIN_FRAME_TICKS,
  USUAL_FRAME_TICKS,
} from "@amberdeck/runtime/display";
import { DeckFault } from "@amberdeck/runtime/fault";
import { Pair, type Value } from "../../language/index.ts";
import { Arguments, clause, type Param, p, param, part } from "../declare/index.ts";
import { floored, mapped, rowsParam } from "./params.ts";

const MOST_CORNERS = 4096;

function numbersIn(value: Value): Value[] {
  return value instanceof Pair && typeof value.cdr === "number" ? [value.car, value.cdr] : [value];
}

const coordinates = param({ name: "x y", type: "any" }, "finite numbers, vecs or a list of those", (value, cx) => {
  const isList = value instanceof Pair && typeof value.cdr !== "number";
  const numbers = (isList ? cx.machine.items(value, 4) : [value]).flatMap(numbersIn);
  return numbers.every(Number.isFinite) ? (numbers as number[]) : undefined;
});

const corners = mapped(p.rest(coordinates), (given) => {
  const numbers = given.flat();
  if (numbers.length % 2 === 1) throw new DeckFault("the last corner has an x and no y");
  if (numbers.length < 6 || numbers.length > 2 * MOST_CORNERS) {
    throw new DeckFault(`it needs 3 to 4,096 corners, and has ${numbers.length / 2}`);
  }
  return numbers;
});

/** Numbers, where a list of them counts as that many, so that they can be computed. */
function numbers(each: Param<number>): Param<number[]> {
  const some = mapped(p.any(each.signature.name), (value, cx) =>
    p.rest(each).read(Arguments.of(value instanceof Pair ? cx.machine.items(value, 4) : [value]), cx),
  );
  return mapped(p.rest(some), (given) => given.flat());
}

const radius = part.value(floored("r", 0, MAX_PICTURE_SIDE / 2 - 1));
const sides = [part.value(floored("w", 1, MAX_PICTURE_SIDE)), part.value(floored("h", 1, MAX_PICTURE_SIDE))] as const;
const thickness = part.value(p.optional(floored("thickness", 1), 1));

export const frame = clause({
  name: "frame",
  parts: [part.value(rowsParam)],
  repeats: true,
  doc: "A frame, as rows of `#` for lit, `o` for black and `.` for transparent. A short row ends in transparent pixels.",
});
export const disc = clause({ name: "disc", parts: [radius], repeats: true, doc: "A lit disc, 2r + 1 pixels across." });
export const ring = clause({
  name: "ring",
  parts: [radius, thickness],
  repeats: true,
  doc: "The rim of a disc, transparent inside.",
});
export const box = clause({ name: "box", parts: sides, repeats: true, doc: "A lit rectangle." });
export const outline = clause({
  name: "outline",
  parts: [...sides, thickness],
  repeats: true,
  doc: "The rim of a rectangle, transparent inside.",
});
export const polygon = clause({
  name: "polygon",
  parts: [part.value(corners)],
  repeats: true,
  doc: "A lit shape with these corners, which may also be vecs or come in a list. Its top left is the point (0, 0), and negative corners hang out beyond that. Polygons that share an edge leave no gap and overlap nowhere.",
});
export const rotations = clause({
  name: "rotations",
  parts: [part.value(p.integer("count", 1, MAX_ROTATIONS))],
  doc: "Makes `count` frames of each one: as drawn, then turned clockwise in equal steps about its centre. Turned frames differ in size, so draw them with `'align 'center`.",
});

export const frames = clause({
  name: "frames",
  parts: [part.value(numbers(p.integer("frame", 0)))],
  doc: "The frames that it shows, counted from 0. Without this, it shows them all.",
});
export const ticks = clause({
  name: "ticks",
  parts: [part.value(numbers(p.number("ticks", MIN_FRAME_TICKS)))],
  doc: `How long they last: one number for all of them, or one for each. Without this, each lasts ${USUAL_FRAME_TICKS} ticks.`,
});
export const times = clause({
  name: "times",
  parts: [part.value(p.integer("count", 1, MAX_PLAYS))],
  doc: "It plays so many times, and then stays on its last frame. Without this, it goes round for ever.",
});
export const animation = clause({
  name: "animation",
  parts: [part.quoted(p.symbol("name"))],
  clauses: [frames, ticks, times],
  repeats: true,
  doc: "Names a run of frames, for `draw-sprite`'s `'play`.",
});

export const slice = clause({
  name: "slice",
  parts: [part.quoted(p.symbol("name")), part.value(floored("x")), part.value(floored("y")), ...sides],
  repeats: true,
  doc: "Names a rectangle of every frame, for `draw-sprite`'s `'part` and for `sprite-slice`.",
});

/** What `defsprite` and `make-sprite` take. */
export const SPRITE_CLAUSES = [frame, disc, ring, box, outline, polygon, rotations, animation, slice];
