import type { TunableInfo } from "@amberdeck/emulator/session";
import type { Game } from "./game.ts";
import { estimate, type Measure } from "./measure.ts";
import { type Arm, seedOf, withTunable } from "./plan.ts";
import type { Estimate } from "./statistics.ts";

const SCANNED = 7;
const MOST_HALVINGS = 8;

interface Trial {
  readonly value: number;
  readonly estimate: Estimate;
}

export interface Sought {
  /** The tunable's value that came nearest, measured on seeds that the search did not use. */
  readonly best: Trial;
  /** The target lies between two of the values tried, or within the interval of the nearest. */
  readonly reached: boolean;
  /** By value. */
  readonly trials: readonly Trial[];
}

export interface TargetSearch {
  readonly arm: Arm;
  readonly tunable: Pick<TunableInfo, "name" | "low" | "high" | "step" | "value">;
  readonly measure: Measure;
  readonly target: number;
  /** Plays one arm's games. To cancel the search, reject. */
  play(arm: Arm): Promise<readonly Game[]>;
}

/**
 * Looks for the value of a tunable, on its slider's steps, that brings a measure to a target. It scans the range, since
 * a game need not get steadily harder, then halves the crossing that is nearest to the present value.
 */
export async function seek({ arm, tunable, measure, target, play }: TargetSearch): Promise<Sought | undefined> {
  const { name, low, high, step } = tunable;
  const last = Math.floor((high - low) / step + 1e-9);
  const valueAt = (index: number): number => Math.min(high, Number((low + index * step).toFixed(9)));
  const tried = new Map<number, Estimate | undefined>();
  let played = 0;
  const miss = async (index: number): Promise<number> => {
    if (!tried.has(index)) {
      const games = await play(withTunable(arm, name, valueAt(index)));
      played = games.length;
      tried.set(index, estimate(games, measure));
    }
    return (tried.get(index)?.value ?? Number.NaN) - target;
  };

  const scan = [...new Set(Array.from({ length: SCANNED }, (_, i) => Math.round((i * last) / (SCANNED - 1))))];
  const crossings: [number, number][] = [];
  for (const [i, index] of scan.entries()) {
    if ((await miss(index)) * (await miss(scan[Math.max(0, i - 1)])) <= 0)
      crossings.push([scan[Math.max(0, i - 1)], index]);
  }
  const away = ([from, to]: [number, number]): number => Math.abs(valueAt((from + to) / 2) - tunable.value);
  let [from, to] = crossings.sort((a, b) => away(a) - away(b))[0] ?? [0, last];
  for (let round = 0; crossings.length > 0 && to - from > 1 && round < MOST_HALVINGS; round++) {
    const middle = Math.floor((from + to) / 2);
    if ((await miss(middle)) * (await miss(from)) <= 0) to = middle;
    else from = middle;
  }

  const trialsOf = (indices: number[]): Trial[] =>
    indices
      .sort((a, b) => a - b)
      .flatMap((index) => {
        const found = tried.get(index);
        return found ? { value: valueAt(index), estimate: found } : [];
      });
  const [nearest] = trialsOf([...tried.keys()].filter((index) => index >= from && index <= to)).sort(
    (a, b) => Math.abs(a.estimate.value - target) - Math.abs(b.estimate.value - target),
  );
  if (!nearest) return undefined;
  const fresh = { ...arm, setup: { ...arm.setup, seed: seedOf(arm, played) } };
  const confirmed = estimate(await play(withTunable(fresh, name, nearest.value)), measure) ?? nearest.estimate;
  const reached = crossings.length > 0 || (confirmed.low <= target && target <= confirmed.high);
  return { best: { value: nearest.value, estimate: confirmed }, reached, trials: trialsOf([...tried.keys()]) };
}
