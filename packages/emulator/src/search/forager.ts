import type { Coverage, CoverageNews } from "@amberdeck/cart-lisp/language";
import { Archive } from "./archive.ts";
import type { Retracing } from "./breakthroughs.ts";
import type { Chance } from "./chance.ts";
import type { Foothold, Sighting } from "./foothold.ts";
import { type Habit, movesAgain, repeatOf } from "./habit.ts";
import { hashText, mix } from "./hashing.ts";
import { Improviser, type MoveResult } from "./improviser.ts";
import { hashOfLine, type Move, offeredPresses, pressMove, type Step, stepsAfter, wait } from "./moves.ts";
import { Onlooker } from "./onlooker.ts";
import { type Guide, type Moment, makeMove, type Player } from "./player.ts";
import type { Reading } from "./reading.ts";
import type { Sign } from "./records.ts";
import type { StateReader } from "./state-reader.ts";
import { isIdle, type Trends } from "./trends.ts";

const MOST_ENTRIES = 3000;
const FEWEST_ENTRIES = 100;
/** The kept states together may be this many values in size. */
const ROOM = 10_000_000;
/** Of a line that it studies, it keeps up to this many moments however ordinary they are. */
const MOST_STUDIED = 750;
/** A run has up to about this many moves, and at least this many more after each discovery. */
const RUN = { controls: 5, commands: 5, afterDiscovery: 3, playingOut: 50, longest: 400 };
/** The odds that a run is twice as long, and again. Some must be long enough to learn how games end. */
const DOUBLING = 0.15;
/** The share of runs that begin by repeating earlier moves of their own line. */
const REPEATING = 0.35;
/** This many moves in a row that only go round in circles make a state look like a dead end. */
const CIRCLING = 24;
/** A run that loses within this many moves wears its start out this many times as much. */
const DOOMED = { moves: 2, wear: 2 };
/** The share of the search's time that each kind of sign gets, where a variable's record gets about 1. */
const SIGN_SHARES = { ran: 1, nearer: 2 };
const FEAT_WORTHS = { ran: 2, nearer: 3 };
/** Retracing begins after so many ticks, and gets this share of the ticks since. */
const RETRACING = { after: 3000, share: 0.25 };

export interface ForagerOptions {
  /** Keeps the states in which new code ran, or a comparison came nearer to going the other way. */
  readonly coverage?: Coverage;
  readonly guide?: Guide;
  /** Called at a state that is like none before. */
  readonly onRecord?: () => void;
  /** Called at a state from which many moves led nowhere new, with a hash of how the state reads. */
  readonly onStuck?: (hash: number) => void;
}

function hashOf(reading: Reading): number {
  const words = new Int32Array(reading.buffer);
  let hash = 0;
  for (let i = 0; i < words.length; i++) hash = mix(hash, words[i]);
  return hash;
}

/**
 * Searches from where the player stands, with no knowledge of the game. It keeps an archive of states, returns to one,
 * makes a short run of random moves from it, and goes on for as long as those lead somewhere new.
 */
export class Forager<M extends Moment> {
  readonly onlooker: Onlooker;
  readonly trends: Trends;
  readonly archive: Archive<M>;
  private readonly improviser: Improviser;
  private readonly studied: Foothold<M>[] = [];
  private readonly compared = new Set<number>();
  private spentRetracing = 0;
  /** The state that the player has come to. */
  private here: Sighting;

  constructor(
    private readonly player: Player<M>,
    reader: StateReader,
    private readonly chance: Chance,
    private readonly options: ForagerOptions = {},
  ) {
    const room = Math.max(FEWEST_ENTRIES, Math.min(MOST_ENTRIES, ROOM / reader.size));
    this.onlooker = new Onlooker(player.session, reader, () => options.guide?.score());
    this.trends = this.onlooker.trends;
    this.improviser = new Improviser(player.session, chance);
    this.archive = new Archive(this.trends, chance, room, (moment) => moment.release(), !!options.coverage);
    this.here = this.onlooker.start;
    this.archive.offer(this.here, [], () => player.save());
  }

