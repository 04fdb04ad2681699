import type { Commit, DeckEffects, Happening, Payment } from "@amberdeck/runtime";
import { detached } from "@amberdeck/runtime/text";
import { Tail } from "./tail.ts";

/** The one limit on a log, wherever it is kept or shown. */
export const KEPT_LINES = 10_000;
const KEPT_LINE_LENGTH = 4096;
const KEPT_OUTCOMES = 10_000;
const KEPT_HAPPENINGS = 200;

function shortened(line: string): string {
  return line.length > KEPT_LINE_LENGTH ? `${detached(line, 0, KEPT_LINE_LENGTH)}…` : line;
}

/** A log that keeps as many lines as any part of Amberdeck shows. */
export function emptyLog<Line>(): Tail<Line> {
  return new Tail(KEPT_LINES);
}

/** What a run has printed, committed and cost so far. */
export class Journal {
  log = emptyLog<string>();
  outcomes = new Tail<Commit>(KEPT_OUTCOMES);
  payments = new Tail<Payment>(KEPT_HAPPENINGS);
  happenings = new Tail<Happening>(KEPT_HAPPENINGS);
  /** Of the ticks after loading in which the cart ran. */
  ticks = 0;
  totalSteps = 0;
  peakSteps = 0;
  /** The `cell-` calls that were dropped for aiming at the chrome or past it. */
  chromeViolations = 0;

  add(lines: readonly string[], { commits, payments, happenings }: DeckEffects): void {
    if (lines.length > 0) this.log = this.log.with(lines.slice(-KEPT_LINES).map(shortened));
    this.outcomes = this.outcomes.with(commits);
    this.payments = this.payments.with(payments);
    this.happenings = this.happenings.with(happenings);
  }

  countTick(steps: number): void {
    this.ticks++;
    this.totalSteps += steps;
    this.peakSteps = Math.max(this.peakSteps, steps);
  }
}
