import type { ArmResults, Game } from "@amberdeck/lab/playtest";
import { type Result, setFor, useLab } from "../store.ts";

const SHOW_EVERY_MS = 300;

/** Puts a result on show as its games come in, a few times a second however fast they come. */
export class Filling {
  private readonly started = performance.now();
  private readonly copies = new Map<ArmResults, { readonly copy: ArmResults; readonly mark: Game | undefined }>();
  private live: readonly ArmResults[] = [];
  private done = 0;
  private timer: number | undefined;
  private shown: Result;

  constructor(
    private result: Result,
    private readonly total: number | undefined,
  ) {
    this.shown = result;
    setFor(result.question, "results", result);
  }

  see(runs: readonly ArmResults[], done: number): void {
    this.live = runs;
    this.done = done;
    this.timer ??= window.setTimeout(() => this.show(), SHOW_EVERY_MS);
  }

  update(change: Partial<Result>): void {
    this.result = { ...this.result, ...change };
  }

  /** Gives the result, unless it has been cleared or replaced meanwhile. */
  end(state: Result["state"]): Result | undefined {
    this.update({ state });
    this.show();
    return this.isOnShow ? this.shown : undefined;
  }

  private get isOnShow(): boolean {
    return useLab.getState().results[this.result.question] === this.shown;
  }

  /** The engine adds to a run in place. The copy stays the same object until more games are in. */
  private copyOf(run: ArmResults): ArmResults {
    const known = this.copies.get(run);
    // When columns are renamed, every game is replaced, the first among them.
    const [mark] = run.games;
    const isSame = known?.copy.games.length === run.games.length && known.copy.problems.length === run.problems.length;
    if (isSame && known.mark === mark) return known.copy;
    const inOrder = <T extends { game: number }>(list: readonly T[]): T[] => list.toSorted((a, b) => a.game - b.game);
    const copy = { ...run, games: inOrder(run.games), problems: inOrder(run.problems) };
    this.copies.set(run, { copy, mark });
    return copy;
  }

  private show(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { question, state } = this.result;
    if (!this.isOnShow) return;
    this.shown = { ...this.result, runs: this.live.map((run) => this.copyOf(run)) };
    const progress = { done: this.done, total: this.total, elapsed: performance.now() - this.started };
    setFor(question, "results", this.shown);
    if (state === "playing") setFor(question, "progress", progress);
  }
}
