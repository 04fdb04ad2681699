import type { Action, TickEffects } from "../session/index.ts";
import { effectMarks, inputMarks, MARK_KINDS, type Mark, type MarkKind } from "./marks.ts";

const NOTHING: readonly Action[] = [];
const NO_BOT: Action = { kind: "bot", name: null };

/** What the system's own part of a tick costs to run again, in the time of so many steps. */
const TICK_WORK = 1000;

/** A stretch of the tape, gathered into columns of equal width. */
export interface Columns {
  /** The columns that hold each kind of mark. */
  readonly marks: Readonly<Record<MarkKind, readonly number[]>>;
  /** The most steps of any tick in each column, and which tick that is. */
  readonly steps: readonly number[];
  readonly peaks: readonly number[];
}

const bit = (kind: MarkKind): number => 1 << MARK_KINDS.indexOf(kind);

/** The record of a run, tick by tick. Ticks past `reached` have their input, and are yet to be run. */
export class Tape {
  private readonly given: (readonly Action[])[] = [NOTHING];
  private readonly taken: (readonly Action[])[] = [NOTHING];
  private readonly marks = new Map<number, readonly Mark[]>();
  private readonly kinds: number[] = [];
  readonly steps: number[] = [];
  readonly redrawn: boolean[] = [];
  /** The ticks whose frame owes nothing to the frames before it. */
  private readonly standsAlone: boolean[] = [];
  /** Summed from the start. */
  private readonly work: number[] = [];
  /** How often recorded ticks have been dropped. */
  cuts = 0;

  get end(): number {
    return this.given.length - 1;
  }

  get reached(): number {
    return this.steps.length - 1;
  }

  append(actions: readonly Action[]): void {
    const kept = actions.length > 0 ? actions : NOTHING;
    this.given.push(kept);
    this.taken.push(kept.some(({ kind }) => kind === "bot") ? kept.filter(({ kind }) => kind !== "bot") : kept);
  }

  /** What to give the session. A bot that played plays again, so that its notes are as they were. */
  actionsFor(tick: number): readonly Action[] {
    return this.given[tick];
  }

  /** What the tick took, with a bot's moves as plain input. */
  inputOf(tick: number): readonly Action[] {
    return this.taken[tick];
  }

  /** Notes what the tick after `reached` did. */
  note(effects: TickEffects, inTransition: boolean): void {
    const tick = this.reached + 1;
    const { actions, steps, work, redrawn } = effects;
    const given = this.given[tick];
    const asGiven = actions.length === given.length && actions.every((action, i) => action === given[i]);
    this.taken[tick] = asGiven ? given : actions.length > 0 ? actions : NOTHING;
    this.steps.push(steps);
    this.redrawn.push(redrawn);
    this.standsAlone.push(redrawn && !inTransition && !effects.error);
    this.work.push((this.work[tick - 1] ?? 0) + work + TICK_WORK);
    this.kinds.push(actions.some(({ kind }) => kind === "down" || kind === "set") ? bit("input") : 0);
    this.addMarks(tick, effectMarks(effects));
  }

  addMarks(tick: number, marks: readonly Mark[]): void {
    if (marks.length === 0) return;
    const others = this.marks.get(tick)?.filter((old) => !marks.some(({ text }) => text === old.text)) ?? [];
    this.marks.set(tick, [...others, ...marks]);
    for (const { kind } of marks) this.kinds[tick] |= bit(kind);
  }

  marksAt(tick: number): Mark[] {
    return [...(this.marks.get(tick) ?? []), ...inputMarks(this.taken[tick] ?? NOTHING)];
  }

  /** The nearest marked tick after `from`, or before it for a direction of -1. */
  nextMarked(from: number, direction: 1 | -1): number | undefined {
    const start = direction > 0 ? from + 1 : Math.min(from - 1, this.reached);
    for (let tick = start; tick >= 0 && tick <= this.reached; tick += direction) if (this.kinds[tick]) return tick;
    return undefined;
  }

  /**
   * The first tick that must be painted on the way from one tick to another; -1 if all must be. A surface keeps its
   * picture when it is covered, so the frame before a push counts as well as the last.
   */
  firstToPaint(from: number, to: number): number {
    let needed = from;
    while (needed < to && !(this.kinds[needed + 1] & bit("surface"))) needed++;
    return needed < 0 ? -1 : this.standsAlone.lastIndexOf(true, needed);
  }

  /** What it costs to run on from one tick to another, in steps. */
  workBetween(from: number, to: number): number {
    return (this.work[to] ?? 0) - (this.work[from] ?? 0);
  }

  /** Forgets what the ticks after `tick` did, and keeps their input. */
  unrunAfter(tick: number): void {
    if (tick >= this.reached) return;
    for (let later = tick + 1; later <= this.reached; later++) {
      this.marks.delete(later);
      this.given[later] = this.taken[later];
    }
    this.given[tick + 1] = [NO_BOT, ...this.taken[tick + 1]];
    for (const list of [this.kinds, this.steps, this.redrawn, this.standsAlone, this.work]) list.length = tick + 1;
  }

  cutAfter(tick: number): void {
    if (tick < this.end) this.cuts++;
    this.unrunAfter(tick);
    this.given.length = tick + 1;
    this.taken.length = tick + 1;
  }

  /** Loading is left out of the steps, since it is not held to a tick's 50 ms. */
  columns(from: number, span: number, count: number): Columns {
    const [kinds, steps, peaks] = [0, 0, 0].map((zero) => new Array<number>(count).fill(zero));
    for (let tick = Math.max(0, from); tick < from + span && tick <= this.reached; tick++) {
      const column = Math.floor(((tick - from) * count) / span);
      kinds[column] |= this.kinds[tick];
      if (tick > 0 && this.steps[tick] > steps[column]) [steps[column], peaks[column]] = [this.steps[tick], tick];
    }
    const marked = (kind: MarkKind): number[] => [...kinds.keys()].filter((column) => kinds[column] & bit(kind));
    const marks = Object.fromEntries(MARK_KINDS.map((kind) => [kind, marked(kind)])) as Record<MarkKind, number[]>;
    return { marks, steps, peaks };
  }
}
