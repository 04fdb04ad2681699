// What part a variable seems to play in a game, judged by how it has behaved.
import { isCategory, type Variable } from "./reading.ts";
import { MANY_CATEGORIES, type Trend } from "./trend.ts";

/** A stage variable's range is cut into about this many steps. Whole numbers with up to twice that range are kept exact. */
const STAGE_STEPS = 12;

/** A variable that has changed. */
export interface Known {
  readonly index: number;
  readonly variable: Variable;
  readonly trend: Trend;
  readonly peril: number;
}

/** The greatest power of two that is no more than `size`, or 1 if it has no size. */
export function roundWidth(size: number): number {
  if (!(size > 1e-6)) return 1;
  let width = 1;
  while (width > size) width /= 2;
  while (width * 2 <= size) width *= 2;
  return width;
}

/** Each of its values is a cell of its own, as the squares of a board are. */
export function isCounted({ hasFractions, stride, range, surface }: Trend): boolean {
  return !hasFractions && (stride < 2.5 || (!surface.isRealTime && range <= 2 * STAGE_STEPS));
}

/** A place is steered by the player, changes often, goes both ways, has consequences, and takes many moves to cross. */
export function placeLikeness({ variable, trend, peril }: Known): number {
  const { control, categories, shifts, pace, rise, fall } = trend;
  const kinds = categories.size < MANY_CATEGORIES ? categories.size : 1;
  const across = Math.min(30, shifts === 0 ? kinds : isCounted(trend) ? trend.range : trend.range / trend.stride);
  const isOneWay = Math.min(rise, fall) < 0.03 * (rise + fall);
  const use = (isOneWay ? 0.1 : 1) * (isOneWay && peril !== 0 ? 0.3 : 1);
  const weighty = 1 - trend.idleChanges / (trend.changes + 1);
  const standing =
    variable.weight *
    Math.sqrt(Math.max(1, variable.bearing)) *
    (variable.isListed ? 0.2 : variable.position < 0 ? 0.02 : 1);
  return (
    (0.05 + control * control) *
    Math.min(1, pace / 0.15) *
    Math.sqrt(standing) *
    across *
    use *
    (0.05 + weighty * weighty)
  );
}

/** A flag that stays set, as a key's does. */
export function isMilestone({ shifts, categories, returns, changes, variable }: Trend): boolean {
  return (
    shifts === 0 && categories.size === 2 && returns < 0.2 * changes && !variable.isListed && variable.position >= 0
  );
}

/** It is always a number, but perhaps for the time before its level began. */
export function isCoordinate({ categories, variable, shifts, changes }: Trend): boolean {
  return categories.size === 0 || (isCategory(variable.first) && !variable.isListed && shifts > 0.9 * changes);
}

/** A level or a room, whose changes move the player. */
export function isChapter({ upheavals, changes, variable }: Trend): boolean {
  return upheavals > 0.6 * changes && !variable.isListed;
}

export function stageWidth({ range, hasFractions, stride }: Trend): number {
  if (!hasFractions && range <= 2 * STAGE_STEPS) return 1;
  return roundWidth(Math.max(stride, range / STAGE_STEPS));
}
