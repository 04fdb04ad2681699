import { isDeepStrictEqual } from "node:util";
import { startOf } from "@amberdeck/emulator/cart";
import { Gauge } from "@amberdeck/emulator/fit";
import { readReplay, replaySteps } from "@amberdeck/emulator/replay";
import { DEFAULT_SEED, type RunSetup, Session, type TickEffects } from "@amberdeck/emulator/session";
import { Referee, USUAL_MAX_TICKS } from "@amberdeck/lab/playtest";
import { type DiskCart, withCartErrors } from "../../disk/cart.ts";
import { startSession } from "../../playing/setup.ts";
import type { Placed } from "../../terminal/excerpt.ts";
import { startProgress } from "../../terminal/progress.ts";
import type { SizeOptions } from "./command.ts";

/** A cart with no replays is left to itself for a second. */
const IDLE_TICKS = 20;

/** Something that cut a run short, so that the readings may be too low. */
interface Problem extends Placed {
  readonly run: string;
}

function resultOf(session: Session): unknown {
  return [session.top, session.deckState, session.metrics()];
}

/** An ordinary session plays each run, with its bots and its checks, and the gauge follows it on the same input. */
export class Survey {
  readonly gauge: Gauge;
  readonly problems: Problem[] = [];
  /** The files that a problem may be in. */
  readonly files: Map<string, Uint8Array>;

  constructor(private readonly opened: DiskCart) {
    this.gauge = new Gauge(opened.cart);
    this.files = new Map(opened.files);
  }

  async replay(name: string, bytes: Uint8Array): Promise<void> {
    this.files.set(name, bytes);
    const replay = await withCartErrors(this.files, () => readReplay(name, bytes));
    // Whether its checks hold is for `amberdeck test` to say.
    const lines = replay.lines.map((line) => ({ ...line, checks: [] }));
    const session = this.sessionFor(replay.setup);
    startSession(session);
    this.follow(name, session, (tick) => {
      for (const step of replaySteps(session, { ...replay, lines })) {
        if (step.kind === "tick") tick(session.tick(step.actions));
        if (step.kind === "failure")
          this.problems.push({ ...(step.place ?? startOf(name)), message: step.message, run: name });
      }
    });
  }

  idle(setup: RunSetup): void {
    const session = this.sessionFor(setup);
    startSession(session);
    this.follow("a run with no input", session, (tick) => {
      while (session.ticks < IDLE_TICKS && !session.error) tick(session.tick());
    });
  }

  async games(setup: RunSetup, { games = 1, bot = "random", maxTicks = USUAL_MAX_TICKS }: SizeOptions): Promise<void> {
    const bots = bot.split(",").map((name) => name.trim());
    const sessions = bots.map((name) => this.sessionFor(setup, name));
    for (const session of sessions) startSession(session);
    const progress = await startProgress(games, "games");
    for (let game = 0; game < games; game++) {
      const session = sessions[game % bots.length];
      const seed = ((setup.seed ?? DEFAULT_SEED) + game) | 0;
      const first = session.startOver(seed);
      const referee = new Referee(session, setup.surface?.name);
      referee.see(first);
      this.follow(`${bots[game % bots.length]}'s game with seed ${seed}`, session, (tick) => {
        while (referee.ending === null && session.ticks < maxTicks) referee.see(tick(session.tick()));
      });
      progress.update(game + 1);
    }
    progress.clear();
  }

  private sessionFor(setup: RunSetup, bot?: string): Session {
    return new Session(this.opened.cart, { ...setup, bot, painting: false });
  }

  /** `play` runs the session on from tick 0, and hands each tick's effects to the function that it is given. */
  private follow(run: string, session: Session, play: (tick: (effects: TickEffects) => TickEffects) => void): void {
    const measured = this.gauge.start(run, session.setup);
    play((effects) => {
      measured.tick(effects.actions);
      return effects;
    });
    const error = session.error ?? measured.session.error;
    if (error) this.problems.push({ ...error, run });
    else if (!isDeepStrictEqual(resultOf(session), resultOf(measured.session))) {
      const message = "the game went another way on the model of the deck, so the readings may be wrong";
      this.problems.push({ ...startOf(this.opened.cart.sources[0].path), message, run });
    }
  }
}
