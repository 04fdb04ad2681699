import {
  type Animation,
  animationOf,
  type Bitmap,
  bitmapBytes,
  bitmapPicture,
  compileBitmap,
  MAX_PICTURE_SIDE,
  outlineShape,
  polygonShape,
  ringShape,
  rowsPicture,
  type Shape,
  type SliceKey,
  type Sprite,
  type SpriteFrame,
  shapeBitmap,
  spriteOf,
  turnPicture,
  USUAL_FRAME_TICKS,
  withoutStamps,
} from "@amberdeck/runtime/display";
import { DeckFault } from "@amberdeck/runtime/fault";
import { TICK_MS } from "@amberdeck/runtime/pace";
import { type ByteString, fromText, toText } from "@amberdeck/runtime/text";
import { type Machine, preview } from "../../language/index.ts";
import type { Clause } from "../declare/index.ts";
import * as clauses from "./sprite-clauses.ts";

const FRAME_STEPS = 256;
const PIXELS_A_STEP = 4;
/** A shape is cut a word at a time. */
const SHAPE_PIXELS_A_STEP = 32;
const STRAY_CHARACTER = /[^#o. ]/u;

/** A frame whose size is known, so that it can be paid for before it is made. */
interface Plan {
  readonly source: Clause;
  readonly width: number;
  readonly height: number;
  readonly art: Shape | readonly ByteString[];
}

function shapeOf(each: Clause): Shape | undefined {
  if (each.is(clauses.disc)) return ringShape(each.args[0], Number.POSITIVE_INFINITY);
  if (each.is(clauses.ring)) return ringShape(...each.args);
  if (each.is(clauses.box)) return outlineShape(...each.args, Number.POSITIVE_INFINITY);
  if (each.is(clauses.outline)) return outlineShape(...each.args);
  return each.is(clauses.polygon) ? polygonShape(each.args[0]) : undefined;
}

function plansOf(form: Clause): Plan[] {
  const plans = form.clauses.flatMap((source): Plan | [] => {
    const shape = shapeOf(source);
    if (shape) return { source, width: shape.width, height: shape.height, art: shape };
    if (!source.is(clauses.frame)) return [];
    const [rows] = source.args;
    const width = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
    if (width === 0) throw source.error("a frame needs at least one pixel");
    return { source, width, height: rows.length, art: rows };
  });
  if (plans.length === 0) throw form.error('it needs a frame, such as (frame "#.#") or (disc 8)');
  return plans;
}

/** Pays for a frame's pixels and those of its turned copies, and gives the bytes that they will take. */
function payForPixels(machine: Machine, { width, height, art }: Omit<Plan, "source">, turns: number): number {
  if (Math.max(width, height) > MAX_PICTURE_SIDE) {
    throw new DeckFault(`a frame is at most ${MAX_PICTURE_SIDE} x ${MAX_PICTURE_SIDE} pixels`);
  }
  const diagonal = Math.ceil(Math.sqrt(width * width + height * height));
  const edgeSteps = "kind" in art ? height * (art.kind === "polygon" ? art.corners.length / 4 : 2) : 0;
  const ownSteps = (width * height) / ("kind" in art && turns === 1 ? SHAPE_PIXELS_A_STEP : PIXELS_A_STEP);
  const turnedSteps = ((turns - 1) * diagonal * diagonal) / PIXELS_A_STEP;
  machine.charge(turns * FRAME_STEPS + Math.ceil(edgeSteps + ownSteps + turnedSteps));
  const shapeBytes = "kind" in art ? art.modelBytes : 0;
  return shapeBytes + bitmapBytes(width, height) + (turns - 1) * bitmapBytes(diagonal, diagonal);
}

function rowsBitmap(source: Clause, rows: readonly ByteString[]): Bitmap {
  for (const [i, row] of rows.entries()) {
    const stray = STRAY_CHARACTER.exec(toText(row));
    if (!stray) continue;
    const found = preview(fromText(stray[0]));
    throw source.error(`row ${i + 1} has ${found}; write # for lit, o for black or . for transparent`);
  }
  return compileBitmap(rowsPicture(rows));
}

/** All are paid for before any is made. */
function bitmapsOf(machine: Machine, plans: readonly Plan[], turns: number): Bitmap[] {
  machine.allocate(plans.reduce((sum, plan) => sum + plan.source.blame(() => payForPixels(machine, plan, turns)), 0));
  return plans.flatMap(({ source, art }) => {
    const bitmap = "kind" in art ? shapeBitmap(art) : rowsBitmap(source, art);
    if (turns === 1) return bitmap;
    const picture = bitmapPicture(bitmap);
    return Array.from({ length: turns }, (_, i) => (i === 0 ? bitmap : compileBitmap(turnPicture(picture, i / turns))));
  });
}

function animationOfClause(machine: Machine, source: Clause, count: number): Animation {
  const given = source.one(clauses.frames)?.args[0];
  machine.charge(FRAME_STEPS + (given?.length ?? count));
  const frames = given ?? Array.from({ length: count }, (_, i) => i);
  const ticks = source.one(clauses.ticks)?.args[0] ?? [USUAL_FRAME_TICKS];
  const missing = frames.find((frame) => frame >= count);
  if (frames.length === 0) throw source.error("an animation needs at least one frame");
  if (missing !== undefined) throw source.error(`there is no frame ${missing}; they are numbered 0 to ${count - 1}`);
  if (ticks.length !== 1 && ticks.length !== frames.length) {
    throw source.error(
      `ticks needs one number, or one for each of the ${frames.length} frames, and has ${ticks.length}`,
    );
  }
  const durations = frames.map((_, i) => TICK_MS * ticks[i % ticks.length]);
  return animationOf({ frames, durations, shows: frames.length * (source.one(clauses.times)?.args[0] ?? 0) });
}

function withNames<F extends SpriteFrame>(machine: Machine, form: Clause, frames: readonly F[]): Sprite<F> {
  const animations = new Map<ByteString, Animation>();
  const slices = new Map<ByteString, SliceKey[]>();
  for (const each of form.clauses) {
    if (each.is(clauses.animation)) {
      if (animations.has(each.args[0])) throw each.error(`the animation ${toText(each.args[0])} is given twice`);
      animations.set(each.args[0], animationOfClause(machine, each, frames.length));
    } else if (each.is(clauses.slice)) {
      const [name, x, y, width, height] = each.args;
      if (slices.has(name)) throw each.error(`the slice ${toText(name)} is given twice`);
      slices.set(name, [{ frame: 0, x, y, width, height }]);
    }
  }
  const sprite = spriteOf({ frames, timeline: null, animations, slices });
  // The frames have been paid for. The rest is small for the steps that it took.
  machine.allocate(frames.reduce((rest, frame) => rest - frame.modelBytes, sprite.modelBytes));
  return sprite;
}

const turnsOf = (form: Clause): number => form.one(clauses.rotations)?.args[0] ?? 1;

/** The sprite of a `defsprite`. Every frame has its pixels, since a map or a font may use them. */
export function namedSprite(machine: Machine, form: Clause): Sprite {
  return withNames(machine, form, bitmapsOf(machine, plansOf(form), turnsOf(form)));
}

/** The sprite of a `make-sprite`. A polygon stays a shape, so it costs only its corners, however far apart they are. */
export function madeSprite(machine: Machine, form: Clause): Sprite<SpriteFrame> {
  const turns = turnsOf(form);
  const frames = plansOf(form).flatMap((plan): SpriteFrame[] => {
    const { art } = plan;
    if (!("kind" in art && art.kind === "polygon" && turns === 1)) {
      return bitmapsOf(machine, [plan], turns).map(withoutStamps);
    }
    machine.allocate(art.modelBytes);
    return [art];
  });
  return withNames(machine, form, frames);
}

/** A frame's pixels. Those of a polygon that has none are made, and paid for, each time. */
export function pixelsOf(machine: Machine, frame: SpriteFrame): Bitmap {
  if (frame.kind === "bitmap") return frame;
  machine.allocate(payForPixels(machine, { width: frame.width, height: frame.height, art: frame }, 1));
  return shapeBitmap(frame);
}
