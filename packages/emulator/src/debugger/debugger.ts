import { LispError, type Probe, type Span, type StackFrame, type Value } from "@amberdeck/cart-lisp/language";
import { type Cart, cartsOf } from "../cart/index.ts";
import { type RunError, runError } from "../session/index.ts";
import type { Timeline } from "../timeline/timeline.ts";
import { type Breakpoint, hitFinder } from "./breakpoints.ts";
import { addressed, usedCartOf } from "./carts.ts";
import { type PausePoint, type Visitor, visitPoints, withHooks } from "./points.ts";

const SHOWN_FRAMES = 100;
/** An error's trace is whole for this many calls from the innermost. */
const ERROR_FRAMES = 20;
/** Stepping looks this far into the recording for more code, and then lets it play. */
const TICKS_AHEAD = 200;
/** A search backwards gives up after about this many steps' time. */
const MOST_WORK_BACK = 200_000_000;

export type DebugMove = "continue" | "in" | "over" | "out" | "back" | "back-over" | "back-to-breakpoint";

export interface ActiveCall {
  readonly name: string;
  /** Where it has got to. A core function such as `map` has no place. */
  readonly span: Pick<Span, "file" | "line" | "column" | "endLine" | "endColumn"> | undefined;
}

export interface Stop {
  readonly tick: number;
  /** Of its point in the tick; -1 at an error. */
  readonly index: number;
  readonly reason: "breakpoint" | "step" | "error";
  readonly message: string | undefined;
  /** The used cart whose code it is in, by that cart's own name. */
  readonly cart: string | undefined;
  /** Innermost first. */
  readonly calls: readonly ActiveCall[];
}

export type Seen = { readonly value: Value; readonly error?: undefined } | { readonly error: RunError };

interface Held {
  readonly stop: Stop;
  readonly point: PausePoint;
  readonly frames: readonly StackFrame[];
}

type Wanted = (point: PausePoint) => boolean;

export function callsOf(frames: readonly StackFrame[]): ActiveCall[] {
  return frames.slice(0, SHOWN_FRAMES).map(({ name, span }) => ({ name, span }));
}

function errorStop(error: RunError, tick: number): Stop {
  const calls = error.trace.slice(0, ERROR_FRAMES).map(({ name, file, line = 1, column = 1 }) => {
    const isError = file === error.file && line === error.line && column === error.column;
    const { endLine, endColumn } = isError ? error : { endLine: line, endColumn: column };
    return { name, span: file === undefined ? undefined : { file, line, column, endLine, endColumn } };
  });
  return { tick, index: -1, reason: "error", message: error.message, cart: error.cart, calls };
}

/**
 * Stops a timeline inside a tick, and moves the stop both ways. Nothing is ever suspended: a stop is a trial of the
 * tick after the cursor that was cut short at a point, and any other point is reached by another trial. The tick
 * counts only when the timeline runs it, with no hook, so debugging can change nothing.
 */
export class Debugger {
  breakpoints: readonly Breakpoint[] = [];
  /** It will stop at the next form that runs. */
  armed = false;
  private held: Held | undefined;
  private failure: { readonly error: RunError; readonly frames: readonly StackFrame[] } | undefined;

  constructor(private readonly owner: { readonly timeline: Timeline; readonly written: Cart }) {}

  /** The session is in the middle of the tick after the cursor. */
  get holdsTick(): boolean {
    return this.held !== undefined;
  }

  get stop(): Stop | null {
    const { session, cursor } = this.timeline;
    if (this.held || !session.error) return this.held?.stop ?? null;
    const stop = errorStop(session.error, cursor);
    // An error keeps the places that it was raised with, and an edit that was refused has moved them since.
    const frames = session.cart.sources === this.owner.written.sources ? [] : this.frames();
    return frames.length > 0 ? { ...stop, calls: callsOf(frames) } : stop;
  }

  /** Moves the places of all code to the latest text, which need not load. */
  followText(): void {
    const [{ processor }] = this.timeline.session.machines;
    processor.places.follow(cartsOf(this.owner.written).flatMap(({ sources }) => sources));
    this.failure = undefined;
  }

  /** The calls under way at the stop, with their variables. */
  frames(): readonly StackFrame[] {
    const { error } = this.timeline.session;
    if (this.held || !error) return this.held?.frames ?? [];
    if (this.failure?.error !== error) this.failure = { error, frames: this.revisit((probe) => probe.frames()) ?? [] };
    return this.failure.frames;
  }

  /**
   * Evaluates Lisp at the stop, or at the cursor if there is none, and undoes whatever it did. It runs in the cart that
   * the text names, or else in the one that is stopped, or else in the main cart.
   */
  evaluate(written: string, frame: number): Seen {
    const { session } = this.timeline;
    const { text, prefix, machine } = addressed(session, written);
    const atStop = (probe: Probe): Seen => {
      try {
        // The stop's variables are another cart's, which the named one must not see.
        const isElsewhere = machine && machine.probe !== probe;
        return {
          value: isElsewhere ? machine.probe.evaluate(text, Number.POSITIVE_INFINITY) : probe.evaluate(text, frame),
        };
      } catch (error) {
        if (!(error instanceof LispError)) throw error;
        return { error: { ...runError(error, "<watch>"), trace: [] } };
      }
    };
    const seen = this.stop ? this.revisit(atStop) : undefined;
    if (seen) return seen;
    const peeked = session.peek(text, (value) => value, prefix);
    return peeked.error ? peeked : { value: peeked.value };
  }

  /** Call before each tick is run. Gives true if it stops in that tick, which must then wait. */
  intercept(): boolean {
    if (this.armed || this.breakpoints.length > 0) return this.stopAhead(() => this.armed);
    this.held = undefined;
    return false;
  }

