// The ways in which a line of play may be made shorter.
import { type Step, ticksIn } from "@amberdeck/emulator/search";
import type { Action } from "@amberdeck/emulator/session";

/** How far apart two steps may be that are cut together, as a turn left and a later turn right are. */
const PAIR_REACH = 8;

/** Other endings to try in place of `rest`, which is the steps from some point on. */
export type Shortening = (rest: readonly Step[]) => Iterable<readonly Step[]>;

export function cutRun(length: number): Shortening {
  return (rest) => [rest.slice(length)];
}

/** Cuts the input and keeps the time, for a game in which things move. */
export function silenceRun(length: number): Shortening {
  return (rest) => {
    const run = rest.slice(0, length);
    return ticksIn(run) > run.length ? [[{ actions: [], ticks: ticksIn(run) }, ...rest.slice(length)]] : [];
  };
}

export function* cutPair(rest: readonly Step[]): Generator<Step[]> {
  for (let other = 2; other < Math.min(rest.length - 1, PAIR_REACH); other++) yield rest.toSpliced(other, 1).slice(1);
}

function isOfKey(action: Action, other: Action): boolean {
  return "key" in action && "key" in other ? action.key === other.key : action === other;
}

/** Cuts all that one step does with one key, alone and then with that key's next use, which may let it go. */
export function* cutKey([first, ...later]: readonly Step[]): Generator<Step[]> {
  const firsts = first.actions.filter((action, i) => first.actions.findIndex((other) => isOfKey(action, other)) === i);
  for (const action of firsts) {
    const without = (step: Step): Step => ({ ...step, actions: step.actions.filter((each) => !isOfKey(action, each)) });
    const next = later.findIndex(({ actions }) => actions.some((each) => isOfKey(action, each)));
    const isLeftDown = first.actions.findLast((each) => isOfKey(action, each))?.kind === "down";
    if (isLeftDown && next >= 0) yield [without(first), ...later.with(next, without(later[next]))];
    if (firsts.length > 1 || first.ticks > 1) yield [without(first), ...later];
  }
}

/**
 * Leaves out one key or the trackpoint from the whole line, or all but one. What is left may take longer to do the same,
 * so it is played twice over, and then followed by a long wait.
 */
export function* cutThroughout(steps: readonly Step[]): Generator<Step[]> {
  const nameOf = (action: Action): string => ("key" in action ? action.key : action.kind);
  const names = new Set(steps.flatMap(({ actions }) => actions.map(nameOf)));
  for (const isKept of names.size > 1 ? [true, false] : []) {
    for (const name of names) {
      const cut = steps.map(({ actions, ticks }) => ({
        actions: actions.filter((each) => (nameOf(each) === name) === isKept),
        ticks,
      }));
      yield [...cut, ...cut, { actions: [], ticks: ticksIn(steps) }];
    }
  }
}

export function* hurry([first, ...later]: readonly Step[]): Generator<Step[]> {
  const lengths = new Set([1, first.ticks >> 1, first.ticks - Math.ceil(first.ticks / 8)]);
  for (const ticks of lengths) if (ticks >= 1 && ticks < first.ticks) yield [{ ...first, ticks }, ...later];
}
