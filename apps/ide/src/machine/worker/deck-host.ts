import { CartError, placeText } from "@amberdeck/emulator/cart";
import type { Breakpoint, DebugMove, PixelOrigin, Profile, ValuePath, ValueRows } from "@amberdeck/emulator/debugger";
import { LiveRun, type ReplAnswer } from "@amberdeck/emulator/live";
import type { Check } from "@amberdeck/emulator/replay";
import type { Action, Inspection, Report, RunError, RunSetup } from "@amberdeck/emulator/session";
import { isSearchingBot } from "@amberdeck/emulator/session";
import {
  type Columns,
  type Cost,
  costAt,
  type Mark,
  RunFeed,
  type RunInput,
  replayOf,
  type TickRange,
} from "@amberdeck/emulator/timeline";
import type { DeckKey } from "@amberdeck/runtime/input";
import { SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import type { DeckEdit, DeckState } from "@amberdeck/runtime/state";
import type { FileChanges, InputNews, Update } from "../protocol.ts";
import type { CaptureFormat, CaptureProgress } from "./media.ts";
import { loadSearcher, searcher } from "./searching.ts";
import { NO_CART, ProjectCopy } from "./sources.ts";
import { storeDeck } from "./storing.ts";
import { Updates } from "./updates.ts";

export interface Advance {
  readonly ticks: number;
  /** For the first ticks; any after them take none. */
  readonly actions: readonly (readonly Action[])[];
  readonly held: readonly DeckKey[];
  readonly audible: boolean;
}

const NO_CHANGES: FileChanges = new Map();

/** The deck's side of the worker. The page makes one call at a time. */
export class DeckHost {
  private run = new LiveRun(NO_CART, {});
  private readonly sources = new ProjectCopy();
  private readonly updates = new Updates();
  private readonly feed = new RunFeed();
  private refusal: RunError | null = null;
  /** How to start, while the files make no cart. */
  private unstarted: RunSetup | undefined;

  async start(changes: FileChanges, setup: RunSetup, bot: string | null = null): Promise<Update> {
    const { cart, error = null } = await this.sources.read(changes);
    this.refusal = error;
    this.unstarted = cart ? undefined : setup;
    const run = new LiveRun(cart ?? NO_CART, cart ? setup : {}, { searcher });
    if (isSearchingBot(bot)) await loadSearcher();
    if (bot !== null && !run.session.refusal({ kind: "bot", name: bot })) run.handTo(bot);
    return this.adopt(run);
  }

  async reload(changes: FileChanges, breakpoints: readonly Breakpoint[]): Promise<Update> {
    if (this.unstarted) return this.start(changes, this.unstarted);
    const { cart, error } = await this.sources.read(changes);
    this.refusal = cart ? this.run.reload(cart) : error;
    if (cart) this.setBreakpoints(breakpoints);
    return this.update();
  }

  async replayAgain(): Promise<Update> {
    const { cart, error = null } = await this.sources.read(NO_CHANGES);
    this.refusal = error;
    if (cart) this.run.replayOn(cart);
    return this.update();
  }

  async openReplay(name: string, bytes: Uint8Array, tick: number): Promise<Update & { problem?: string }> {
    const placed = (error: CartError | RunError): Error => new Error(`${placeText(error)}: ${error.message}`);
    const { cart, error } = await this.sources.read(NO_CHANGES);
    if (!cart) throw placed(error);
    const [{ readReplay }] = await Promise.all([import("./tools.ts"), loadSearcher()]);
    try {
      const run = new LiveRun(cart, readReplay(name, bytes), { searcher });
      run.seek(tick);
      this.refusal = null;
      return Object.assign(await this.adopt(run), { problem: run.problem });
    } catch (thrown) {
      throw thrown instanceof CartError ? placed(thrown) : thrown;
    }
  }

  advance({ ticks, actions, held, audible }: Advance, spareFrame?: Uint8Array<ArrayBuffer>): Promise<Update> {
    const sound: Int16Array[] = [];
    this.updates.spareFrame ??= spareFrame;
    for (let i = 0; i < ticks && !this.unstarted; i++) {
      const samples = audible ? new Int16Array(SAMPLES_PER_TICK) : undefined;
      if (!this.run.advance(actions[i] ?? [], held, samples)) break;
      if (samples) sound.push(samples);
    }
    return this.update(sound);
  }

  seek(tick: number): Promise<Update> {
    this.run.seek(tick);
    return this.update();
  }

  seekMark(direction: 1 | -1): Promise<Update> {
    const { tape, cursor } = this.run.timeline;
    return this.seek(tape.nextMarked(cursor, direction) ?? (direction > 0 ? tape.end : 0));
  }

  async handTo(bot: string | null): Promise<Update> {
    if (isSearchingBot(bot)) await loadSearcher();
    this.run.handTo(bot);
    return this.update();
  }

  async evaluate(text: string, frame: number): Promise<Update & { answer: ReplAnswer }> {
    const answer = this.run.evaluate(text, frame);
    return Object.assign(await this.update(), { answer });
  }

  async editDeck(edit: DeckEdit): Promise<Update & { error: RunError | null }> {
    const error = this.run.editDeck(edit);
    return Object.assign(await this.update(), { error });
  }

  deck(): DeckState {
    return this.run.editedDeck;
  }

  setBreakpoints(breakpoints: readonly Breakpoint[]): void {
    this.run.debugger.breakpoints = breakpoints;
  }

  async debug(move: DebugMove): Promise<Update & { moved: boolean }> {
    const moved = this.run.debugger.move(move);
    return Object.assign(await this.update(), { moved });
  }

  /** A replay holds input alone. This tells whether that gives the run as it is at `tick`, with `expected` true. */
  async reproduces(tick: number, expected?: string): Promise<Update & { reproduces: boolean }> {
    const reproduces = this.run.reproduces(tick, expected);
    return Object.assign(await this.update(), { reproduces });
  }

  async replayText(checks: readonly Check[], last?: number): Promise<string> {
    const { writeReplay } = await import("./tools.ts");
    return writeReplay(replayOf(this.run.timeline, checks, last));
  }

  async recordingText({ setup, ticks, end }: Required<InputNews>): Promise<string> {
    const { ReplayRecorder, writeReplay } = await import("./tools.ts");
    const recorder = new ReplayRecorder(setup);
    for (const tick of [...ticks, { tick: end, actions: [] }]) recorder.add(tick);
    return writeReplay(recorder.replay());
  }

  /** Why an `expect` would fail at the cursor, if it would. */
  async objection(code: string): Promise<string | undefined> {
    const { objectionTo } = await import("./tools.ts");
    return objectionTo(this.run.session, code);
  }

  report(): Report {
    const report = this.run.session.report();
    return this.unstarted ? { ...report, error: this.refusal } : report;
  }

  /** Only the fields named are filled in, so that the rest need not cross to the page. */
  inspect(fields: readonly (keyof Inspection)[]): Inspection {
    const all = this.run.session.inspect();
    return Object.fromEntries(fields.map((field) => [field, all[field]])) as unknown as Inspection;
  }

  async values(path: ValuePath, most: number): Promise<ValueRows> {
    const { valueRows } = await import("./tools.ts");
    return valueRows(this.run, path, most);
  }

  columns(from: number, span: number, count: number): Columns {
    return this.run.timeline.tape.columns(from, span, count);
  }

  marksAt(tick: number): Mark[] {
    return this.run.timeline.tape.marksAt(tick);
  }

  cost(): Cost {
    return costAt(this.run.timeline);
  }

  runInput(afresh: boolean): RunInput {
    return this.feed.next(this.run.timeline, afresh);
  }

  async profile(range: TickRange | null): Promise<Profile> {
    const { profile, recentWork } = await import("./tools.ts");
    return profile(this.run.timeline, range ?? recentWork(this.run.timeline));
  }

  async drawnBy(x: number, y: number): Promise<PixelOrigin | undefined> {
    const { drawnBy } = await import("./tools.ts");
    return drawnBy(this.run, x, y);
  }

  async png(): Promise<Uint8Array> {
    const { framePng } = await import("./media.ts");
    return framePng(this.run.session.display.frame.packed());
  }

  async capture(format: CaptureFormat, range: TickRange, goesOn: CaptureProgress): Promise<Uint8Array | undefined> {
    const { capture } = await import("./media.ts");
    return capture(this.run.timeline, format, range, goesOn);
  }

  private adopt(run: LiveRun): Promise<Update> {
    run.debugger.breakpoints = this.run.debugger.breakpoints;
    this.run = run;
    if (!run.onCopy) run.debugger.watchLoading();
    return this.update();
  }

  private async update(sound?: readonly Int16Array[]): Promise<Update> {
    const storing = await storeDeck(this.run);
    return Object.assign(this.updates.of(this.run, this.refusal, sound), { storing });
  }
}
