import type { Coverage } from "@amberdeck/cart-lisp/language";
import { Archive, type Sign } from "./archive.ts";
import type { Chance } from "./chance.ts";
import { hashText, mix } from "./hashing.ts";
import { Improviser, type MoveResult } from "./improviser.ts";
import { Lens } from "./lens.ts";
import { type Move, offeredPresses, pressMove, type Step } from "./moves.ts";
import { Omens } from "./omens.ts";
import { type Guide, type Moment, makeMove, type Player } from "./player.ts";
import { changesBetween, type Reading } from "./reading.ts";
import type { StateReader } from "./state-reader.ts";
import { Trends } from "./trends.ts";

const MOST_ENTRIES = 3000;
const FEWEST_ENTRIES = 50;
/** The kept states together may be this many values in size. */
const ROOM = 20_000_000;
/** It gives up after at least this many ticks with no new fact. */
const BARREN_TICKS = 1000;
/** Of the first steps that it follows, it keeps up to this many moments however ordinary they are. */
const MOST_FOLLOWED = 750;
const LONGEST_RUN = 200;
/** A run has up to about this many moves, and this many more after each discovery. */
const RUN = { controls: 7, commands: 14, afterDiscovery: 4 };
/** It looks at its archive anew each time that it has seen this many times as many moves. */
const REFOCUS_GROWTH = 2.5;
/** This many moves in a row that only go round in circles make a state look like a dead end. */
const CIRCLING = 24;

/** The group of the signs that tell of new code. Each comparison has a group of its own. */
export const NEW_CODE = 1;

export interface ForagerOptions {
  /** Keeps the states in which new code ran, or a comparison came nearer to going the other way. */
  readonly coverage?: Coverage;
  readonly guide?: Guide;
  /** Called at a state from which many moves led nowhere new, with a hash of how the state reads. */
  readonly onStuck?: (hash: number) => void;
}

interface Start<M> {
  readonly item: M;
  readonly reading: Reading;
}

function hashOf(reading: Reading): number {
  return new Int32Array(reading.buffer).reduce(mix, 0);
}

/**
 * Searches from where the player stands, with no knowledge of the game. It keeps an archive of unusual states, returns
 * to one, makes a short run of random moves from it, and goes on for as long as those lead somewhere new.
 */
export class Forager<M extends Moment> {
  readonly trends: Trends;
  readonly omens: Omens;
  readonly archive: Archive<M>;
  private readonly improviser: Improviser;
  private readonly temper: number;
  private readonly followed: Start<M>[] = [];
  private readonly compared = new Set<number>();
  private readonly beginning: Start<M>;
  private reading: Reading;
  private spent: number;
  private refocusAt = 48;
  /** The ticks that had been spent when it last found a new fact. */
  private fruitfulAt: number;

  constructor(
    private readonly player: Player<M>,
    private readonly reader: StateReader,
    private readonly chance: Chance,
    private readonly options: ForagerOptions = {},
  ) {
    this.trends = new Trends(reader.variables);
    this.omens = new Omens(reader.variables);
    this.temper = 1 + chance.below(1 << 30);
    this.improviser = new Improviser(player.session, chance);
    const mostEntries = Math.max(FEWEST_ENTRIES, Math.min(MOST_ENTRIES, ROOM / reader.size));
    this.archive = new Archive(this.newLens(), mostEntries, (moment) => moment.release());
    this.spent = this.fruitfulAt = player.spent;
    this.reading = reader.read(options.guide?.score(), true);
    this.beginning = { item: player.save(), reading: this.reading };
    const start = { reading: this.reading, changed: [], signs: [], ticks: player.session.ticks };
    this.archive.offer(start, 0, () => player.save());
  }

  /** Plays given steps from where it began, and takes the moments along them as places to start from. */
  follow(steps: readonly Step[]): void {
    const { player, followed } = this;
    const every = Math.ceil(steps.length / MOST_FOLLOWED);
    const isFirst = followed.length === 0;
    this.goTo(this.beginning);
    for (const [i, step] of steps.entries()) {
      if (!player.step(step) && (player.isDone || player.session.error)) return;
      this.look(true);
      if (isFirst && (steps.length - 1 - i) % every === 0)
        followed.push({ item: player.save(), reading: this.reading });
      this.keepFocus();
    }
    this.fruitfulAt = player.spent;
  }

  /** Tries each press that is offered at each moment that it has followed, the latest first. */
  sweep(): void {
    const { player } = this;
    for (const start of this.followed.toReversed()) {
      this.goTo(start);
      for (const press of player.session.top.kind === "experience" ? [] : offeredPresses(player.session)) {
        if (player.isDone) return;
        if (makeMove(this.player, pressMove(player.session, press))) this.look(false);
        this.goTo(start);
      }
    }
  }

  /** Searches until the player is done, or it has long found nothing new. */
  run(): void {
    const { player } = this;
    while (!player.isDone && player.spent - this.fruitfulAt < Math.max(BARREN_TICKS, this.fruitfulAt / 2)) {
      this.keepFocus();
      this.goTo(this.pickStart());
      // The archive may let go of the state while the run is still under way.
      const start = { item: player.save(), reading: this.reading };
      const lastMoves = this.runOnce();
      if (lastMoves) this.creditEnding(start, lastMoves);
      start.item.release();
    }
  }

