import type { RunError, Session, TickEffects } from "@amberdeck/emulator/session";
import type { Commit } from "@amberdeck/runtime";
import { cartState, type FieldValue } from "@amberdeck/runtime/state";

export type Ending = "finished" | "cancelled" | "timeout" | "error";

/** One game's results. */
export interface Game {
  /** From 0. */
  readonly game: number;
  readonly seed: number;
  readonly ending: Ending;
  /** By column: `fields.NAME`, `mission`, `goals.NAME`, `metrics.NAME`, `credits` (what it earned) and `ticks`. */
  readonly values: Readonly<Record<string, FieldValue>>;
  readonly error?: RunError;
  /** Its file, if it is a recording. */
  readonly file?: string;
}

/** Watches the ticks of one game for its end, and gathers what came of it. */
export class Referee {
  ending: Ending | null = null;
  private readonly values: Record<string, FieldValue> = {};
  private readonly startingCredits: number;
  private readonly hasMissions: boolean;

  /** Make it after tick 0, and show it that tick too. With a `surface`, the game is that surface's. */
  constructor(
    private readonly session: Session,
    private readonly surface: string | undefined,
  ) {
    this.startingCredits = session.options.deck?.credits ?? 0;
    this.hasMissions = session.hasMissions;
  }

  see({ commits, happenings, error }: TickEffects): void {
    if (error) this.ending = "error";
    else if (happenings.length === 0) return;
    else if (this.surface !== undefined) this.watchSurface(commits, happenings);
    else if (this.hasMissions) this.watchMission(commits, happenings);
    else if (commits.length > 0) this.finish(commits[0]);
    if (this.session.isBackAtRoot) this.ending ??= "cancelled";
  }

  /** A game that has not ended by now ran out of time. */
  result(game: number): Game {
    const { session, values } = this;
    for (const [name, value] of Object.entries(session.metrics())) values[`metrics.${name}`] = value;
    values.credits = session.deckState.credits - this.startingCredits;
    values.ticks = session.ticks;
    const result = { game, seed: session.setup.seed ?? 0, ending: this.ending ?? "timeout", values };
    return session.error ? { ...result, error: session.error } : result;
  }

  private keep({ value }: Commit, prefix: string): void {
    for (const name in value) this.values[prefix + name] = value[name];
  }

  private finish(commit: Commit | undefined): void {
    if (commit) this.keep(commit, "fields.");
    this.ending = "finished";
  }

  private watchSurface(commits: readonly Commit[], happenings: TickEffects["happenings"]): void {
    const end = happenings.find(({ kind, name }) => name === this.surface && (kind === "pop" || kind === "cancel"));
    if (end?.kind === "pop") this.finish(commits.find(({ surface }) => surface === this.surface));
    else if (end) this.ending = "cancelled";
  }

  private watchMission(commits: readonly Commit[], happenings: TickEffects["happenings"]): void {
    for (const commit of commits) this.keep(commit, `fields.${commit.schema}.`);
    const end = happenings.find(({ kind, detail }) => kind === "mission" && detail !== "started");
    if (!end) return;
    // The record, and not the running mission: its continuation may have started another.
    const { missions } = cartState(this.session.deckState, this.session.cartKey);
    const record = missions.findLast(({ name, result }) => name === end.name && result === end.detail);
    this.values.mission = end.detail;
    for (const { name, state } of record?.goals ?? []) this.values[`goals.${name}`] = state;
    this.ending = "finished";
  }
}
