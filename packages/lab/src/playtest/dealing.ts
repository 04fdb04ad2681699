import { isSearchingBot } from "@amberdeck/emulator/session";
import { type Arm, gamesOf } from "./plan.ts";
import type { Batch, GameTable } from "./table.ts";

/** A `GameTable`, here or in another thread. */
export type Table = {
  [K in keyof GameTable]: (
    ...args: Parameters<GameTable[K]>
  ) => ReturnType<GameTable[K]> | Promise<ReturnType<GameTable[K]>>;
};

/** One of `count` nearly equal parts of every arm's games. `number` is from 1. */
export interface Shard {
  readonly number: number;
  readonly count: number;
}

const WHOLE: Shard = { number: 1, count: 1 };

/** A batch is sized to about this many ticks: long enough to pay for its message, short enough to show progress. */
const BATCH_TICKS = 4000;
const LARGEST_BATCH = 200;
const FIRST_LOOK = 40;

/** Games of the arm with that index, from `first` up to, but not including, `end`. */
interface Stretch {
  readonly arm: Arm;
  readonly index: number;
  first: number;
  readonly end: number;
}

/** A shard has an arm's games from `first` up to, but not including, `end`. */
function stretchOf(arm: Arm, games: number, { number, count }: Shard): { first: number; end: number } {
  const all = gamesOf(arm, games);
  return { first: Math.floor((all * (number - 1)) / count), end: Math.floor((all * number) / count) };
}

/** The arms' games, in the order to play them. A ranking first plays a little of each, so that it takes shape early. */
function stretchesOf(arms: readonly Arm[], games: number, shard: Shard): Stretch[] {
  const whole = arms
    .map((arm, index) => ({ arm, index, ...stretchOf(arm, games, shard) }))
    .filter(({ arm }) => (arm.round?.number ?? 1) === 1);
  const cut = ({ first, end }: Stretch): number => (end - first > 2 * FIRST_LOOK ? first + FIRST_LOOK : end);
  const parts = arms.some(({ nudged }) => nudged !== undefined)
    ? [...whole.map((each) => ({ ...each, end: cut(each) })), ...whole.map((each) => ({ ...each, first: cut(each) }))]
    : whole;
  return parts.filter(({ first, end }) => first < end);
}

export function gameCount(arms: readonly Arm[], games: number, shard: Shard = WHOLE): number {
  return arms.map((arm) => stretchOf(arm, games, shard)).reduce((sum, { first, end }) => sum + end - first, 0);
}

/** Keeps every table busy until `take` has no more work. A table's failure stops the others at their next turn. */
export async function keepBusy(
  tables: readonly Table[],
  take: (table: Table) => Promise<boolean> | undefined,
): Promise<void> {
  let stopped = false;
  await Promise.all(
    tables.map(async (table) => {
      try {
        for (let work = take(table); work; work = stopped ? undefined : take(table)) if (await work) stopped = true;
      } catch (error) {
        stopped = true;
        throw error;
      }
    }),
  );
}

export interface Dealing {
  readonly shard?: Shard;
  /** Takes games of the arm with that index, in no set order. */
  onBatch(index: number, batch: Batch): void;
  /** Return true to stop. */
  onProgress?(done: number): unknown;
}

/** Plays the arms' games in batches. A campaign is played whole, so its first round's batch brings those of the rest. */
export async function dealGames(
  tables: readonly Table[],
  arms: readonly Arm[],
  games: number,
  { shard = WHOLE, onBatch, onProgress }: Dealing,
): Promise<void> {
  const waiting = stretchesOf(arms, games, shard);
  let left = waiting.reduce((sum, { first, end }) => sum + end - first, 0);
  let done = 0;
  let size = 1;
  const playBatch = async (table: Table, index: number, first: number, count: number): Promise<boolean> => {
    const arm = arms[index];
    const batches = arm.round ? await table.playCampaigns(arm, first, count) : [await table.play(arm, first, count)];
    for (const [round, batch] of batches.entries()) onBatch(index + round, batch);
    const played = batches.flatMap((batch) => batch.games);
    const ticks = played.reduce((sum, { values }) => sum + 1 + Number(values.ticks), 0);
    size = Math.min(LARGEST_BATCH, 4 * count, Math.ceil((BATCH_TICKS * count) / ticks));
    done += played.length;
    return onProgress?.(done) === true;
  };
  // A table loads the cart anew for each arm, so it stays with one, and helps with another's only when none is left.
  const held = new Map<Table, Stretch>();
  const stretchFor = (table: Table): Stretch | undefined => {
    const own = held.get(table);
    if (own && own.first < own.end) return own;
    return waiting.shift() ?? [...held.values()].sort((a, b) => b.end - b.first - (a.end - a.first)).at(0);
  };
  await keepBusy(tables, (table) => {
    const next = stretchFor(table);
    if (!next || next.first === next.end) return undefined;
    held.set(table, next);
    const { arm, index, first, end } = next;
    // A searching bot runs thousands of ticks for each one that it plays.
    const most = isSearchingBot(arm.bot) ? 1 : size;
    const count = Math.min(most, end - first, Math.ceil(left / tables.length));
    left -= count;
    next.first += count;
    return playBatch(table, index, first, count);
  });
}
