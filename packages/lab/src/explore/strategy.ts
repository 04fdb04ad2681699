import { Chance, type Step, ticksIn } from "@amberdeck/emulator/search";
import { USUAL_MAX_TICKS } from "../playtest/index.ts";
import { Atlas } from "./atlas.ts";
import type { ForayJob, ForayResult, Gleanings, Route, SurveyJob, SurveyResult } from "./jobs.ts";

const FIRST_FORAY = 3000;
const LONGEST_FORAY = 40_000;
/** The shares of forays that start afresh, and that start late on one line. The others follow many lines first. */
const FRESH_SHARE = 0.05;
const FOCUSED_SHARE = 0.25;
/** The share of a foray that may go into following lines. */
const ROUTES_SHARE = 0.15;
const FORAY_GROWTH = 1.4;
const FIRST_SURVEY = 1000;
const LONGEST_SURVEY = 512_000;
/** A survey that left no more than this share of its states untried may well finish with more ticks. */
const PROMISING = 0.3;
const INQUEST_TICKS = 4000;
const LONGEST_INQUEST = 64_000;
/** Of the budget spent so far. */
const INQUEST_SHARE = 0.06;
const AFTERMATH_SHARE = 0.1;
const AFTERMATH_TICKS = 3000;
const MOST_ROUTES = 60;
const MOST_QUEUED = 64;
/** A replay's long waits are broken into moments this many ticks apart. */
const MOMENT_TICKS = 5;

export type Assignment =
  | { readonly kind: "foray"; readonly job: Omit<ForayJob, "wanted">; readonly isAftermath: boolean }
  | { readonly kind: "survey"; readonly job: Omit<SurveyJob, "wanted"> };

function moments(steps: readonly Step[]): Step[] {
  return steps.flatMap(({ actions, ticks }) => {
    const length = Math.max(MOMENT_TICKS, Math.ceil(ticks / 100));
    return Array.from({ length: Math.ceil(ticks / length) }, (_, i) => ({
      actions: i === 0 ? actions : [],
      ticks: Math.min(length, ticks - i * length),
    }));
  });
}

/** Decides each next job from the results so far. It sees them in a fixed order, so it always decides alike. */
export class Strategy {
  /** Every state of the game has been tried. */
  isExhausted = false;
  private readonly chance = new Chance(86);
  private readonly atlases: Atlas[];
  private readonly unplayed: Route[];
  private readonly endings = new Map<string, Route>();
  private readonly freshEndings: Route[] = [];
  private readonly suspects: Route[] = [];
  private readonly suspected = new Set<number>();
  private readonly spentOn = { all: 0, inquests: 0, aftermath: 0 };
  private readonly longestLine: number;
  private forays = 0;
  private serial = 0;
  private inquests = 0;
  /** The next survey from the start, and the ticks after which it is due. */
  private nextSurvey: { readonly ticks: number; readonly after: number } | undefined = {
    ticks: FIRST_SURVEY,
    after: 0,
  };

  /** `seeks` says whether to look for dead ends in the corners of a large game, and whether to play on after a game's end. */
  constructor(
    origins: number,
    private readonly replays: readonly Route[],
    private readonly seeks: { readonly deadEnds: boolean; readonly aftermath: boolean },
  ) {
    this.atlases = Array.from({ length: origins }, () => new Atlas());
    this.unplayed = [...replays];
    this.longestLine = USUAL_MAX_TICKS + Math.max(0, ...replays.map(({ steps }) => ticksIn(steps)));
  }

  /** Undefined if there is nothing to do until more results are in. */
  next(ticksLeft: number): Assignment | undefined {
    const assignment = this.choose();
    if (!assignment) return undefined;
    const ticks = Math.min(ticksLeft, assignment.job.ticks);
    if (assignment.kind === "survey") return { ...assignment, job: { ...assignment.job, ticks } };
    return { ...assignment, job: { ...assignment.job, ticks } };
  }

  learnFromForay({ origin }: Route, result: ForayResult, isAftermath: boolean): void {
    this.learn(result, isAftermath);
    this.atlases[origin].add(result, isAftermath);
    for (const suspect of this.seeks.deadEnds ? result.suspects : []) {
      if (this.suspected.has(suspect.hash) || this.suspects.length === MOST_QUEUED) continue;
      this.suspected.add(suspect.hash);
      this.suspects.push(suspect);
    }
  }

  learnFromSurvey(job: Omit<SurveyJob, "wanted">, result: SurveyResult): void {
    this.learn(result, false);
    if (job.isInquest) {
      this.spentOn.inquests += result.ticks - job.ticks;
      return;
    }
    this.isExhausted = result.isComplete;
    const ticks = job.ticks * 4;
    const isPromising = result.untried < PROMISING * result.states;
    const wasCutShort = result.ticks >= job.ticks;
    if (wasCutShort && ticks <= LONGEST_SURVEY) this.nextSurvey = { ticks, after: ticks * (isPromising ? 1 : 24) };
  }