  /** Takes in the states along a line from where it began. It skips as much of the line as it has played before. */
  follow(steps: readonly Step[]): void {
    this.archive.tidy();
    const known = new Map(this.archive.entries.map((entry) => [mix(entry.lineHash, entry.ticks), entry]));
    let [start] = this.archive.entries;
    let [line, tick] = [0, 0];
    for (const step of steps) {
      line = hashOfLine(line, tick, [step]);
      for (let left = step.ticks; left > 0; left--) start = known.get(mix(line, ++tick)) ?? start;
    }
    this.goTo(start);
    for (const step of stepsAfter(steps, start.ticks)) {
      if (!this.player.step(step)) return;
      this.look([step]);
    }
  }

  /** As `follow`, but it goes on to start runs from the line's moments, however ordinary they are. */
  study(steps: readonly Step[]): void {
    const { player, studied, archive } = this;
    const moments = stepsAfter(steps, 0);
    const every = Math.ceil(moments.length / MOST_STUDIED);
    this.goTo(archive.entries[0]);
    for (const [i, step] of moments.entries()) {
      if (!this.playThrough(step)) return;
      this.look([step]);
      if ((moments.length - 1 - i) % every === 0)
        studied.push({ ...this.here, item: player.save(), parent: undefined, runs: 0 });
    }
  }

  /** Searches until the player is done, or `isEnough` says so between two runs. It may be called again. */
  run(isEnough: () => boolean = () => false): void {
    const { player, chance, studied } = this;
    while (!player.isDone && !isEnough()) {
      const isDue = this.options.coverage && this.spentRetracing < RETRACING.share * (player.spent - RETRACING.after);
      const retracing = isDue && this.archive.pickRetracing();
      if (retracing) {
        this.retrace(retracing);
        continue;
      }
      const picked = this.archive.pick();
      const untried = studied.findLast(({ runs }) => runs === 0);
      if (untried) this.tryEveryPress(untried);
      else if (this.archive.wantsLongRun) this.runFrom(picked, RUN.longest);
      else this.fork(studied.length > 0 && chance.odds(0.2) ? chance.pick(studied) : picked);
    }
  }

  /** Releases every moment that it kept. */
  release(): void {
    for (const { item } of [...this.archive.entries, ...this.studied]) item.release();
  }

  /** Plays a step to its end, even if a game ends in it. Gives false if an error or the budget stopped it. */
  private playThrough(step: Step): boolean {
    const { player } = this;
    const end = player.session.ticks + step.ticks;
    if (player.step(step)) return true;
    if (player.isDone || player.session.error) return false;
    return player.session.ticks === end || this.playThrough(wait(end - player.session.ticks));
  }

  /** Tries each press that is offered in a state. */
  private tryEveryPress(start: Foothold<M>): void {
    const { player } = this;
    this.goTo(start);
    for (const press of player.session.top.kind === "experience" ? [] : offeredPresses(player.session)) {
      const move = pressMove(player.session, press);
      if (makeMove(player, move)) this.look(move);
      if (player.isDone) return;
      this.goTo(start);
    }
    start.runs++;
  }

  /** Makes two runs from one state. Where their first moves part shows what the player decides. */
  private fork(start: Foothold<M>): void {
    const [one, other] = [this.runFrom(start, this.runLength()), this.runFrom(start, this.runLength())];
    const isPowerless = [one, other].every((each) => !each || each.changed.length === 0);
    if (isPowerless && !(one && other) && !this.player.isDone) this.trends.omens.seeFork(start.reading, false);
    if (!one || one.ticks !== other?.ticks || one.lineHash === other.lineHash) return;
    if (this.trends.seeFork(start.reading, one.reading, other.reading)) this.runFrom(start, RUN.playingOut);
  }

  private retrace({ start, script }: Retracing<M>): void {
    const { player, improviser, trends } = this;
    const { spent } = player;
    this.goTo(start);
    improviser.beginRun();
    for (const old of script) {
      const [move] = old ? movesAgain([old.move], old.before?.held ?? [], player.session) : [improviser.next()];
      if (this.make(move) === "ended" || trends.omens.holdIn(this.here.reading)) break;
    }
    this.spentRetracing += player.spent - spent;
  }

  private runLength(): number {
    const { chance, player } = this;
    let moves = 2 + chance.below(player.session.top.kind === "experience" ? RUN.controls : RUN.commands);
    while (chance.odds(DOUBLING)) moves *= 2;
    return moves;
  }

