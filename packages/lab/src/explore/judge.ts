import { costOfSteps } from "@amberdeck/emulator/search";
import type { Session, TickEffects } from "@amberdeck/emulator/session";
import type { Commit } from "@amberdeck/runtime";
import { figureIn, type Game, isWon, Referee } from "../playtest/index.ts";
import type { Find } from "./find.ts";
import {
  commitTargets,
  errorTarget,
  findKey,
  goalTarget,
  reachedTarget,
  surfaceTarget,
  type Target,
} from "./targets.ts";

/** How far a line of play has come. It is a value, so that a copy of a judge costs little. */
interface Progress {
  readonly gamesEnded: number;
  /** The schemas that have had an outcome. */
  readonly committed: readonly string[];
  /** The keys of the targets that have been shown. */
  readonly shown: ReadonlySet<string>;
}

const AT_THE_START: Progress = { gamesEnded: 0, committed: [], shown: new Set() };

/** Watches the ticks of one line of play, and names each target the first time that it shows. */
export class Judge {
  /** The last game that it saw end was won. */
  hasWon = false;
  /** The ticks that the Lisp of the finds counted as in the last tick, and the text and error of each that raised one. */
  cost = 0;
  raised: (readonly [find: string, message: string])[] = [];

  constructor(
    private readonly session: Session,
    private readonly finds: readonly Find[],
    private referee = new Referee(session, session.setup.surface?.name),
    private progress = AT_THE_START,
  ) {}

  /** Call it before each tick of an opening: only the game that is under way at its end is judged. */
  forget(): void {
    this.progress = AT_THE_START;
  }

  copy(): Judge {
    return new Judge(this.session, this.finds, this.referee.copy(), this.progress);
  }

  /** Call it straight after each tick. Adds what the tick showed to `shown`, and gives whether it ended a game. */
  see(effects: TickEffects, shown: Target[]): boolean {
    const { session, referee } = this;
    this.cost = 0;
    if (this.raised.length > 0) this.raised = [];
    if (effects.error) {
      shown.push(errorTarget(effects.error));
      return true;
    }
    referee.see(effects);
    if (effects.happenings.length + effects.commits.length > 0) this.seeHappenings(effects, shown);
    for (const find of this.finds) {
      if (find.kind !== "lisp" || this.progress.shown.has(find.target.key)) continue;
      const seen = session.peek(find.code, (value) => value !== null);
      this.cost += costOfSteps(session.machines[0].steps.used);
      if (seen.error) this.raised.push([find.code, seen.error.message]);
      else if (seen.value) this.show(find.target, shown);
    }
    if (referee.ending === null) return false;
    const game = referee.result(0);
    this.hasWon = isWon(game);
    if (this.progress.gamesEnded === 0) this.seeResult(game, shown);
    this.progress = { ...this.progress, gamesEnded: this.progress.gamesEnded + 1 };
    this.referee = new Referee(session, session.setup.surface?.name);
    return true;
  }

  private show(target: Target, shown: Target[]): void {
    if (this.progress.shown.has(target.key)) return;
    this.progress = { ...this.progress, shown: new Set(this.progress.shown).add(target.key) };
    shown.push(target);
    if (target.kind !== "reached" || (this.progress.gamesEnded > 0 && !target.name.startsWith("surface."))) return;
    for (const find of this.finds) if (find.target.key === findKey(target.name)) this.show(find.target, shown);
  }

  private seeHappenings({ happenings, commits }: TickEffects, shown: Target[]): void {
    for (const commit of commits) this.seeCommit(commit, shown);
    for (const { kind, name, detail } of happenings) {
      if (kind === "push") this.show(surfaceTarget(name), shown);
      else if (kind === "goal") this.show(goalTarget(name, detail), shown);
      else if (kind === "mission" && detail !== "started") this.seeMissionEnd(name, detail, shown);
      else if (kind === "mission") {
        const started = this.session.inspect().missionRuns.find((run) => run.name === name);
        for (const goal of started?.goals ?? []) this.show(goalTarget(goal.name, goal.state), shown);
      }
    }
  }

  /** Only the mission of the cart that starts the run is the game's. That of another has its cart's prefix. */
  private seeMissionEnd(name: string, result: string, shown: Target[]): void {
    const owner = this.session.catalogue().carts.find(({ prefix }) => prefix && name.startsWith(`${prefix}/`));
    if ((owner?.prefix ?? "") === (this.session.scenario?.prefix ?? ""))
      this.show(reachedTarget(`mission.${result}`), shown);
  }

  /** A figure is found in the first outcome of its schema, and in any outcome of the first game. */
  private seeCommit(commit: Commit, shown: Target[]): void {
    const { session, finds } = this;
    const { gamesEnded, committed } = this.progress;
    const isFirst = !committed.includes(commit.schema);
    if (isFirst) this.progress = { ...this.progress, committed: [...committed, commit.schema] };
    for (const target of commitTargets(commit)) this.show(target, shown);
    if (!(isFirst || gamesEnded === 0) || !finds.some(({ kind }) => kind === "figure")) return;
    const schema = session.catalogue().schemas.find(({ name }) => name === commit.schema);
    const values = Object.fromEntries(Object.entries(commit.value).map(([name, value]) => [`fields.${name}`, value]));
    const game: Game = { game: 0, seed: 0, ending: "finished", schema, values };
    for (const find of finds) {
      if (find.kind === "figure" && find.inAnyOutcome && figureIn([game], find.figure) === 1)
        this.show(find.target, shown);
    }
  }

  private seeResult(game: Game, shown: Target[]): void {
    for (const find of this.finds) {
      if (find.kind === "win" ? this.hasWon : find.kind === "figure" && figureIn([game], find.figure) === 1)
        this.show(find.target, shown);
    }
  }
}
