import { isDeepStrictEqual } from "node:util";
import { type Cart, CartError, startOf } from "@amberdeck/emulator/cart";
import { type CartFit, Gauge } from "@amberdeck/emulator/fit";
import { searcher } from "@amberdeck/emulator/players";
import { type Replay, replaySteps } from "@amberdeck/emulator/replay";
import { DEFAULT_SEED, type RunSetup, Session, SetupError, type TickEffects } from "@amberdeck/emulator/session";
import { Referee } from "@amberdeck/lab/playtest";
import type { Placed } from "../../terminal/excerpt.ts";

/** A cart with no replays is left to itself for a second. */
const IDLE_TICKS = 20;

/** Something that cut a run short, so that the readings may be too low. */
export interface Shortfall extends Placed {
  readonly run: string;
}

export interface Measurement {
  /** The peaks of this run and of all that the measurer has played before it. */
  readonly carts: readonly CartFit[];
  readonly shortfall: Shortfall | undefined;
}

export interface GamePlan {
  readonly setup: RunSetup;
  /** They take turns. */
  readonly bots: readonly string[];
  readonly think?: number;
  readonly maxTicks: number;
}

/** Runs a session on from tick 0, and hands each tick's effects to `follow`. Gives why it stopped early, if it did. */
type Player = (follow: (effects: TickEffects) => TickEffects) => Placed | undefined;

function resultOf(session: Session): unknown {
  return [session.top, session.deckState, session.metrics()];
}

/** An ordinary session plays each run, with its bots and its `until`s, and a gauge follows it on the same input. */
export class Measurer {
  private readonly gauge: Gauge;
  /** By bot. They are kept from game to game, so one measurer serves one plan. */
  private readonly sessions = new Map<string, Session>();

  constructor(private readonly cart: Cart) {
    this.gauge = new Gauge(cart);
  }

  /** Throws a `CartError` if the replay's header names what the cart does not have. */
  replay(name: string, replay: Replay): Measurement {
    let session: Session;
    try {
      session = this.started(replay.setup);
    } catch (error) {
      throw error instanceof SetupError ? new CartError(error.message, replay.place ?? name) : error;
    }
    // Whether its checks hold is for `amberdeck test` to say.
    const lines = replay.lines.map((line) => ({ ...line, checks: [] }));
    return this.measure(name, session, (follow) => {
      for (const step of replaySteps(session, { ...replay, lines })) {
        if (step.kind === "tick") follow(session.tick(step.actions));
        if (step.kind === "failure") return { ...(step.place ?? startOf(name)), message: step.message };
      }
      return undefined;
    });
  }

  idle(setup: RunSetup): Measurement {
    const session = this.started(setup);
    return this.measure("a run with no input", session, (follow) => {
      while (session.ticks < IDLE_TICKS && !session.error) follow(session.tick());
      return undefined;
    });
  }

  /** Games count from 0. */
  game({ setup, bots, think, maxTicks }: GamePlan, game: number): Measurement {
    const bot = bots[game % bots.length];
    const session = this.sessions.get(bot) ?? this.started(setup, bot, think);
    this.sessions.set(bot, session);
    const seed = ((setup.seed ?? DEFAULT_SEED) + game) | 0;
    const first = session.startOver(seed);
    const referee = new Referee(session, setup.surface?.name);
    referee.see(first);
    return this.measure(`${bot}'s game with seed ${seed}`, session, (follow) => {
      while (referee.ending === null && session.ticks < maxTicks) referee.see(follow(session.tick()));
      return undefined;
    });
  }

  private started(setup: RunSetup, bot?: string, think?: number): Session {
    const session = new Session(this.cart, { ...setup, bot, think, searcher, painting: false });
    session.start();
    return session;
  }

  private measure(run: string, session: Session, play: Player): Measurement {
    const measured = this.gauge.start(run, session.setup);
    const stop = play((effects) => {
      measured.tick(effects.actions);
      return effects;
    });
    const problem = session.error ?? measured.session.error ?? stop ?? this.parting(session, measured.session);
    return { carts: this.gauge.carts(), shortfall: problem && { ...problem, run } };
  }

  /** The model should play the very same game. This says so if it has not. */
  private parting(session: Session, measured: Session): Placed | undefined {
    if (isDeepStrictEqual(resultOf(session), resultOf(measured))) return undefined;
    const message = "the game went another way on the model of the deck, so the readings may be wrong";
    return { ...startOf(this.cart.sources[0].path), message };
  }
}