  private learn({ ticks, endings }: Gleanings, isAftermath: boolean): void {
    this.spentOn.all += ticks;
    for (const ending of this.seeks.aftermath && !isAftermath ? endings : []) {
      if (this.endings.has(ending.key) || this.endings.size === MOST_QUEUED) continue;
      this.endings.set(ending.key, ending);
      this.freshEndings.push(ending);
    }
  }

  private choose(): Assignment | undefined {
    const { spentOn, nextSurvey, chance } = this;
    const replay = this.unplayed.shift();
    if (replay) {
      const first = this.foray({ origin: replay.origin, steps: [] }, [moments(replay.steps)], LONGEST_FORAY / 2);
      return { ...first, job: { ...first.job, sweeps: true } };
    }
    if (nextSurvey && spentOn.all >= nextSurvey.after) {
      this.nextSurvey = undefined;
      return { kind: "survey", job: { origin: 0, steps: [], ticks: nextSurvey.ticks, isInquest: false } };
    }
    const isOver = this.isExhausted && this.atlases.length === 1;
    if (isOver || spentOn.aftermath < AFTERMATH_SHARE * spentOn.all) {
      const ending =
        this.freshEndings.shift() ??
        (isOver || this.endings.size === 0 ? undefined : chance.pick([...this.endings.values()]));
      if (ending) return this.aftermath(ending);
    }
    if (isOver) return undefined;
    const suspect = spentOn.inquests < INQUEST_SHARE * spentOn.all ? this.suspects.shift() : undefined;
    if (suspect) return this.inquest(suspect);
    if (this.seeks.deadEnds && spentOn.inquests < (INQUEST_SHARE / 3) * spentOn.all - INQUEST_TICKS)
      return this.inquest({ origin: 0, steps: this.atlases[0].pick(chance, 0) });
    return this.nextForay();
  }

  private nextForay(): Assignment {
    const { chance, replays, atlases } = this;
    let size = FIRST_FORAY;
    for (let i = 0; i < this.forays && size < LONGEST_FORAY; i++) size *= FORAY_GROWTH;
    this.forays++;
    if (replays.length > 0 && chance.odds(0.3)) {
      const { origin, steps } = chance.pick(replays);
      const all = moments(steps);
      const at = chance.odds(0.3) ? all.length - 1 : chance.below(all.length + 1);
      return this.foray({ origin, steps: all.slice(0, at) }, [all.slice(at)], size);
    }
    const origin = this.isExhausted ? 1 + chance.below(atlases.length - 1) : chance.below(atlases.length);
    const atlas = atlases[origin];
    if (chance.odds(FRESH_SHARE)) return this.foray({ origin, steps: [] }, [], size);
    const outposts = atlas.outposts();
    const draw = (effort: number): readonly Step[] =>
      (chance.odds(0.6) && outposts.splice(chance.below(1 << chance.below(5)), 1)[0]) || atlas.pick(chance, effort);
    // A long line passes through more that is worth starting from than a short one.
    const longestOf = (draws: number, effort: number): readonly Step[] =>
      Array.from({ length: draws }, () => draw(effort)).reduce((a, b) => (ticksIn(b) > ticksIn(a) ? b : a));
    if (chance.odds(FOCUSED_SHARE)) {
      // What came before the start is then out of sight, so all that follows is new again.
      const steps = longestOf(4, size / 16);
      const at = Math.max(chance.below(steps.length + 1), chance.below(steps.length + 1));
      return this.foray({ origin, steps: steps.slice(0, at) }, [moments(steps.slice(at))], size / 2);
    }
    const routes = new Set<readonly Step[]>();
    for (let ticks = 0, tries = 0; ticks < ROUTES_SHARE * size && tries < MOST_ROUTES; tries++) {
      const steps = longestOf(2, size / MOST_ROUTES);
      if (!routes.has(steps)) ticks += ticksIn(steps);
      routes.add(steps);
    }
    return this.foray({ origin, steps: [] }, [...routes].reverse().map(moments), size);
  }

  /** The way to the start is never more than a quarter of a foray. */
  private foray(
    start: Route,
    along: readonly (readonly Step[])[],
    size: number,
    isAftermath = false,
  ): Assignment & { kind: "foray" } {
    const { origin, steps } = start;
    const ticks = Math.ceil(Math.max(size, (isAftermath ? 2 : 4) * (ticksIn(steps) + ticksIn(along.flat()))));
    return {
      kind: "foray",
      isAftermath,
      job: { origin, steps, along, sweeps: false, ticks, longestLine: this.longestLine, serial: this.serial++ },
    };
  }

  private aftermath(ending: Route): Assignment {
    const assignment = this.foray(ending, [], AFTERMATH_TICKS, true);
    this.spentOn.aftermath += assignment.job.ticks;
    return assignment;
  }

  /** Most inquests are short, and every fourth is four times as long as the rest. */
  private inquest({ origin, steps }: Route): Assignment {
    let ticks = INQUEST_TICKS;
    for (let count = ++this.inquests; count % 4 === 0 && ticks < LONGEST_INQUEST; count /= 4) ticks *= 4;
    ticks += ticksIn(steps);
    this.spentOn.inquests += ticks;
    return { kind: "survey", job: { origin, steps, ticks, isInquest: true } };
  }
}