  /** Lets the breakpoints stop a cart that has just been loaded, in its loading. */
  watchLoading(): void {
    if (this.breakpoints.length === 0) return;
    this.timeline.seek(-1);
    if (!this.intercept()) this.timeline.forward();
  }

  /** Leaves the stop, for the end of the tick before it. */
  release(): void {
    this.held = undefined;
    this.armed = false;
    this.timeline.settle();
  }

  /** Gives false if there is nowhere to go. */
  move(move: DebugMove): boolean {
    const depth = this.held?.point.depth ?? Number.POSITIVE_INFINITY;
    switch (move) {
      case "continue":
        this.armed = false;
        if (this.held && !this.intercept()) this.timeline.forward();
        return true;
      case "in":
        return this.stepAhead((point) => point.startsLine);
      case "over":
        return this.stepAhead((point) => point.depth < depth || (point.depth === depth && point.startsLine));
      case "out":
        return this.stepAhead((point) => point.depth < depth);
      case "back":
        return this.stepBack("step", (point) => point.startsLine);
      case "back-over":
        return this.stepBack("step", (point) => point.startsLine && point.depth <= depth);
      case "back-to-breakpoint": {
        const { breakpoints, owner } = this;
        const hitAt = hitFinder(breakpoints, owner.written);
        return (
          breakpoints.length > 0 && this.stepBack("breakpoint", (point, probe) => hitAt(point, probe) !== undefined)
        );
      }
    }
  }

  private get timeline(): Timeline {
    return this.owner.timeline;
  }

  private trial(visit: Visitor): boolean {
    return visitPoints(this.timeline.session, () => this.timeline.trial(), visit);
  }

  /** Stops at the first point after the present one that is wanted or has a breakpoint, if this tick has one. */
  private stopAhead(wanted: Wanted): boolean {
    const hitAt = hitFinder(this.breakpoints, this.owner.written);
    const after = this.held?.point.index ?? -1;
    let found: Pick<Stop, "index" | "reason" | "message"> | undefined;
    this.held = undefined;
    this.trial((point, probe) => {
      if (point.index <= after) return false;
      const hit = hitAt(point, probe);
      if (!hit && !wanted(point)) return false;
      found = { index: point.index, reason: hit ? "breakpoint" : "step", message: hit?.problem };
      return true;
    });
    if (found) this.hold(found);
    return this.holdsTick;
  }

  /** Runs to a point with no condition evaluated on the way, and stays there. */
  private hold(where: Pick<Stop, "index" | "reason" | "message">): void {
    const { session, cursor } = this.timeline;
    const { deck } = session;
    let drawingCells = false;
    this.armed = false;
    this.trial((point, probe) => {
      if (point.index < where.index) return false;
      const frames = probe.frames();
      const cart = usedCartOf(session, probe);
      this.held = { point, frames, stop: { ...where, tick: cursor + 1, cart, calls: callsOf(frames) } };
      drawingCells = deck.chassis.activity === "draw" && deck.router.top.def.kind === "mode";
      return true;
    });
    // A mode surface's cells reach the pixels only when `on-draw` returns.
    if (drawingCells) deck.screen.showCells();
  }

  private stepAhead(wanted: Wanted): boolean {
    const { timeline } = this;
    if (this.held) {
      if (this.stopAhead(wanted)) return true;
      timeline.forward();
    } else if (timeline.session.error) {
      return false;
    }
    const last = Math.min(timeline.tape.end, timeline.cursor + TICKS_AHEAD);
    while (timeline.cursor < last && !timeline.session.error) {
      if (this.stopAhead(() => true)) return true;
      timeline.forward();
    }
    this.armed = !timeline.session.error;
    return true;
  }

  private stepBack(reason: Stop["reason"], wanted: Visitor): boolean {
    const found = this.timeline.excursion(() => this.searchBack(wanted));
    if (!found) return false;
    this.held = undefined;
    this.timeline.seek(found.tick - 1);
    this.hold({ index: found.index, reason, message: undefined });
    return true;
  }

  /** Ticks only run forwards, so the past is searched in stretches that double, each from its start. */
  private searchBack(wanted: Visitor): Pick<Stop, "tick" | "index"> | undefined {
    const { timeline, held } = this;
    const { session, tape } = timeline;
    let found: Pick<Stop, "tick" | "index"> | undefined;
    const noting = (tick: number, before: number): Visitor => {
      return (point, probe) => {
        if (point.index >= before) return true;
        if (wanted(point, probe)) found = { tick, index: point.index };
        return false;
      };
    };
    const latest = timeline.cursor;
    if (held) this.trial(noting(latest + 1, held.point.index));
    for (let to = latest, length = 1; !found && to > timeline.first; to -= length, length *= 2) {
      if (tape.workBetween(to, latest) > MOST_WORK_BACK) break;
      timeline.seek(to - length);
      for (let tick = timeline.cursor + 1; tick <= to; tick++) {
        visitPoints(session, () => timeline.forward(), noting(tick, Number.POSITIVE_INFINITY));
      }
    }
    return found;
  }

  /** Runs to the stop again, to look round there, and then puts everything back. */
  private revisit<T>(look: (probe: Probe) => T): T | undefined {
    const { timeline, held } = this;
    let seen: T | undefined;
    timeline.excursion(() => {
      if (held) {
        this.trial((point, probe) => {
          if (point.index === held.point.index) seen = look(probe);
          return point.index === held.point.index;
        });
      } else if (timeline.cursor > timeline.first) {
        timeline.seek(timeline.cursor - 1);
        const onError = (probe: Probe): void => {
          seen ??= look(probe);
        };
        withHooks(timeline.session, { onError }, () => timeline.trial());
      }
    });
    return seen;
  }
}
