import type { Cart } from "@amberdeck/emulator/cart";
import { readReplay, replaySteps } from "@amberdeck/emulator/replay";
import { type RunSetup, Session, type TickEffects } from "@amberdeck/emulator/session";
import { Judge, readFind, type Target } from "../explore/index.ts";
import { Referee } from "../playtest/index.ts";
import type { PlayedGame } from "./games.ts";
import type { LineOfPlay, TimedInput } from "./line.ts";

/** What happened in a replay. It is plain data. */
export interface Review {
  readonly setup: RunSetup;
  readonly line: LineOfPlay;
  /** At least one, in order. */
  readonly games: readonly PlayedGame[];
}

const VERDICTS = { finished: "lost", error: "error", cancelled: "left", timeout: "open" } as const;

/** Plays replays to learn what came of them. It judges a win just as a search does. */
export class Reviewer {
  constructor(private readonly cart: Cart) {}

  /** `goal` is a find that stands for a win. Throws a `SetupError` if the cart could never give it. */
  review(text: string, goal: string): Review {
    const replay = readReplay("game.replay", new TextEncoder().encode(text));
    const { setup } = replay;
    const session = new Session(this.cart, { ...setup, painting: false });
    const first = session.start();
    const judge = new Judge(session, session.isLoaded ? [readFind(session, goal)] : []);
    const [inputs, games]: [TimedInput[], PlayedGame[]] = [[], []];
    let referee = new Referee(session, setup.surface?.name);
    let [start, isWon] = [0, false];
    const close = (): void => {
      games.push({ start, end: session.ticks, verdict: isWon ? "won" : VERDICTS[referee.ending ?? "timeout"] });
      [start, isWon] = [session.ticks, false];
      referee = new Referee(session, setup.surface?.name);
      judge.forget();
    };
    const see = (effects: TickEffects): void => {
      const shown: Target[] = [];
      judge.see(effects, shown);
      referee.see(effects);
      isWon ||= shown.some(({ kind }) => kind === "find");
      if (effects.actions.length > 0) inputs.push({ tick: effects.tick, actions: effects.actions });
      if (referee.ending !== null) close();
    };
    see(first);
    for (const step of replaySteps(session, replay)) if (step.kind === "tick") see(session.tick(step.actions));
    if (games.length === 0 || start < session.ticks) close();
    return { setup, line: { inputs, end: session.ticks }, games };
  }
}
