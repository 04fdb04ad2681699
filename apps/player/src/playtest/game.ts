import type { Cart } from "@amberdeck/emulator/cart";
import {
  type PersonsGame,
  type PinnedComment,
  ReplayRecorder,
  readReplay,
  replaySteps,
  type Thought,
  writeReplay,
} from "@amberdeck/emulator/replay";
import { type Action, Session, type TickEffects } from "@amberdeck/emulator/session";
import { isWon, Referee } from "@amberdeck/lab/playtest";
import { DECK_KEYS } from "@amberdeck/runtime/input";
import { TICK_MS, TICKS_A_SECOND } from "@amberdeck/runtime/pace";
import type { PageRun } from "../run.ts";
import type { Start } from "../starts.ts";

/** One game of a playtest. It starts on a new deck and ends by the lab's own referee, just as a bot's game does. */
export class PlaytestGame implements PageRun {
  readonly session: Session;
  private readonly recorder: ReplayRecorder;
  private readonly referee: Referee;
  private readonly thinking: Thought[] = [];
  private readonly comments: PinnedComment[] = [];
  private gaveUp = false;
  /** The last tick of the recording. */
  private recorded = 0;
  private pausedMs = 0;
  private ticksOver = 0;
  /** What has become of EVAL since the game was over for long enough. */
  private evalAfterwards: "down" | "up" | undefined;
  /** The releases of the keys that were down when the page was left. */
  private letGo: Action[] = [];

  constructor(
    cart: Cart,
    private readonly start: Start,
  ) {
    this.session = new Session(cart, start);
    this.recorder = new ReplayRecorder(this.session.setup);
    const first = this.session.start();
    this.referee = new Referee(this.session, undefined);
    this.note(first);
  }

  /** The game as it stood when `kept` was written. */
  static resumed(cart: Cart, kept: PersonsGame): PlaytestGame {
    const game = new PlaytestGame(cart, { scenario: kept.scenario ?? undefined, seed: kept.seed });
    const { session } = game;
    for (const step of replaySteps(session, readReplay("the kept game", new TextEncoder().encode(kept.replay)))) {
      if (step.kind === "tick") game.note(session.tick(step.actions));
    }
    for (const thought of kept.thinking) game.thinking.push(thought);
    for (const comment of kept.comments) game.comments.push(comment);
    game.gaveUp = kept.gaveUp;
    game.letGo = DECK_KEYS.filter((key) => session.isKeyDown(key)).map((key) => ({ kind: "up", key }));
    return game;
  }

  get isOver(): boolean {
    return this.gaveUp || this.referee.ending !== null;
  }

  /** A game that was only looked at says nothing about the cart, and is left out of the file. */
  get isBegun(): boolean {
    return this.isOver || this.comments.length > 0 || this.recorder.hasInput;
  }

  /** The player has pressed EVAL after the game, as the outcome's screen invites. */
  get wantsAnother(): boolean {
    return this.evalAfterwards === "up";
  }

  tick(actions: readonly Action[], samples: Int16Array | undefined): void {
    if (this.isOver) this.linger(actions, samples);
    else this.play(actions, samples);
  }

  /** Counts time in which the player looked at the paused game towards the next move. */
  ponder(ms: number): void {
    this.pausedMs += ms;
  }

  /** Pins a comment to the present tick, or after the game to its last. */
  comment(text: string): void {
    this.comments.push({ tick: this.recorded, text });
  }

  giveUp(): void {
    this.gaveUp = true;
  }

  replay(): string {
    return writeReplay(this.recorder.replay());
  }

  record(): PersonsGame {
    const { start, referee, gaveUp, thinking, comments } = this;
    const { scenario = null, seed } = start;
    const won = referee.ending === null ? undefined : isWon(referee.result(0));
    return { scenario, seed, replay: this.replay(), gaveUp, won, thinking, comments };
  }

  private play(actions: readonly Action[], samples: Int16Array | undefined): void {
    this.note(this.session.tick([...this.letGo.splice(0), ...actions], samples));
    if (!actions.some(({ kind }) => kind === "down")) return;
    const ticks = this.recorded - (this.thinking.at(-1)?.tick ?? 0);
    this.thinking.push({ tick: this.recorded, ms: ticks * TICK_MS + this.pausedMs });
    this.pausedMs = 0;
  }

  /** The transition to the outcome plays out, unrecorded. Keys of the first second were still meant for the game. */
  private linger(actions: readonly Action[], samples: Int16Array | undefined): void {
    if (this.session.top.isReady) samples?.fill(0);
    else this.session.tick([], samples);
    if (++this.ticksOver <= TICKS_A_SECOND) return;
    for (const action of actions) {
      if (action.kind === "down" && action.key === "EVAL") this.evalAfterwards = "down";
      if (action.kind === "up" && action.key === "EVAL") this.evalAfterwards &&= "up";
    }
  }

  private note(effects: TickEffects): void {
    this.recorder.add(effects);
    this.referee.see(effects);
    this.recorded = effects.tick;
  }
}
