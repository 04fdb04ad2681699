import { type Cart, CartError, placeText } from "@amberdeck/emulator/cart";
import { type Replay, type ReplayLine, ReplayRecorder, replaySteps, writeReplay } from "@amberdeck/emulator/replay";
import { type Action, type Session, SetupError, type TickEffects } from "@amberdeck/emulator/session";
import { closingOf, offerOf } from "./closing.ts";
import type { Game } from "./game.ts";
import { Heat, type HeatLayer } from "./heat.ts";
import { isWon } from "./measure.ts";
import { type Recording, type RecordingRules, startRecording, wasUnderWay } from "./recordings.ts";
import { beginningIn, Referee } from "./referee.ts";

/** Each game keeps all the play that led up to it, so the memory needed grows with the square of their number. */
const MOST_GAMES = 1000;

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
  readonly games: readonly Game[];
  readonly heat: readonly HeatLayer[];
  readonly problem?: Problem;
  /** As it was played, with the closing of its last game. One that cannot be started has none. */
  readonly replay?: Replay;
}

interface OpenGame {
  readonly referee: Referee;
  readonly board: string;
  readonly startTick: number;
  readonly heat: Heat;
  /** What the keys did before the last press in this game. Undefined until there has been one. */
  offerBefore?: string;
}

/** Watches the ticks of one recording, and picks out its games. */
class GameFinder {
  readonly games: Game[] = [];
  readonly heat = new Heat();
  open: OpenGame | undefined;
  /** Whether another game began after the last that is counted. */
  hasTooMany = false;
  private readonly recorder: ReplayRecorder;
  /** The full name of the surface whose games they are, if they are one surface's. */
  private readonly surface: string | undefined;

  /** With a `wanted` surface, the first game begins when that is pushed. Without, it begins with the recording. */
  constructor(
    private readonly session: Session,
    private readonly recording: Recording,
    private readonly index: number,
    private readonly wanted: string | undefined,
  ) {
    this.recorder = new ReplayRecorder(session.setup);
    this.surface = new Referee(session, wanted ?? session.setup.surface?.name).surface;
  }

  /** A playtest file has a replay for each game, so any keys after that game's end are left over from before an edit. */
  get isOneGame(): boolean {
    return this.recording.testimony !== undefined && this.wanted === undefined;
  }

  tick(actions: readonly Action[]): void {
    if (this.open && actions.some(({ kind }) => kind === "down")) this.open.offerBefore = offerOf(this.session);
    this.see(this.session.tick(actions));
  }

  see(effects: TickEffects): void {
    const { session, surface, games } = this;
    this.recorder.add(effects);
    const isPushed = effects.happenings.some(({ kind, name }) => kind === "push" && name === surface);
    if (!this.open && games.length === 0 && (this.wanted === undefined || isPushed)) this.begin();
    if (this.open) this.follow(this.open, effects);
    // The tick that ends one game may begin the next, and its outcome is no part of that one.
    const isBack = surface === undefined ? !session.isBackAtRoot : session.top.name === surface;
    if (!this.open && games.length > 0 && isBack && !session.error && !this.isOneGame) this.begin();
  }

  /** Counts the open game as it stands, or with this ending. */
  keep({ referee, board, startTick, heat }: OpenGame, ending?: Game["ending"]): void {
    const { file, testimony } = this.recording;
    const game = referee.result(this.index);
    const thoughts = testimony?.thinking.filter(({ tick }) => tick > startTick && tick <= this.session.ticks);
    const thinking = thoughts && { thinking: Math.round(thoughts.reduce((sum, { ms }) => sum + ms, 0) / 100) / 10 };
    this.games.push({
      ...game,
      ending: ending ?? game.ending,
      values: { ...game.values, ...thinking },
      file: this.games.length === 0 ? file : `${file}, ${testimony ? "part" : "game"} ${this.games.length + 1}`,
      ...(testimony && { player: testimony.player }),
      board,
      ...(startTick > 0 && { startTick }),
    });
    this.heat.merge(heat.layers);
  }

  private begin(): void {
    const { session } = this;
    this.hasTooMany = this.games.length >= MOST_GAMES;
    if (this.hasTooMany) return;
    this.open = {
      referee: new Referee(session, this.surface, beginningIn(session)),
      board: writeReplay(this.recorder.replay()),
      startTick: session.ticks,
      heat: new Heat(),
    };
  }