  /** Gives the state after its first move, unless that ended the game. */
  private runFrom(start: Foothold<M>, length: number): Sighting | undefined {
    const { player, chance, improviser, trends } = this;
    const { guide, onStuck } = this.options;
    if (player.isDone) return undefined;
    this.goTo(start);
    const { spent } = player;
    const visited = new Set<number>();
    const isGuided = guide !== undefined && chance.odds(0.8);
    let playsOut = chance.odds(0.05) || trends.omens.holdIn(start.reading);
    let left = length;
    let [moves, circling, isOver] = [0, 0, false];
    let first: Sighting | undefined;
    const repeated = !isGuided && chance.odds(REPEATING) ? repeatOf(start.habit, player.session, chance) : [];
    improviser.beginRun();
    while (!isOver && moves++ < RUN.longest && (left-- > 0 || circling > 1) && circling < CIRCLING) {
      if (moves % RUN.playingOut === 0) improviser.beginRun();
      const listed = isGuided ? guide.moves() : undefined;
      const result = this.make(listed?.length ? chance.pick(listed) : (repeated.at(moves - 1) ?? improviser.next()));
      // A flag that is an omen of loss may also be set by a win, so a run that breaks a record under one is played out.
      playsOut ||= result === "record" && trends.omens.holdIn(this.here.reading);
      isOver = result === "ended" || (!playsOut && trends.omens.holdIn(this.here.reading));
      first ??= isOver ? undefined : this.here;
      if (result === "discovery" || result === "record") left = Math.max(left, RUN.afterDiscovery);
      if (result === "setback" && length < RUN.playingOut) left -= 2;
      const hash = hashOf(this.here.reading);
      circling = visited.has(hash) ? circling + 1 : 0;
      visited.add(hash);
    }
    if (circling === CIRCLING && !isOver) onStuck?.(hashOf(this.here.reading));
    this.archive.charge(start, player.spent - spent, isOver && moves - circling <= DOOMED.moves ? DOOMED.wear : 1);
    return first;
  }

  private make(move: Move): MoveResult {
    const { player } = this;
    const { spent } = player;
    const result = makeMove(player, move) ? this.look(move) : this.seeEnding(move);
    this.improviser.learn(result, player.spent - spent);
    return result;
  }

  private seeEnding(move: Move): MoveResult {
    const news = this.takeNews();
    this.archive.creditEnding(this.signsAmong(news));
    this.noteFeats(news, { before: this.here.habit, move, held: [] });
    if (this.player.hasLost) this.onlooker.seeLoss(this.here);
    return "ended";
  }

  private takeNews(): readonly CoverageNews[] {
    return this.options.coverage?.takeNews() ?? [];
  }

  private noteFeats(news: readonly CoverageNews[], way: Habit | undefined): void {
    for (const { kind, place } of news)
      this.archive.noteFeat(
        { id: hashText(place.key), worth: FEAT_WORTHS[kind], isSettled: () => place.isSettled },
        way,
      );
  }

  private signsAmong(news: readonly CoverageNews[]): Sign[] {
    return news.flatMap(({ kind, place }) => {
      const id = hashText(place.key) >> 1;
      // How near a comparison is at first says nothing until it has been nearer.
      if (kind === "ran" || this.compared.has(id)) return { id, share: SIGN_SHARES[kind] };
      this.compared.add(id);
      return [];
    });
  }

  private goTo(entry: Foothold<M>): void {
    entry.item.restore();
    this.here = entry;
    this.trends.beginLine();
    this.archive.begin(entry);
  }

  /** Reads the state that a move has led to, and offers it to the archive. */
  private look(move: Move): MoveResult {
    const { player } = this;
    const news = this.takeNews();
    const signs = this.signsAmong(news);
    this.here = this.onlooker.seeMove(this.here, move, signs.length > 0);
    const { changed } = this.here;
    const standing = this.archive.offer(this.here, signs, () => player.save());
    this.noteFeats(news, changed.length > 0 ? this.here.habit : { before: this.here.habit, move, held: [] });
    if (standing === "record") {
      this.options.onRecord?.();
      return standing;
    }
    if (standing === "new") return "discovery";
    if (changed.length === 0) return "nothing";
    if (isIdle(changed, player.session.top.kind === "experience")) return "little";
    return standing === "worse" ? "setback" : "changed";
  }
}
