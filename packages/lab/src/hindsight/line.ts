import type { Step } from "@amberdeck/emulator/search";
import type { Action } from "@amberdeck/emulator/session";

/** A tick that took something. */
export interface TimedInput {
  readonly tick: number;
  readonly actions: readonly Action[];
}

/** Play from tick 0 to the tick `end`. Its inputs are in order. */
export interface LineOfPlay {
  readonly inputs: readonly TimedInput[];
  readonly end: number;
}

export function lineOf(steps: readonly Step[]): LineOfPlay {
  const inputs: TimedInput[] = [];
  let end = 0;
  for (const { actions, ticks } of steps) {
    if (actions.length > 0) inputs.push({ tick: end + 1, actions });
    end += ticks;
  }
  return { inputs, end };
}

/** The steps that play a line up to and through the tick `last`. */
export function stepsUpTo({ inputs }: LineOfPlay, last: number): Step[] {
  const starts = [{ tick: 1, actions: [] }, ...inputs.filter(({ tick }) => tick <= last)];
  return starts
    .map(({ tick, actions }, i) => ({ actions, ticks: (starts[i + 1]?.tick ?? last + 1) - tick }))
    .filter(({ ticks }) => ticks > 0);
}

/** The last tick up to which two lines are the same play. */
export function lastSharedTick(one: LineOfPlay, other: LineOfPlay): number {
  let same = 0;
  while (same < one.inputs.length && JSON.stringify(one.inputs[same]) === JSON.stringify(other.inputs[same])) same++;
  return Math.min(...[one, other].map(({ inputs, end }) => (same < inputs.length ? inputs[same].tick - 1 : end)));
}

/** The same input, with at least `gap` ticks from each to the next after the tick `from`. */
export function spacedOut({ inputs, end }: LineOfPlay, from: number, gap: number): LineOfPlay {
  let delay = 0;
  const spaced = inputs.map(({ tick, actions }, i) => {
    const before = inputs[i - 1];
    if (before && before.tick > from) delay += Math.max(0, gap - (tick - before.tick));
    return { tick: tick + delay, actions };
  });
  return { inputs: spaced, end: end + delay };
}
