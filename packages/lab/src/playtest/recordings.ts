import { type Cart, CartError } from "@amberdeck/emulator/cart";
import { readReplay, replaySteps } from "@amberdeck/emulator/replay";
import { mergeTunables, type RunSetup, Session, SetupError, type TickEffects } from "@amberdeck/emulator/session";
import { type Game, Referee } from "./game.ts";
import type { HeatLayer } from "./heat.ts";

/** A `.replay` file that someone recorded. */
export interface Recording {
  readonly file: string;
  readonly bytes: Uint8Array;
}

export interface RecordingRules {
  /** The game is this surface's, wherever it comes in the recording. */
  readonly surface?: string;
  /** Moved on top of the recording's own. */
  readonly tunables?: RunSetup["tunables"];
  readonly painting?: boolean;
}

export interface RecordedGame {
  readonly game: Game;
  /** Why it no longer plays through, if it does not. */
  readonly problem: string | null;
  readonly heat: readonly HeatLayer[];
}

type Watch = (session: Session, effects: TickEffects) => unknown;

function playFirstGame(
  cart: Cart,
  { file, bytes }: Recording,
  index: number,
  rules: RecordingRules,
  watch: Watch,
): Omit<RecordedGame, "heat"> {
  const replay = readReplay(file, bytes);
  const tunables = mergeTunables(replay.setup.tunables, rules.tunables);
  const session = new Session(cart, { ...replay.setup, tunables, painting: rules.painting ?? false });
  const first = session.start();
  const referee = new Referee(session, rules.surface ?? replay.setup.surface?.name);
  let game: Game | undefined;
  let problem: string | null = null;
  const see = (effects: TickEffects): boolean => {
    if (game) return false;
    referee.see(effects);
    if (referee.ending !== null) game = referee.result(index);
    return watch(session, effects) === true;
  };
  // It plays on past the game's end, since a check or an error there also shows that the recording has gone astray.
  for (const step of see(first) ? [] : replaySteps(session, replay)) {
    if (step.kind === "failure") problem ??= `line ${step.place?.line}: ${step.message}`;
    if (step.kind === "tick" && see(session.tick(step.actions))) break;
  }
  const { error } = session;
  if (error) problem ??= `at tick ${session.ticks}, ${error.file}:${error.line}:${error.column}: ${error.message}`;
  if (!game) problem ??= `its input ends at tick ${session.ticks}, before the game does`;
  return { game: { ...(game ?? referee.result(index)), file }, problem };
}

/** The first game of a recording. One that cannot be read or started counts as an error. `watch` may stop it by giving true. */
export function playRecording(
  cart: Cart,
  recording: Recording,
  index: number,
  rules: RecordingRules,
  watch: Watch,
): Omit<RecordedGame, "heat"> {
  try {
    return playFirstGame(cart, recording, index, rules, watch);
  } catch (error) {
    if (!(error instanceof CartError || error instanceof SetupError)) throw error;
    const problem = error instanceof CartError ? `line ${error.line}: ${error.message}` : error.message;
    return { game: { game: index, seed: 0, ending: "error", values: {}, file: recording.file }, problem };
  }
}
