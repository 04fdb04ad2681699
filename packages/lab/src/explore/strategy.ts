import { Chance, type Step, ticksIn } from "@amberdeck/emulator/search";
import { USUAL_MAX_TICKS } from "../playtest/index.ts";
import type { Errand, ForayErrand, Job, JobResult, Route } from "./jobs.ts";

/** The ticks of a job: at first, and once the search is under way. They set how often progress and findings are told. */
const FIRST_JOB = 300;
const LONGEST_JOB = 1000;
/** The forays from the start that go on side by side, and the ticks after which their number has grown to each. */
const LANES = [
  [16, 3_000_000],
  [8, 800_000],
  [4, 250_000],
  [2, 20_000],
  [1, 0],
];
export const [[MOST_LANES]] = LANES;
/** The states that all lanes together may keep. */
const ROOM = 12_000;
/** The ticks that each other kind of work gets, for each that goes to the lanes. */
const SHARES = { aftermath: 0.1, inquests: 0.05, newReplays: 2, replays: 0.4, newPhases: 2, phases: 0.2 };
/** The survey's, by the share of its states that it has yet to try. The fewer those are, the likelier it is to finish. */
const SURVEY_SHARES = [
  { untried: 0.3, share: 0.6 },
  { untried: 0.5, share: 0.05 },
  { untried: 1, share: 0.005 },
];
/** Past this many ticks, a search for finds alone gives the survey much less. */
const SHORT_SURVEY = 2000;
/** A search that is only a survey gives up if, after so many ticks, it has more than this share of its states to try. */
const HOPELESS = { ticks: 4000, untried: 0.6 };
const LONGEST_DASH = 10_000;
const REPLAY_TICKS = 20_000;
/** The ticks for the first search of a phase. Each one after it may take twice as many as the last. */
const PHASE_TICKS = 500_000;
const MOST_PHASES = 8;
const AFTERMATH_TICKS = { fewest: 1500, most: 20_000, ofSpent: 0.03 };
const INQUEST_TICKS = 4000;
const LONGEST_INQUEST = 64_000;
/** Setting out on an errand takes about as long as this many ticks. */
const SETTING_OUT = 400;
const MOST_QUEUED = 64;

/** One kind of work beside the lanes, which has one errand in hand at a time. */
interface Desk {
  share: number;
  /** The ticks that it has been given. */
  spent: number;
  inHand?: { readonly errand: Errand; left: number };
  /** The next errand and its ticks, if there is one. */
  next(): [Errand, number] | undefined;
}

export type Order = Omit<Job, "wanted" | "room" | "drawsAlways">;

interface Seeking {
  /** Whether to look for dead ends in the corners of a large game, and whether to play on after a game's end. */
  readonly deadEnds: boolean;
  readonly aftermath: boolean;
  /** Whether to begin with a dash for the win, by the cart's `defsearch`. */
  readonly dash: boolean;
  /** Whether errors are still worth a search once every state has been tried. */
  readonly errors: boolean;
  /** Whether to do nothing but the survey. */
  readonly surveyOnly: boolean;
}

/** Decides each next job from the results so far. It sees them in a fixed order, so it always decides alike. */
export class Strategy {
  /** Every state of the game has been tried. */
  isExhaustive = false;
  /** And there is nothing more to find in them. */
  isExhausted = false;
  /** A replay has done what the survey took to be impossible. */
  private isSurveyWrong = false;
  private isSurveyHopeless = false;
  private readonly chance = new Chance(86);
  private readonly longestLine: number;
  /** Each lane's errand, the line that it last thought best, and the replays that it has yet to follow. */
  private readonly lanes: { errand: Errand; champion: readonly Step[]; unfollowed: (readonly Step[])[] }[] = [];
  /** The lines from the start that each new lane is to follow. */
  private readonly given: (readonly Step[])[];
  /** By its key, the latest way to each phase of the game, and how many searches have set out from there. */
  private readonly phases = new Map<string, { route: Route; searches: number; readonly desk: Desk }>();
  private readonly endings = new Map<string, Route>();
  private readonly freshEndings: Route[] = [];
  private readonly suspects: Route[] = [];
  private readonly suspected = new Set<number>();
  private readonly counts = { errands: 0, turns: 0, replays: 0, inquests: 0 };
  private spentOnLanes = 0;
  private isDashing = false;
  private readonly survey: Desk = { share: 1, spent: 0, next: () => undefined };
  private readonly replaying: Desk = { share: SHARES.newReplays, spent: 0, next: () => this.nextReplay() };
  private readonly aftermath: Desk = { share: SHARES.aftermath, spent: 0, next: () => this.nextAftermath() };
  private readonly inquests: Desk = { share: SHARES.inquests, spent: 0, next: () => this.nextInquest() };
  private readonly desks = [this.survey, this.replaying, this.aftermath, this.inquests];

