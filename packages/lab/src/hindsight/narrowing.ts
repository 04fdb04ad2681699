import type { PlayedGame } from "./games.ts";
import type { LineOfPlay } from "./line.ts";

/** The shares of the budget for a first look from a tick, and for the longest look that checks an answer. */
const GLANCE = 1 / 256;
const CHECK = 1 / 4;
const SHORTEST_GLANCE = 1000;
/** Once wins are known, a check takes this many times the ticks of the dearest, and at least this share of the longest. */
const CHECK_BY_WINS = 8;
const SHORTEST_CHECK = 1 / 12;
/** How much longer the first looks become, each time that they prove too short. */
const GLANCE_GROWTH = 3;
/** The first round tries 1, 2, 4, 8 ... turns from the end, and the second 3, 6, 12 ... */
const SECOND_STRIDE = 3;

/** A search to make: from the end of `tick`, for at most `ticks`. */
export interface Attempt {
  readonly tick: number;
  readonly ticks: number;
  /** It only tries every state, for a proof. Any other search spares little time for that. */
  readonly surveyOnly?: boolean;
}

/** A search that found no win. */
export interface Miss extends Attempt {
  /** It tried every state, so there is none. */
  readonly isProof: boolean;
  /** The first that the Lisp of the win raised. */
  readonly error?: string;
}

/**
 * Chooses the searches that close in on the last tick from which a game could be won. It steps back from the end in
 * strides that double until a win is found, and then halves the gap. A win holds for every tick before it. A miss may be
 * wrong, so the one that the answer rests on is searched again for longer, and then state by state. If even that finds no win from the start, it
 * steps back once more by other strides, since a game that was nearly won is easier to win late.
 */
export class Narrowing {
  /** The last tick from which a win is known. */
  private won: number | undefined;
  private misses: Miss[] = [];
  /** The long search from the game's start, once it has failed and the second round has begun. */
  private startMiss: Miss | undefined;
  /** The last tick from which it has asked for every state to be tried. */
  private surveyed: number | undefined;
  private glance: number;
  private stride = 1;
  private readonly longestCheck: number;
  /** The most ticks that it has taken to find a win. */
  private dearestWin = 0;
  /** The ticks at which the player was about to move, with the game's start and any open end, in order. */
  private readonly turns: number[];
  /** The ticks on either side of every input. */
  private readonly edges: number[];

  constructor(
    private readonly game: PlayedGame,
    { inputs }: LineOfPlay,
    budget: number,
  ) {
    const { start, end, verdict } = game;
    const own = inputs.filter(({ tick }) => tick > start && tick <= end);
    const moves = own.filter(({ actions }) => actions.some(({ kind }) => kind !== "up"));
    this.turns = [...new Set([start, ...moves.map(({ tick }) => tick - 1), ...(verdict === "open" ? [end] : [])])];
    this.edges = own.flatMap(({ tick }) => [tick - 1, tick]);
    this.longestCheck = Math.ceil(budget * CHECK);
    this.glance = Math.min(this.longestCheck, Math.max(SHORTEST_GLANCE, Math.ceil(budget * GLANCE)));
  }

  /** Where wins are found quickly, a short search that finds none says much. */
  private get check(): number {
    const { longestCheck, dearestWin, glance } = this;
    if (this.won === undefined) return longestCheck;
    return Math.min(
      longestCheck,
      Math.max(glance, Math.ceil(SHORTEST_CHECK * longestCheck), CHECK_BY_WINS * dearestWin),
    );
  }

  /** The earliest miss after the last win. */
  get miss(): Miss | undefined {
    return (this.won === undefined && this.startMiss) || this.misses.at(-1);
  }

  /** Undefined once the answer stands. */
  next(): Attempt | undefined {
    const { miss, check } = this;
    const tick = this.untried();
    if (this.won === undefined && this.startMiss && tick === this.game.start) return undefined;
    if (tick !== undefined) return { tick, ticks: this.glance };
    if (!miss || miss.isProof) return undefined;
    if (miss.ticks < check) return { tick: miss.tick, ticks: check };
    if (this.won === undefined || this.surveyed === miss.tick) return undefined;
    this.surveyed = miss.tick;
    return { tick: miss.tick, ticks: check, surveyOnly: true };
  }

  /** `tick` is the last that the winning line shares with the game, which may be later than the search began. It took `ticks`. */
  noteWin(tick: number, ticks: number): void {
    this.won = tick;
    this.dearestWin = Math.max(this.dearestWin, ticks);
    if (!this.miss || this.miss.tick > tick) return;
    this.lookHarder();
  }

  noteMiss(miss: Miss): void {
    const { misses } = this;
    const known = misses.at(-1)?.tick === miss.tick ? misses.pop() : undefined;
    misses.push(known && known.ticks > miss.ticks && !miss.isProof ? known : miss);
    if (misses.length > 1) this.stride *= 2;
    if (this.won !== undefined || !known || miss.isProof) return;
    this.startMiss = this.miss;
    this.stride = SECOND_STRIDE;
    this.lookHarder();
  }

  private lookHarder(): void {
    this.misses = this.misses.filter(({ isProof }) => isProof);
    this.glance = Math.min(this.longestCheck, Math.max(this.dearestWin, this.glance * GLANCE_GROWTH));
  }

  private untried(): number | undefined {
    const { won, game } = this;
    const lost = this.misses.at(-1)?.tick ?? (game.verdict === "open" ? game.end + 1 : game.end);
    const isBetween = (tick: number): boolean => tick < lost && (won === undefined || tick > won);
    const turns = this.turns.filter(isBetween);
    if (won === undefined) return turns[Math.max(0, turns.length - this.stride)];
    if (turns.length > 0) return turns[turns.length >> 1];
    // Where things move by themselves, a game can be lost in the middle of a wait.
    return this.edges.find(isBetween) ?? (lost - won > 1 ? (won + lost) >> 1 : undefined);
  }
}
