import {
  Chance,
  heldKeys,
  inputsIn,
  type Rules,
  StateReader,
  type Step,
  stateKey,
  straighten,
  ticksIn,
  wait,
} from "@amberdeck/emulator/search";
import { joined } from "./played.ts";
import { type Playthrough, stepsOf, type TrailMoment } from "./playthrough.ts";
import { cutKey, cutPair, cutRun, cutThroughout, hurry, type Shortening, silenceRun } from "./shortenings.ts";

/** Runs of up to this many steps are cut at every offset, since a loop can start anywhere. */
const SHORT_RUN = 4;

/** A line with more inputs than this is first pruned and straightened, in up to this share of the budget. */
const LONG_LINE = 60;
const STRAIGHTENING_SHARE = 0.6;
/** Of the budget, for what comes before a line's last phase. */
const LEAD_IN_SHARE = 0.4;
/** With a smaller budget, none of those would get anywhere. */
const LEAST_FOR_LONG_LINES = 10_000;

/** Plays steps from where the playthrough stands. If they still do what is wanted, it gives the whole trail that did. */
export type Trial = (steps: readonly Step[]) => Step[] | undefined;

function isShorter(one: readonly Step[], other: readonly Step[]): boolean {
  return (inputsIn(one) - inputsIn(other) || ticksIn(one) - ticksIn(other)) < 0;
}

/** Cuts a line of play down for as long as it still passes its trial, and the playthrough's budget lasts. */
class Shrinker {
  constructor(
    private readonly play: Playthrough,
    private readonly trial: Trial,
    public best: readonly Step[],
  ) {}

  /** The boldest cuts, which may make all finer work needless. */
  prune(): void {
    while (inputsIn(this.best) > LONG_LINE && this.improve(this.play.origin, cutThroughout(this.best)));
  }

  run(): void {
    for (let before: readonly Step[] | undefined; before !== this.best && !this.play.isDone; ) {
      before = this.best;
      for (let length = this.best.length >> 1; length > SHORT_RUN; length >>= 1) {
        this.sweep(cutRun(length), length >> 1);
        this.sweep(silenceRun(length), length);
      }
      for (let length = SHORT_RUN; length > 0; length--) this.sweep(cutRun(length), 1);
      for (const shortening of [cutKey, hurry, cutPair]) this.sweep(shortening, 1);
    }
  }

  /** Tries a shortening at every `stride` steps. The steps before it are played only once. */
  private sweep(shortening: Shortening, stride: number): void {
    const { play } = this;
    play.origin.restore();
    for (let at = 0; at < this.best.length && !play.isDone; at += stride) {
      const here = play.save();
      while (at < this.best.length && this.improve(here, shortening(this.best.slice(at)))) {
        // A shortening that left a wait has made the step before it longer, so the way here is played anew.
        if (ticksIn(this.best.slice(0, at)) !== (here.trail?.ticks ?? 0)) break;
      }
      here.restore();
      here.release();
      play.follow(stepsBetween(this.best, here.trail?.ticks ?? 0, at + stride));
    }
  }

  private improve(here: TrailMoment, endings: Iterable<readonly Step[]>): boolean {
    for (const ending of endings) {
      if (this.play.isDone) return false;
      here.restore();
      const passed = this.trial(ending);
      if (passed && isShorter(passed, this.best)) {
        this.best = passed;
        return true;
      }
    }
    return false;
  }
}

/** What is left to play of the first `count` steps, once `ticks` of them have been played. */
function stepsBetween(steps: readonly Step[], ticks: number, count: number): Step[] {
  let passed = 0;
  return steps.slice(0, count).flatMap((step) => {
    const [from, to] = [passed, passed + step.ticks];
    passed = to;
    return to <= ticks ? [] : from >= ticks ? step : { actions: [], ticks: to - ticks };
  });
}

/** Gives steps that pass the trial as these do, with as few inputs as it can find, and then as few ticks. */
export function shrink(play: Playthrough, steps: readonly Step[], trial: Trial): readonly Step[] {
  const shrinker = new Shrinker(play, trial, joined(steps));
  shrinker.run();
  return shrinker.best;
}