  private follow(open: OpenGame, effects: TickEffects): void {
    const { referee, heat } = open;
    referee.see(effects);
    for (const visit of effects.visits) heat.add(this.session, visit, this.index);
    if (referee.ending === null) return;
    // What follows a game may be no game at all, but only a closing screen and the way out.
    const isGame = referee.ending === "finished" || (referee.ending === "cancelled" && this.surface !== undefined);
    if (isGame || this.games.length === 0) this.keep(open);
    this.open = undefined;
  }
}

/** Plays out the game in which the input ends, if that is decided. Gives the lines that this adds to the replay. */
function close(session: Session, finder: GameFinder): ReplayLine[] {
  const { open, games } = finder;
  if (!open || (games.length > 0 && open.offerBefore === undefined)) return [];
  const ticks = closingOf(session, open.referee, open.offerBefore ?? offerOf(session)) ?? [];
  return ticks.flatMap((actions, i): ReplayLine[] => {
    finder.tick(actions);
    const isWritten = actions.length > 0 || i === ticks.length - 1;
    return isWritten ? [{ when: { kind: "at", tick: session.ticks }, actions, checks: [] }] : [];
  });
}

/** Settles a game that has not ended with the input, and says what is wrong with that, if anything. */
function settleOpenGame({ ticks }: Session, finder: GameFinder, { testimony }: Recording): string | undefined {
  const { open, games } = finder;
  if (!open) return undefined;
  if (testimony?.gaveUp && (games.length === 0 || open.offerBefore !== undefined)) finder.keep(open, "gave-up");
  if (games.length > 0) return undefined;
  if (testimony && wasUnderWay(testimony)) return `it was still being played when the file was saved, at tick ${ticks}`;
  finder.keep(open);
  return `its input ends at tick ${ticks}, before the game does`;
}

/** Says so if a person won a game that their keys now lose, or the other way round. */
function changeOfResult({ games: [game], isOneGame }: GameFinder, { testimony }: Recording): string | undefined {
  if (!isOneGame || testimony?.won === undefined || testimony.won === isWon(game)) return undefined;
  return testimony.won
    ? "it was won when it was played, but the same keys no longer win"
    : "it was not won when it was played, but the same keys now win";
}

function playGames(cart: Cart, recording: Recording, index: number, rules: RecordingRules): PlayedRecording {
  const { file, testimony } = recording;
  const { session, first, replay } = startRecording(cart, recording, rules);
  const finder = new GameFinder(session, recording, index, testimony?.scenario ? undefined : rules.surface);
  finder.see(first);
  let failure: string | undefined;
  // It plays on past a game's end, since a check or an error there also shows that the recording has gone astray.
  for (const step of replaySteps(session, replay)) {
    if (step.kind === "failure") failure ??= `line ${step.place?.line}: ${step.message}`;
    if (step.kind === "tick") finder.tick(step.actions);
  }
  const { error: raised, ticks } = session;
  const error = raised ? `at tick ${ticks}, ${placeText(raised)}: ${raised.message}` : undefined;
  const closing = failure || error ? [] : close(session, finder);
  const unended = settleOpenGame(session, finder, recording);
  const { games, heat } = finder;
  const uncounted = finder.hasTooMany ? "it goes on past 1,000 games, and no more are counted" : undefined;
  const isSetAside = games.length === 0;
  const problem = isSetAside
    ? (error ?? unended ?? `it never reaches ${rules.surface}`)
    : (failure ?? error ?? unended ?? uncounted ?? changeOfResult(finder, recording));
  return {
    games,
    heat: heat.layers,
    problem: problem === undefined ? undefined : { file, game: index, problem, error, isSetAside },
    replay: { ...replay, lines: [...replay.lines, ...closing] },
  };
}

/** Every game in a recording. One that cannot be read or started, or never reaches the surface, has none. */
export function playRecording(cart: Cart, recording: Recording, index: number, rules: RecordingRules): PlayedRecording {
  const { file, unreadable, testimony } = recording;
  const unplayable = (error: string): PlayedRecording => ({
    games: [],
    heat: [],
    problem: { file, game: index, problem: error, error, isSetAside: true },
  });
  if (unreadable !== undefined) return unplayable(unreadable);
  if (testimony && testimony.cart !== cart.name)
    return unplayable(`it was played on the cart named ${testimony.cart}, and this one is named ${cart.name}`);
  try {
    return playGames(cart, recording, index, rules);
  } catch (error) {
    if (error instanceof CartError) return unplayable(`line ${error.line}: ${error.message}`);
    if (error instanceof SetupError) return unplayable(error.message);
    throw error;
  }
}
