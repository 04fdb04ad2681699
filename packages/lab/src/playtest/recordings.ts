import { type Cart, CartError, placeText } from "@amberdeck/emulator/cart";
import { searcher } from "@amberdeck/emulator/players";
import { type Replay, readReplay, replaySteps } from "@amberdeck/emulator/replay";
import { mergeTunables, type RunSetup, Session, SetupError, type TickEffects } from "@amberdeck/emulator/session";
import type { Happening } from "@amberdeck/runtime";
import type { Game } from "./game.ts";
import { Referee } from "./referee.ts";

/** A `.replay` file that someone recorded. */
export interface Recording {
  readonly file: string;
  readonly bytes: Uint8Array;
  /** Why the host could not read the file, which then has no bytes. */
  readonly unreadable?: string;
}

export interface RecordingRules {
  /** The game is this surface's, wherever it comes in the recording. */
  readonly surface?: string;
  /** These hold throughout, in place of the recording's own values for them. */
  readonly tunables?: RunSetup["tunables"];
  readonly painting?: boolean;
}

/** Why a recording no longer plays through, or holds no game. */
export interface Problem {
  readonly file: string;
  /** The recording's number, from 0. */
  readonly game: number;
  readonly problem: string;
  /** The problem again, or a later one, if the file cannot be read or the cart raises an error in it. */
  readonly error?: string;
  /** It holds no game, and so counts towards no rate. */
  readonly isSetAside: boolean;
}

export interface PlayedRecording {
  readonly game?: Game;
  readonly problem?: Problem;
}

/** Sees each tick of the game, and may stop it by giving true. */
type Watch = (session: Session, effects: TickEffects) => unknown;

/** Runs tick 0 of a recording, and gives the replay as the rules have it played. */
export function startRecording(
  cart: Cart,
  { file, bytes }: Recording,
  { tunables = [], painting = false }: RecordingRules,
): { readonly session: Session; readonly first: TickEffects; readonly replay: Replay } {
  const recorded = readReplay(file, bytes);
  const setup = { ...recorded.setup, tunables: mergeTunables(recorded.setup.tunables, tunables) };
  const session = new Session(cart, { ...setup, painting, searcher });
  const first = session.start();
  const held = new Set(tunables.map(([name]) => session.fullName("tunable", name)));
  const lines = recorded.lines.map((line) => ({
    ...line,
    actions: line.actions.filter(
      (action) => action.kind !== "set" || !held.has(session.fullName("tunable", action.name)),
    ),
  }));
  return { session, first, replay: { ...recorded, setup, lines } };
}

/** The referee of the game that begins in this tick, if one does. */
function refereeFrom(session: Session, effects: TickEffects, surface: string | undefined): Referee | undefined {
  if (surface === undefined) return new Referee(session, session.setup.surface?.name);
  const isPush = ({ kind, name }: Happening): boolean =>
    kind === "push" && name === session.fullName("surface", surface);
  if (!effects.happenings.some(isPush)) return undefined;
  const beginning = effects.tick === 0 ? undefined : { tick: effects.tick, credits: session.deckState.credits };
  return new Referee(session, surface, beginning);
}

function playFirstGame(
  cart: Cart,
  recording: Recording,
  index: number,
  rules: RecordingRules,
  watch: Watch,
): PlayedRecording {
  const { file } = recording;
  const { session, first, replay } = startRecording(cart, recording, rules);
  let referee: Referee | undefined;
  let game: Game | undefined;
  let failure: string | undefined;
  const see = (effects: TickEffects): boolean => {
    referee ??= refereeFrom(session, effects, rules.surface);
    if (!referee || game) return false;
    referee.see(effects);
    if (referee.ending !== null) game = referee.result(index);
    return watch(session, effects) === true;
  };
  // It plays on past the game's end, since a check or an error there also shows that the recording has gone astray.
  for (const step of see(first) ? [] : replaySteps(session, replay)) {
    if (step.kind === "failure") failure ??= `line ${step.place?.line}: ${step.message}`;
    if (step.kind === "tick" && see(session.tick(step.actions))) break;
  }
  const { error: raised, ticks } = session;
  const error = raised ? `at tick ${ticks}, ${placeText(raised)}: ${raised.message}` : undefined;
  if (!referee) {
    const problem = error ?? `it never reaches ${rules.surface}`;
    return { problem: { file, game: index, problem, error, isSetAside: true } };
  }
  const problem = failure ?? error ?? (game ? undefined : `its input ends at tick ${ticks}, before the game does`);
  return {
    game: { ...(game ?? referee.result(index)), file },
    problem: problem === undefined ? undefined : { file, game: index, problem, error, isSetAside: false },
  };
}

/** The first game of a recording. One that cannot be read or started, or never reaches the surface, has none. */
export function playRecording(
  cart: Cart,
  recording: Recording,
  index: number,
  rules: RecordingRules,
  watch: Watch,
): PlayedRecording {
  const unplayable = (error: string): PlayedRecording => ({
    problem: { file: recording.file, game: index, problem: error, error, isSetAside: true },
  });
  if (recording.unreadable !== undefined) return unplayable(recording.unreadable);
  try {
    return playFirstGame(cart, recording, index, rules, watch);
  } catch (error) {
    if (error instanceof CartError) return unplayable(`line ${error.line}: ${error.message}`);
    if (error instanceof SetupError) return unplayable(error.message);
    throw error;
  }
}
