import {
  awaitsOtherOutcome,
  costOfTick,
  inputsIn,
  type Moment,
  type Player,
  type Step,
} from "@amberdeck/emulator/search";
import type { Session, TickEffects } from "@amberdeck/emulator/session";
import { DrawingRation } from "./drawing.ts";
import type { Find } from "./find.ts";
import { Judge } from "./judge.ts";
import { joined } from "./played.ts";
import { errorTarget, type Target } from "./targets.ts";

/** The steps that led to a moment, last first. Moments share what they have in common. */
export interface Footprints {
  readonly before: Footprints | undefined;
  readonly step: Step;
  readonly inputs: number;
  readonly ticks: number;
}

export function stepsOf(trail: Footprints | undefined): Step[] {
  const steps: Step[] = [];
  for (let at = trail; at; at = at.before) steps.push(at.step);
  return joined(steps.reverse());
}

/** A phase begins where a surface is pushed as a mission starts, or upon an outcome. */
function phaseBegunBy({ happenings, commits }: TickEffects): string | undefined {
  const pushed = happenings.findLast(({ kind }) => kind === "push");
  const cause = happenings.find(({ kind }) => kind === "mission")?.name ?? commits.at(-1)?.schema;
  return pushed && cause && `${cause} ${pushed.name}`;
}

/** A checkpoint, or the outcome of a menu, brings a game no nearer to the outcome that it is played for. */
function isProgress(session: Session, { commits, happenings }: TickEffects): boolean {
  if (happenings.some(({ kind }) => kind === "goal" || (kind === "push" && commits.length > 0))) return true;
  return commits.some(({ schema }) => !awaitsOtherOutcome(session, schema));
}

export interface TrailMoment extends Moment {
  readonly trail: Footprints | undefined;
}

/** A session under search: it keeps the budget and the trail, and tells of each target that a tick shows. */
export class Playthrough implements Player<TrailMoment> {
  spent = 0;
  budget = 0;
  /** From the origin, which is the end of the opening. */
  trail: Footprints | undefined;
  /** A line of play goes no further than this tick. */
  lastTick = Number.POSITIVE_INFINITY;
  /** What the last step showed, up to the tick in which it stopped. */
  shown: Target[] = [];
  /** The last step ended a game. */
  hasEnded = false;
  /** The last step made an outcome that the game was played for, or moved a goal. */
  hasProgressed = false;
  /** Names the phase of a game that the last step began, if it began one. */
  newPhase: string | undefined;
  /** Called after each step that showed a target or ended a game. */
  onShown: (() => void) | undefined;
  /** What tick 0 showed, or the last tick of the opening. */
  readonly shownAtOrigin: readonly Target[];
  readonly origin: TrailMoment;
  /** The first error that the Lisp of each find has raised, by the find's text. */
  findErrors: Record<string, string> = {};
  private judge: Judge;
  private ration: DrawingRation | undefined;

  /** `session` has just been started, and `first` is its tick 0. */
  constructor(
    readonly session: Session,
    first: TickEffects,
    opening: readonly Step[],
    finds: readonly Find[],
  ) {
    this.judge = new Judge(session, finds);
    this.judge.see(first, this.shown);
    for (const { actions, ticks } of opening) {
      for (let tick = 0; tick < ticks && !session.error; tick++) {
        this.shown = [];
        this.judge.forget();
        this.judge.see(session.tick(tick === 0 ? actions : undefined), this.shown);
      }
    }
    this.shownAtOrigin = this.shown;
    this.origin = this.save();
  }

  get isDone(): boolean {
    return this.spent >= this.budget;
  }

  get hasLost(): boolean {
    return this.hasEnded && !this.judge.hasWon && !this.session.error;
  }

  /** It has left drawing out of some ticks, and has since seen that drawing changes the game. */
  get isInDoubt(): boolean {
    return this.ration?.matters ?? false;
  }

  /** Goes back to the origin, with a new budget and nobody listening. */
  begin(budget: number, drawing: "always" | "sometimes" | "never"): void {
    this.origin.restore();
    this.ration = drawing === "sometimes" ? new DrawingRation(this.session) : undefined;
    this.session.deck.chassis.skipsDrawing = drawing === "never";
    this.spent = 0;
    this.budget = budget;
    this.lastTick = Number.POSITIVE_INFINITY;
    this.onShown = undefined;
  }

  step(step: Step): boolean {
    const { session, judge } = this;
    this.shown = [];
    this.hasEnded = this.hasProgressed = false;
    this.newPhase = undefined;
    let ticks = 0;
    while (ticks < step.ticks && !this.isDone && !session.error && session.ticks < this.lastTick) {
      const actions = ticks === 0 ? step.actions : undefined;
      const effects = this.ration ? this.ration.tick(actions) : session.tick(actions);
      ticks++;
      this.hasEnded = judge.see(effects, this.shown);
      this.spent += costOfTick(effects) + judge.cost;
      for (const [find, message] of judge.raised) this.findErrors[find] ??= message;
      this.hasProgressed ||= isProgress(session, effects);
      if (this.shown.length > 0 && !this.hasEnded) this.newPhase = phaseBegunBy(effects);
      if (this.hasEnded || this.shown.length > 0) break;
    }
    if (ticks === 0) {
      // Even a step that cannot be taken costs a tick, so that no search can go round for ever.
      this.spent++;
      return false;
    }
    this.extend(ticks === step.ticks ? step : { actions: step.actions, ticks });
    if (this.hasEnded || this.shown.length > 0) this.onShown?.();
    if (this.hasEnded || this.isDone) return false;
    return ticks === step.ticks || this.finish(step.ticks - ticks);
  }

  /** Plays steps to their end, through the ends of games. Gives false if an error or the budget stopped it. */
  follow(steps: readonly Step[]): boolean {
    for (const step of steps) {
      const end = this.session.ticks + step.ticks;
      for (let rest = step; !this.step(rest); rest = { actions: [], ticks: end - this.session.ticks }) {
        if (!this.hasEnded || this.session.error || this.isDone) return false;
        if (this.session.ticks === end) break;
      }
    }
    return true;
  }

  /** Makes sure that the state in hand has been drawn, and tells of any error in that. */
  catchUpDrawing(): void {
    const error = this.ration?.catchUp();
    if (!error) return;
    this.shown = [errorTarget(error)];
    this.onShown?.();
  }

  save(): TrailMoment {
    const { trail } = this;
    const [snapshot, judge] = [this.session.snapshot(), this.judge.copy()];
    return {
      trail,
      restore: () => {
        snapshot.restore();
        this.judge = judge.copy();
        this.trail = trail;
      },
      release: () => snapshot.release(),
    };
  }

  /** Runs the rest of a step that was broken off to tell of a target. */
  private finish(ticks: number): boolean {
    const { hasProgressed } = this;
    const goesOn = this.step({ actions: [], ticks });
    this.hasProgressed ||= hasProgressed;
    return goesOn;
  }

  private extend(step: Step): void {
    const before = this.trail;
    const inputs = (before?.inputs ?? 0) + inputsIn([step]);
    this.trail = { before, step, inputs, ticks: (before?.ticks ?? 0) + step.ticks };
  }
}
