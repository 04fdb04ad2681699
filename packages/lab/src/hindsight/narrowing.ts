import type { PlayedGame } from "./games.ts";
import type { Line } from "./line.ts";

/** The shares of the budget for a first look from a tick, and for the longer look that checks an answer. */
const GLANCE = 1 / 32;
const CHECK = 1 / 4;
/** How much longer the first looks become, each time that a check finds a win that one of them missed. */
const GLANCE_GROWTH = 3;

/** A search to make: from the end of `tick`, for at most `ticks`. */
export interface Probe {
  readonly tick: number;
  readonly ticks: number;
}

/** A search that found no win. */
export interface Miss extends Probe {
  /** It tried every state, so there is none. */
  readonly isProof: boolean;
}

/**
 * Chooses the searches that close in on the last tick from which a game could be won. It steps back from the end in
 * strides that double until a win is found, and then halves the gap. A win holds for every tick before it. A miss may be
 * wrong, so the one that the answer rests on is searched again for longer.
 */
export class Narrowing {
  /** The last tick from which a win is known. */
  private won: number | undefined;
  private misses: Miss[] = [];
  private glance: number;
  private stride = 1;
  private readonly check: number;
  /** The ticks at which the player was about to move, with the game's start and any open end, in order. */
  private readonly turns: number[];
  /** The ticks on either side of every input. */
  private readonly edges: number[];

  constructor(
    private readonly game: PlayedGame,
    { inputs }: Line,
    budget: number,
  ) {
    const { start, end, verdict } = game;
    const own = inputs.filter(({ tick }) => tick > start && tick <= end);
    const moves = own.filter(({ actions }) => actions.some(({ kind }) => kind !== "up"));
    this.turns = [...new Set([start, ...moves.map(({ tick }) => tick - 1), ...(verdict === "open" ? [end] : [])])];
    this.edges = own.flatMap(({ tick }) => [tick - 1, tick]);
    this.glance = Math.ceil(budget * GLANCE);
    this.check = Math.ceil(budget * CHECK);
  }

  /** The earliest miss after the last win. */
  get miss(): Miss | undefined {
    return this.misses.at(-1);
  }

  /** Undefined once the answer stands. */
  next(): Probe | undefined {
    const { miss, check } = this;
    const tick = this.untried();
    if (tick !== undefined) return { tick, ticks: this.glance };
    return miss && !miss.isProof && miss.ticks < check ? { tick: miss.tick, ticks: check } : undefined;
  }

  /** `tick` is the last that the winning line shares with the game, which may be later than the search began. */
  noteWin(tick: number): void {
    this.won = tick;
    if (!this.miss || this.miss.tick > tick) return;
    this.misses = this.misses.filter((miss) => miss.isProof && miss.tick > tick);
    this.glance = Math.min(this.check, this.glance * GLANCE_GROWTH);
  }

  noteMiss(miss: Miss): void {
    const known = this.miss?.tick === miss.tick ? this.misses.pop() : undefined;
    this.misses.push(known && known.ticks > miss.ticks && !miss.isProof ? known : miss);
    if (this.misses.length > 1) this.stride *= 2;
  }

  private untried(): number | undefined {
    const { won, game } = this;
    const lost = this.miss?.tick ?? (game.verdict === "open" ? game.end + 1 : game.end);
    const isBetween = (tick: number): boolean => tick < lost && (won === undefined || tick > won);
    const turns = this.turns.filter(isBetween);
    if (won === undefined) return turns[Math.max(0, turns.length - this.stride)];
    if (turns.length > 0) return turns[turns.length >> 1];
    // Where things move by themselves, a game can be lost in the middle of a wait.
    return this.edges.find(isBetween) ?? (lost - won > 1 ? (won + lost) >> 1 : undefined);
  }
}