  constructor(
    private readonly budget: number,
    private readonly replays: readonly Route[],
    private readonly seeks: Seeking,
  ) {
    this.longestLine = USUAL_MAX_TICKS + Math.max(0, ...replays.map(({ steps }) => ticksIn(steps)));
    this.given = replays.flatMap(({ origin, steps }) => (origin === 0 ? [steps] : []));
    this.survey.inHand = { errand: this.errand({ kind: "survey" as const, origin: 0, steps: [] }), left: budget };
  }

  /** How many jobs may be planned ahead of the results. It does not depend on how many threads there are. */
  get ahead(): number {
    return 2 * Math.max(1, this.lanes.length) + 1;
  }

  /** The lanes and the phases share one room, so more of them take no more memory. */
  get room(): number {
    return ROOM / Math.max(1, this.lanes.length + this.phases.size);
  }

  /** Undefined if there is nothing to do until more results are in. */
  next(ticksLeft: number): Order | undefined {
    if (this.isDashing) return undefined;
    if (this.seeks.surveyOnly)
      return this.isSurveyHopeless ? undefined : this.orderFrom(this.survey, LONGEST_JOB, ticksLeft);
    if (this.seeks.dash && this.counts.errands === 1) {
      this.isDashing = true;
      const errand = this.errand({ kind: "dash" as const, origin: 0, steps: [] });
      return {
        errand,
        isFirst: true,
        isLast: true,
        ticks: Math.min(LONGEST_DASH, Math.ceil(ticksLeft * 0.7)),
        guests: [],
      };
    }
    const ticks = Math.min(LONGEST_JOB, FIRST_JOB + Math.floor(this.spentOnLanes / 8));
    const due = this.desks.filter(({ spent, share }) => this.isExhausted || spent <= share * this.spentOnLanes);
    for (const desk of due) {
      const order = this.orderFrom(desk, ticks, ticksLeft);
      if (order) return order;
    }
    return this.isExhausted ? undefined : this.orderForLane(ticks, ticksLeft);
  }

  /** A number that spreads the errands evenly over the scouts. */
  postOf(errand: Errand): number {
    const lane = this.lanes.findIndex((each) => each.errand === errand);
    return lane < 0 ? MOST_LANES + errand.id : lane;
  }

  learn({ errand, ticks }: Order, result: JobResult): void {
    const desk = this.desks.find(({ inHand }) => inHand?.errand === errand);
    const lane = this.lanes.find((each) => each.errand === errand);
    if (desk && result.isOver) {
      desk.spent -= ticks - result.ticks;
      desk.inHand = undefined;
    }
    if (lane && result.champion) lane.champion = result.champion;
    if (errand.kind === "dash") {
      this.isDashing = false;
      // The win of one surface may be only the first phase of a mission.
      this.given.push(result.champion ?? []);
    }
    if (result.surveyed) {
      const { untried, isComplete, drawingVaries } = result.surveyed;
      this.isExhaustive = isComplete && !this.isSurveyWrong;
      this.isExhausted = this.isExhaustive && !(drawingVaries && this.seeks.errors);
      this.isSurveyHopeless = untried > HOPELESS.untried && this.survey.spent > HOPELESS.ticks;
      const share = SURVEY_SHARES.find((each) => untried <= each.untried)?.share ?? 0;
      this.survey.share = this.seeks.deadEnds || this.survey.spent < SHORT_SURVEY ? share : share / 6;
    }
    const isAftermath = errand.kind === "foray" && errand.steps.length > 0 && !errand.isOfPhase;
    for (const phase of isAftermath ? [] : result.phases) this.notePhase(phase);
    for (const ending of this.seeks.aftermath && !isAftermath ? result.endings : []) {
      if (!this.endings.has(ending.key) && this.endings.size === MOST_QUEUED) continue;
      if (!this.endings.has(ending.key)) this.freshEndings.push(ending);
      this.endings.set(ending.key, ending);
    }
    for (const suspect of this.seeks.deadEnds ? (result.suspects ?? []) : []) {
      if (this.suspected.has(suspect.hash) || this.suspects.length === MOST_QUEUED) continue;
      this.suspected.add(suspect.hash);
      this.suspects.push(suspect);
    }
  }

  /** Takes back the claim that every state was tried, for good. */
  doubtSurvey(): void {
    this.isSurveyWrong = true;
    this.isExhaustive = this.isExhausted = false;
  }

  private orderFrom(desk: Desk, usual: number, ticksLeft: number): Order | undefined {
    const isFirst = !desk.inHand || desk.spent === 0;
    if (!desk.inHand) {
      const next = desk.next();
      if (!next) return undefined;
      desk.inHand = { errand: next[0], left: next[1] };
      desk.spent += SETTING_OUT;
    }
    const { inHand } = desk;
    const { errand } = inHand;
    const way = isFirst ? ticksIn(errand.steps) + (errand.kind === "foray" ? ticksIn(errand.studied ?? []) : 0) : 0;
    inHand.left -= usual;
    desk.spent += way + usual;
    const isLast = inHand.left <= 0;
    if (isLast && desk !== this.survey) desk.inHand = undefined;
    return { errand, isFirst, isLast, ticks: Math.min(ticksLeft, way + usual), guests: [] };
  }

