import { type Cart, CartError } from "@amberdeck/emulator/cart";
import { searcher } from "@amberdeck/emulator/players";
import {
  isPlaytestName,
  type PersonsGame,
  type PlaytestFile,
  type Replay,
  readPlaytest,
  readReplay,
} from "@amberdeck/emulator/replay";
import { mergeTunables, type RunSetup, Session, type TickEffects } from "@amberdeck/emulator/session";

/** What a playtest file says of one of its games, besides the replay. */
interface Testimony extends Omit<PersonsGame, "replay">, Omit<PlaytestFile, "games"> {
  /** Its place in the file, from 1. */
  readonly number: number;
  /** Only the last game of a file can have been under way when the file was saved. */
  readonly isLast: boolean;
}

/** A replay that someone recorded: a `.replay` file, or one game of a playtest file. */
export interface Recording {
  readonly file: string;
  readonly bytes: Uint8Array;
  /** Why the file could not be read. It then has no bytes. */
  readonly unreadable?: string;
  readonly testimony?: Testimony;
}

export interface RecordingRules {
  /** The game is this surface's, wherever it comes in the recording. A playtest's scenario says so for itself. */
  readonly surface?: string;
  /** These hold throughout, in place of the recording's own values for them. */
  readonly tunables?: RunSetup["tunables"];
}

/** Recordings, and how they are played. A recorded game's number is its recording's place here. */
export interface Recorded {
  readonly recordings: readonly Recording[];
  readonly rules: RecordingRules;
}

/** Whether a file's name is that of a replay or a playtest file. */
export function isRecordingName(file: string): boolean {
  return /\.replay$/i.test(file) || isPlaytestName(file);
}

/** A replay is Lisp, so a file of JSON is taken for a playtest file, however else it has been renamed. */
export function isJson({ file }: Recording): boolean {
  return /\.json$/i.test(file);
}

/** Whether the file was saved in the middle of this game. */
export function wasUnderWay({ isLast, gaveUp, won }: Testimony): boolean {
  return isLast && !gaveUp && won === undefined;
}

function gamesOfPlaytest({ file, bytes }: Recording): Recording[] {
  try {
    const { games, ...who } = readPlaytest(file, bytes);
    return games.map(({ replay, ...game }, i) => ({
      file: `${file}, game ${i + 1}`,
      bytes: new TextEncoder().encode(replay),
      testimony: { ...who, ...game, number: i + 1, isLast: i === games.length - 1 },
    }));
  } catch (error) {
    if (!(error instanceof CartError)) throw error;
    return [{ file, bytes: new Uint8Array(), unreadable: error.message }];
  }
}

/** What all the saves of one game have in common. Other games may have it too, if two testers gave the same name. */
function labelOf({ file, testimony }: Recording): string {
  if (!testimony) return file;
  const { cart, player, number, scenario, seed } = testimony;
  return JSON.stringify([cart, player, number, scenario, seed]);
}

function beginsWith(whole: readonly object[], start: readonly object[]): boolean {
  return JSON.stringify(whole.slice(0, start.length)) === JSON.stringify(start);
}

/** Whether one save of a game holds all that another does. A game that was over can only have gained comments since. */
function includes({ testimony: later, bytes }: Recording, { testimony: earlier, bytes: before }: Recording): boolean {
  if (!later || !earlier) return false;
  const endsAlike = later.gaveUp === earlier.gaveUp && later.won === earlier.won && bytes.length === before.length;
  return (
    (wasUnderWay(earlier) || endsAlike) &&
    beginsWith(later.thinking, earlier.thinking) &&
    beginsWith(later.comments, earlier.comments)
  );
}

/** The recordings in some files, in order. A game that a person saved several times is there once, at its fullest. */
export function recordingsIn(files: readonly Recording[]): Recording[] {
  const byLabel = new Map<string, Recording[]>();
  for (const recording of files.flatMap((file) => (isJson(file) && !file.unreadable ? gamesOfPlaytest(file) : file))) {
    const label = labelOf(recording);
    const known = byLabel.get(label) ?? [];
    if (known.some((each) => includes(each, recording))) continue;
    byLabel.set(label, [...known.filter((each) => !includes(recording, each)), recording]);
  }
  return [...byLabel.values()].flat();
}

export interface StartedRecording {
  readonly session: Session;
  readonly first: TickEffects;
  /** As the rules have it played. */
  readonly replay: Replay;
}

/** Runs tick 0 of a recording. */
export function startRecording(
  cart: Cart,
  { file, bytes }: Recording,
  { tunables = [] }: RecordingRules = {},
): StartedRecording {
  const recorded = readReplay(file, bytes);
  const setup = { ...recorded.setup, tunables: mergeTunables(recorded.setup.tunables, tunables) };
  const session = new Session(cart, { ...setup, painting: false, searcher });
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

/** Runs tick 0 of a replay that the lab wrote itself. */
export function startReplay(cart: Cart, text: string): StartedRecording {
  return startRecording(cart, { file: "game.replay", bytes: new TextEncoder().encode(text) });
}
