/** No step budget is published for the deck: this is Amberdeck's own estimate. */
export const FULL_SCALE_STEPS = 500_000;

/** The deck's stack gave out at 27 to 40 nested calls when it was tried. */
export const DECK_DEPTH = 27;

export const DECK_ARENA_KB = 256;

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export function shortCount(count: number): string {
  return compact.format(count);
}