  /** Lanes take turns, and each is shown the best line of another. */
  private orderForLane(usual: number, ticksLeft: number): Order {
    const { lanes, chance, spentOnLanes } = this;
    const isFirst = LANES.some(([count, after]) => spentOnLanes >= after && lanes.length < count);
    if (isFirst) {
      // Some lanes also see the globals that seem to be for show, since those can hold faults, and the guess can be wrong.
      const traits = { isGuided: lanes.length % 2 === 0, seesAll: lanes.length % 4 === 3 };
      lanes.push({ errand: this.foray({ origin: 0, steps: [] }, traits), champion: [], unfollowed: [...this.given] });
    }
    const lane = lanes[isFirst ? lanes.length - 1 : this.counts.turns++ % lanes.length];
    const others = lanes.filter((other) => other !== lane && other.champion.length > 0);
    const given = lane.unfollowed.pop();
    const guest = given ?? (others.length > 0 ? chance.pick(others).champion : []);
    const ticks = Math.min(ticksLeft, usual + ticksIn(given ?? []));
    this.spentOnLanes += ticks;
    return { errand: lane.errand, isFirst, isLast: false, ticks, guests: [guest] };
  }

  private errand<T extends Omit<Errand, "id">>(what: T): T & { readonly id: number } {
    return { ...what, id: this.counts.errands++ };
  }

  private foray({ origin, steps }: Route, traits: Partial<ForayErrand>): Errand {
    const { longestLine, chance } = this;
    const usual = { isGuided: chance.odds(0.5), seesAll: chance.odds(0.3) };
    return this.errand({ ...usual, ...traits, kind: "foray" as const, origin, steps, longestLine });
  }

  /** Each replay has its turn, and the turns grow longer with each round. */
  private nextReplay(): [Errand, number] | undefined {
    const { replays, counts, budget } = this;
    const round = Math.floor(counts.replays / replays.length);
    const isIdle = this.isExhausted && round > 0 && replays.every(({ origin }) => origin === 0);
    if (replays.length === 0 || isIdle) return undefined;
    const { origin, steps } = replays[counts.replays++ % replays.length];
    const ticks = Math.min(REPLAY_TICKS, budget / 2 / replays.length) * (1 + round * round);
    if (round > 0) this.replaying.share = SHARES.replays;
    return [this.foray({ origin, steps: [] }, { studied: steps }), ticks];
  }

  /** A phase is searched as a game of its own, since what counted as harm or headway before it no longer does. */
  private notePhase({ key, ...route }: Route & { readonly key: string }): void {
    const { phases } = this;
    const known = phases.get(key);
    if (known) known.route = route;
    if (known || phases.size === MOST_PHASES) return;
    const next = (): [Errand, number] | undefined => {
      if (this.isExhausted) return undefined;
      const traits = { isOfPhase: true, isGuided: phase.searches % 2 === 0, seesAll: false };
      const ticks = PHASE_TICKS * 2 ** phase.searches++;
      this.sharePhases();
      return [this.foray(phase.route, traits), ticks];
    };
    const phase = { route, searches: 0, desk: { share: SHARES.newPhases, spent: 0, next } };
    phases.set(key, phase);
    this.desks.push(phase.desk);
  }

  private sharePhases(): void {
    const all = [...this.phases.values()];
    const fresh = all.filter(({ searches }) => searches <= 1);
    for (const phase of all)
      phase.desk.share = fresh.includes(phase) ? SHARES.newPhases / fresh.length : SHARES.phases / all.length;
  }

  private nextAftermath(): [Errand, number] | undefined {
    const { endings, chance, isExhausted } = this;
    const { fewest, most, ofSpent } = AFTERMATH_TICKS;
    const ending =
      this.freshEndings.shift() ?? (isExhausted || endings.size === 0 ? undefined : chance.pick([...endings.values()]));
    return ending && [this.foray(ending, {}), Math.max(fewest, Math.min(most, ofSpent * this.spentOnLanes))];
  }

  /** Most inquests are short, and every fourth is four times as long as the rest. */
  private nextInquest(): [Errand, number] | undefined {
    const { lanes, inquests, chance } = this;
    if (!this.seeks.deadEnds || this.isExhaustive || lanes.length === 0) return undefined;
    const hasTimeToSpare = inquests.spent + INQUEST_TICKS < (inquests.share / 3) * this.spentOnLanes;
    const suspect = this.suspects.shift() ?? (hasTimeToSpare && { origin: 0, steps: chance.pick(lanes).champion });
    if (!suspect) return undefined;
    let ticks = INQUEST_TICKS;
    for (let count = ++this.counts.inquests; count % 4 === 0 && ticks < LONGEST_INQUEST; count /= 4) ticks *= 4;
    return [this.errand({ kind: "inquest" as const, origin: suspect.origin, steps: suspect.steps }), ticks];
  }
}