/** Another way to the target with this key that takes fewer inputs, or else the same steps. */
function straightened(play: Playthrough, rules: Rules, steps: readonly Step[], key: string): readonly Step[] {
  const { budget } = play;
  let best = steps;
  if (inputsIn(steps) <= LONG_LINE || play.isDone) return best;
  play.budget = play.spent + Math.floor(STRAIGHTENING_SHARE * (budget - play.spent));
  play.onShown = () => {
    const hasFewerInputs = (play.trail?.inputs ?? 0) < inputsIn(best);
    if (hasFewerInputs && play.shown.some((target) => target.key === key)) best = stepsOf(play.trail);
  };
  // A way that is only a little shorter is the old one with another ending.
  const isEnough = (): boolean => inputsIn(best) < 0.8 * inputsIn(steps);
  straighten(play, new StateReader(play.session, rules, false), new Chance(1), steps, isEnough);
  play.onShown = undefined;
  play.budget = budget;
  return best;
}

/**
 * Cuts down what comes before the last phase of a line, and keeps the rest. A cut that never gets to that phase is
 * refused without playing the rest, so far more cuts can be tried.
 */
function withShortLeadIn(play: Playthrough, steps: readonly Step[], key: string): readonly Step[] {
  const { budget, spent } = play;
  let last: { readonly phase: string; readonly leadIn: Step[] } | undefined;
  play.origin.restore();
  play.onShown = () => {
    if (play.newPhase && play.shown.every((target) => target.key !== key))
      last = { phase: play.newPhase, leadIn: stepsOf(play.trail) };
  };
  play.follow(steps);
  play.onShown = undefined;
  play.spent = spent;
  if (!last) return steps;
  const { phase, leadIn } = last;
  const rest = stepsBetween(steps, ticksIn(leadIn), steps.length);
  const [begins, shows] = [trialOf(play, () => play.newPhase === phase), showing(play, key)];
  play.budget = play.spent + Math.floor(LEAD_IN_SHARE * (budget - play.spent));
  const shortest = shrink(play, leadIn, (ending) => {
    const begun = begins(ending);
    return begun && shows(rest) && begun;
  });
  play.budget = budget;
  return joined([...shortest, ...rest]);
}

/** As `shrink`, for a line that shows the target with this key. */
export function shrinkToTarget(play: Playthrough, rules: Rules, steps: readonly Step[], key: string): readonly Step[] {
  const shrinker = new Shrinker(play, showing(play, key), joined(steps));
  if (play.budget >= LEAST_FOR_LONG_LINES) {
    shrinker.best = withShortLeadIn(play, shrinker.best, key);
    shrinker.prune();
    play.origin.restore();
    shrinker.best = straightened(play, rules, shrinker.best, key);
  }
  shrinker.run();
  return play.isDone ? withoutIdlePresses(play, shrinker.best, key) : shrinker.best;
}

/** Cuts the presses that change nothing. It takes no trial for each, so it needs no budget however long the line is. */
function withoutIdlePresses(play: Playthrough, steps: readonly Step[], key: string): readonly Step[] {
  const { session } = play;
  const keyAfter = (step: Step): number | undefined =>
    play.follow([step]) && heldKeys(session).length === 0 ? stateKey(session) : undefined;
  play.budget = Number.POSITIVE_INFINITY;
  play.origin.restore();
  const cut = steps.map((step) => {
    if (session.top.kind === "experience" || step.actions.length === 0) {
      play.follow([step]);
      return step;
    }
    const [here, idle] = [play.save(), wait(step.ticks)];
    const without = keyAfter(idle);
    here.restore();
    here.release();
    return keyAfter(step) === without && without !== undefined ? idle : step;
  });
  play.origin.restore();
  return (inputsIn(cut) < inputsIn(steps) && showing(play, key)(cut)) || steps;
}

/** The trial of showing a target. */
export function showing(play: Playthrough, key: string): Trial {
  return trialOf(play, () => play.shown.some((target) => target.key === key));
}

/** A trial that stops at the first tick which shows something, and after which `hasPassed` holds. */
function trialOf(play: Playthrough, hasPassed: () => boolean): Trial {
  return (steps) => {
    const { budget } = play;
    let passed: Step[] | undefined;
    play.onShown = () => {
      if (!hasPassed()) return;
      passed = stepsOf(play.trail);
      play.budget = 0;
    };
    play.follow(steps);
    play.onShown = undefined;
    play.budget = budget;
    return passed;
  };
}
