import { isCategory, type Reading } from "./reading.ts";
import type { Category, Trend } from "./trend.ts";

/** It takes this many forks to show that the player has no say, of which no more than this share may part. */
const FEWEST_FORKS = 8;
const MOST_PARTINGS = 0.1;
/** A category that leaves the player no say is played out after each of its first forks, to see what comes of it. */
const PLAYED_OUT = 4;

function leavesNoSay({ forks, partings, wasLeft }: Category): boolean {
  return !wasLeft && partings <= MOST_PARTINGS * forks;
}

/**
 * Learns the values that mean a game is as good as lost, such as a flag that is set while its last banner shows. Under
 * such a value no move makes much difference, it never goes away, and a game has been lost.
 */
export class Omens {
  private readonly known: { readonly index: number; readonly value: number; readonly category: Category }[] = [];

  constructor(private readonly trends: readonly (Trend | undefined)[]) {}

  holdIn(reading: Reading): boolean {
    return this.known.some(({ index, value, category }) => reading[index] === value && leavesNoSay(category));
  }

  /** Two moves were made from a state. Gives whether it should now be played out. */
  seeFork(start: Reading, haveParted: boolean): boolean {
    let isInSuspense = false;
    this.eachIn(start, (category) => {
      category.forks++;
      category.partings += Number(haveParted);
      isInSuspense ||= category.forks <= PLAYED_OUT && leavesNoSay(category) && !category.hasLost;
    });
    return isInSuspense;
  }

  /** The next move from this state lost the game. */
  seeLoss(last: Reading): void {
    this.eachIn(last, (category) => {
      category.hasLost = true;
    });
  }

  private eachIn(reading: Reading, see: (category: Category) => void): void {
    for (let index = 0; index < reading.length; index++) {
      const [trend, value] = [this.trends[index], reading[index]];
      if (!trend || !isCategory(value)) continue;
      const { first, isListed, position } = trend.variable;
      const category = value === first || isListed || position < 0 ? undefined : trend.categories.get(value);
      if (!category) continue;
      see(category);
      const isOmen = category.hasLost && category.forks >= FEWEST_FORKS && leavesNoSay(category);
      if (isOmen && this.known.every((each) => each.category !== category)) this.known.push({ index, value, category });
    }
  }
}
