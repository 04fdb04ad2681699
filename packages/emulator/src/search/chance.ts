import { RandomStream } from "@amberdeck/cart-lisp/language";

/** A search's own dice. */
export class Chance extends RandomStream {
  odds(share: number): boolean {
    return this.float() < share;
  }

  /** The list must not be empty. */
  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)];
  }

  /** An index, drawn in proportion to its weight. */
  weighted(weights: readonly number[]): number {
    let left = this.float() * weights.reduce((sum, weight) => sum + weight, 0);
    for (let i = 0; i < weights.length - 1; i++) {
      left -= weights[i];
      if (left < 0) return i;
    }
    return weights.length - 1;
  }
}
