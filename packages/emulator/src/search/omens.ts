import { hashOfCategory, isCategory, type Reading, type Variable } from "./reading.ts";

const FEWEST_ENDINGS = 2;
const FEWEST_LOOKS = 6;
/** Under an omen, less than this share of the usual number of variables change in a move. */
const STILLNESS = 0.3;
const MOST_OMENS = 2000;

interface Tally {
  looks: number;
  changes: number;
  endings: number;
}

/**
 * Learns the values that mean a game is as good as over, such as a flag that is set while its last banner shows: games
 * have ended with such a value, and next to nothing changes while it holds.
 */
export class Omens {
  private readonly usual: Tally = { looks: 0, changes: 0, endings: 0 };
  private readonly tallies = new Map<number, Tally>();

  constructor(private readonly variables: readonly Variable[]) {}

  /** A move from `before` changed these variables. */
  seeMove(before: Reading, changed: readonly number[]): void {
    const changes = changed.reduce((sum, index) => sum + this.variables[index].weight, 0);
    for (const tally of [this.usual, ...this.talliesOf(before)]) {
      tally.looks++;
      tally.changes += changes;
    }
  }

  seeEnding(last: Reading): void {
    for (const tally of this.talliesOf(last)) tally.endings++;
  }

  isOver(reading: Reading): boolean {
    const most = (STILLNESS * this.usual.changes) / this.usual.looks;
    return this.talliesOf(reading).some(
      ({ looks, changes, endings }) => endings >= FEWEST_ENDINGS && looks >= FEWEST_LOOKS && changes < most * looks,
    );
  }

  private talliesOf(reading: Reading): Tally[] {
    const { variables, tallies } = this;
    const found: Tally[] = [];
    for (let index = 0; index < reading.length; index++) {
      const { first, isListed, position, depth } = variables[index];
      const value = reading[index];
      if (value === first || !isCategory(value) || isListed || position < 0 || depth === 0) continue;
      const key = index * 0x1_0000_0000 + (hashOfCategory(value) >>> 0);
      if (!tallies.has(key) && tallies.size < MOST_OMENS) tallies.set(key, { looks: 0, changes: 0, endings: 0 });
      const tally = tallies.get(key);
      if (tally) found.push(tally);
    }
    return found;
  }
}
