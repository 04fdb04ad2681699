import { isCategory } from "../search/reading.ts";
import type { StateReader } from "../search/state-reader.ts";
import type { Trends } from "../search/trends.ts";

/** What the whole range of a deadly variable is worth, where that of one which stands for progress is worth 1. */
const FATAL_WEIGHT = 3;

/** A stand-in for a cart's `score`: by each variable's id, what a rise of one in it seems to be worth. */
export type Hunch = ReadonlyMap<number, number>;

/** What is at an extreme when games are lost is a danger, and any other count that only rises is progress. */
export function hunchFrom({ variables }: StateReader, trends: Trends): Hunch {
  const hunch = new Map<number, number>();
  variables.forEach(({ id, weight, isListed }, index) => {
    const trend = trends.of[index];
    if (!trend || isListed || trend.range === 0) return;
    const peril = trends.perilOf(trend);
    const sign = peril !== 0 ? -FATAL_WEIGHT * peril : Number(trend.direction > 0);
    if (sign !== 0) hunch.set(id, (sign * weight) / trend.range);
  });
  return hunch;
}

/** How much better the game stands than when the reader was made. */
export function gainBy(hunch: Hunch, reader: StateReader): number {
  const reading = reader.read(undefined, false);
  return reader.variables.reduce((sum, { id, first }, index) => {
    const value = reading[index];
    return isCategory(value) || isCategory(first) ? sum : sum + (hunch.get(id) ?? 0) * (value - first);
  }, 0);
}
