import type { Cart } from "@amberdeck/emulator/cart";
import { searcher } from "@amberdeck/emulator/players";
import { type ReplayLine, replaySteps } from "@amberdeck/emulator/replay";
import { type Action, Session, type SessionOptions, type TickEffects } from "@amberdeck/emulator/session";
import { type Arm, seedOf } from "./plan.ts";
import { startReplay } from "./recordings.ts";
import { beginningIn, Referee } from "./referee.ts";

/** A bot's game that has had its first tick. */
export interface BegunGame {
  readonly session: Session;
  readonly first: TickEffects;
  /** On a recording's board, the play that led up to it. */
  readonly leadUp?: readonly ReplayLine[];
}

/** What gives an arm's bot the keys. */
export function handOver({ bot, think }: Arm): Action[] {
  return [{ kind: "bot", name: bot, think }];
}

/** Plays a begun game to its end or its last tick. `watch` sees every tick, and may stop it by giving true. */
export function playOut(
  { session, first, leadUp }: BegunGame,
  arm: Arm,
  watch: (effects: TickEffects) => unknown,
): Referee {
  const referee = new Referee(session, (arm.setup.surface ?? session.options.surface)?.name, beginningIn(session));
  const last = session.ticks + arm.maxTicks;
  for (let effects = first; ; effects = session.tick(leadUp && effects === first ? handOver(arm) : undefined)) {
    referee.see(effects);
    if (watch(effects) === true || referee.ending !== null || session.ticks >= last) return referee;
  }
}

/** Begins the games of one cart. An arm's games share one load of it, unless each has a deck or a board of its own. */
export class Starter {
  private current: { readonly key: string; readonly session: Session } | undefined;

  private loaded: Session | undefined;

  constructor(private readonly cart: Cart) {}

  /** A session of the whole cart, to ask for names. */
  get directory(): Session {
    if (!this.loaded) {
      this.loaded = new Session(this.cart, { painting: false });
      this.loaded.start();
    }
    return this.loaded;
  }

  begin(arm: Arm, game: number): BegunGame {
    const { round, boards } = arm;
    if (boards) return this.onBoard(boards[game]);
    const seed = seedOf(arm, game);
    if (round && round.number > 1) {
      const session = new Session(this.cart, { ...this.optionsOf(arm), seed });
      return { session, first: session.start() };
    }
    const session = this.sessionFor(arm);
    return { session, first: session.startOver(seed) };
  }

  private onBoard(board: string): BegunGame {
    const { session, first, replay } = startReplay(this.cart, board);
    for (const step of replaySteps(session, replay)) if (step.kind === "tick") session.tick(step.actions);
    // The last tick of the lead-up may have ended an earlier game, which is no part of this one.
    const quiet = { ...first, commits: [], happenings: [], visits: [], tick: session.ticks, error: session.error };
    return { session, first: session.ticks === 0 ? first : quiet, leadUp: replay.lines };
  }

  /** A session has to load used carts twice to learn whose a bare tunable is, so it is given the full names. */
  private optionsOf({ bot, think, setup }: Arm): SessionOptions {
    const named = (name: string): string =>
      (this.cart.uses.size > 0 && this.directory.fullName("tunable", name)) || name;
    const tunables = setup.tunables?.map(([name, value]) => [named(name), value] as const);
    return { ...setup, tunables, bot, think, searcher, painting: false };
  }

  private sessionFor(arm: Arm): Session {
    const key = JSON.stringify([arm.bot, arm.think, { ...arm.setup, seed: 0 }]);
    if (this.current?.key !== key) this.current = { key, session: new Session(this.cart, this.optionsOf(arm)) };
    return this.current.session;
  }
}