  /** Releases every moment that it kept. */
  release(): void {
    for (const { item } of [...this.archive.entries, ...this.followed, this.beginning]) item.release();
  }

  private keepFocus(): void {
    if (this.trends.moves < this.refocusAt) return;
    this.archive.refocus(this.newLens());
    this.refocusAt = this.trends.moves * REFOCUS_GROWTH;
  }

  private newLens(): Lens {
    return new Lens(this.reader.variables, this.trends, this.temper);
  }

  /** Gives its moves, if they ended the game. */
  private runOnce(): Move[] | undefined {
    const moves: Move[] = [];
    const { chance, improviser } = this;
    const { guide, onStuck } = this.options;
    const visited = new Set<number>();
    const isGuided = guide !== undefined && chance.odds(0.8);
    let left = 2 + chance.below(this.player.session.top.kind === "experience" ? RUN.controls : RUN.commands);
    let circling = 0;
    const playsOut = chance.odds(0.03);
    improviser.beginRun();
    while (moves.length < LONGEST_RUN && (left-- > 0 || circling > 3)) {
      const listed = isGuided ? guide.moves() : undefined;
      const move = listed?.length ? chance.pick(listed) : improviser.next();
      const { spent } = this.player;
      moves.push(move);
      if (!makeMove(this.player, move)) {
        this.seeEnding();
        this.omens.seeEnding(this.reading);
        improviser.learn("ended", this.player.spent - spent);
        return moves;
      }
      const result = this.look(false);
      improviser.learn(result, this.player.spent - spent);
      if (result === "ended" && !playsOut) break;
      if (result === "discovery") left = Math.max(left, chance.below(RUN.afterDiscovery));
      const hash = hashOf(this.reading);
      circling = visited.has(hash) ? circling + 1 : 0;
      visited.add(hash);
      if (circling === CIRCLING) break;
    }
    if (circling === CIRCLING) onStuck?.(hashOf(this.reading));
    return undefined;
  }

  private takeSigns(): Sign[] {
    return (this.options.coverage?.takeNews() ?? []).flatMap((news) => {
      const id = hashText(news.place.key);
      if (news.kind === "ran") return { group: NEW_CODE, id };
      // How near a comparison is at first says nothing until it has been nearer.
      if (this.compared.has(id)) return { group: id, id: mix(id, news.gap) };
      this.compared.add(id);
      return [];
    });
  }

  /** Nothing follows the end of a game, so what was new in it is credited to the states just before. */
  private creditEnding(start: Start<M>, moves: readonly Move[]): void {
    const signs = this.takeSigns();
    if (signs.length === 0 || this.player.isDone) return;
    this.goTo(start);
    for (let made = 0; ; made++) {
      const left = moves.length - made;
      if (made === 0 || (left & (left - 1)) === 0)
        this.look(
          true,
          signs.map(({ group, id }) => ({ group, id: id + left })),
        );
      if (left <= 1 || !makeMove(this.player, moves[made])) return;
    }
  }

  /** The last move ended the game. */
  private seeEnding(): void {
    const { reader, reading } = this;
    if (this.player.isDone || this.omens.isOver(reading)) return;
    const last = reader.read(undefined, false);
    this.trends.seeEnding(last, changesBetween(reading, last, reader.variables));
  }

  /** Now and then it picks a game that is as good as over, since the code of an ending has to be tried too. */
  private pickStart(): Start<M> {
    const { chance, followed, archive, omens } = this;
    if (followed.length > 0 && chance.odds(0.1)) return chance.pick(followed);
    let start = archive.pick(chance);
    for (let tries = 0; tries < 3 && omens.isOver(start.reading); tries++) start = archive.pick(chance);
    return start;
  }

  private goTo({ item, reading }: Start<M>): void {
    item.restore();
    this.reading = reading;
    this.spent = this.player.spent;
  }

  /** Reads the state that the player has come to, and offers it to the archive. `isGiven` if it did not choose the way. */
  private look(isGiven: boolean, signs = this.takeSigns()): MoveResult {
    const { player, reader } = this;
    const hasNewCode = signs.some(({ group }) => group === NEW_CODE);
    const reading = reader.read(this.options.guide?.score(), hasNewCode);
    const changed = changesBetween(this.reading, reading, reader.variables);
    this.omens.seeMove(this.reading, changed);
    const isOver = this.omens.isOver(reading);
    if (isOver && !this.omens.isOver(this.reading)) this.trends.seeEnding(reading, changed);
    // The end of a game often resets things, which would hide the way that they go in play.
    if (!isOver || hasNewCode)
      this.trends.see(this.reading, reading, changed, isGiven ? undefined : player.session.ticks);
    const sighting = { reading, changed, signs, ticks: player.session.ticks };
    const { size } = this.archive;
    const facts =
      isOver && !hasNewCode ? 0 : this.archive.offer(sighting, player.spent - this.spent, () => player.save());
    this.reading = reading;
    this.spent = player.spent;
    if (this.archive.size > size) this.fruitfulAt = player.spent;
    if (facts > 0) return "discovery";
    if (isOver) return "ended";
    return this.archive.size > size ? "fact" : changed.length > 0 ? "changed" : "nothing";
  }
}
