import { type Cart, CartError, type FilePlace, startOf } from "../cart/index.ts";
import { framePng } from "../media/index.ts";
import { searcher } from "../players/index.ts";
import { readReplay, replaySteps } from "../replay/index.ts";
import { type CallPlace, Session, SetupError, type TickEffects } from "../session/index.ts";

/** Why a replay fails: a check, a line that cannot be read or reached, or an error in the cart. */
export interface ReplayProblem extends FilePlace {
  readonly message: string;
  readonly tick: number;
  readonly hint?: string | null;
  readonly trace?: readonly CallPlace[];
}

export interface TakenShot {
  readonly name: string;
  readonly tick: number;
  /** Of the `shot` form. */
  readonly place: FilePlace;
  readonly png: Uint8Array<ArrayBuffer>;
}

export interface Playing {
  readonly failures: readonly ReplayProblem[];
  readonly shots: readonly TakenShot[];
  /** As the replay left it; absent if the replay could not start. */
  readonly session?: Session;
}

export type TickWatcher = (effects: TickEffects) => void;

function play(cart: Cart, file: string, bytes: Uint8Array, watch?: TickWatcher): Playing {
  const replay = readReplay(file, bytes);
  const session = new Session(cart, { ...replay.setup, searcher });
  try {
    session.start();
  } catch (error) {
    throw error instanceof SetupError ? new CartError(error.message, replay.place ?? file) : error;
  }
  const failures: ReplayProblem[] = [];
  const shots: TakenShot[] = [];
  for (const step of replaySteps(session, replay)) {
    if (step.kind === "tick") {
      const effects = session.tick(step.actions);
      watch?.(effects);
      continue;
    }
    const [tick, place] = [session.ticks, step.place ?? startOf(file)];
    if (step.kind === "failure") failures.push({ ...place, message: step.message, tick });
    else shots.push({ name: step.name, tick, place, png: framePng(session.display.frame.packed()) });
  }
  if (session.error) failures.push({ ...session.error, tick: session.ticks });
  return { failures, shots, session };
}

/** Plays a replay file on a deck of its own, runs its checks and takes its shots. `watch` sees each tick after 0. */
export function playReplay(cart: Cart, file: string, bytes: Uint8Array, watch?: TickWatcher): Playing {
  try {
    return play(cart, file, bytes, watch);
  } catch (error) {
    if (!(error instanceof CartError)) throw error;
    const { message, line, column } = error;
    return { failures: [{ message, file, line, column, tick: 0 }], shots: [] };
  }
}
