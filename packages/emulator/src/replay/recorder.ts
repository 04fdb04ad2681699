import type { Action, RunSetup } from "../session/index.ts";
import type { Check, Replay, ReplayLine } from "./replay.ts";

/** Makes a replay of a run, from what its ticks took. Give it the ticks in order. */
export class ReplayRecorder {
  private readonly lines: ReplayLine[] = [];
  private written = 0;
  private last = 0;

  constructor(private readonly setup: RunSetup) {}

  get hasInput(): boolean {
    return this.lines.some(({ actions }) => actions.length > 0);
  }

  add(
    { tick, actions }: { readonly tick: number; readonly actions: readonly Action[] },
    checks: readonly Check[] = [],
  ): void {
    this.last = tick;
    if (actions.length + checks.length === 0) return;
    this.lines.push({ when: { kind: "at", tick }, actions, checks });
    this.written = tick;
  }

  /** It runs to the last tick given, even if that took nothing. */
  replay(): Replay {
    const end: ReplayLine = { when: { kind: "at", tick: this.last }, actions: [], checks: [] };
    return { setup: this.setup, lines: this.last > this.written ? [...this.lines, end] : [...this.lines] };
  }
}
