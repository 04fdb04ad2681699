/** No step budget is published for the deck: this is Amberdeck's own estimate. */
export const FULL_SCALE_STEPS = 500_000;

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

export function shortCount(count: number): string {
  return compact.format(count);
}
