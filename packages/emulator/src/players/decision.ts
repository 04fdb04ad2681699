import type { Line } from "./look-ahead.ts";

/** What a method of search has decided. */
export interface Decision {
  /** To be played before the bot thinks again. It is empty if the search found nothing worth doing. */
  readonly now: Line;
  /** What it means to do after that. */
  readonly later: Line;
  /** `now` wins, whatever is hidden and however the dice fall. */
  readonly isSure?: boolean;
}

export const NO_IDEA: Decision = { now: [], later: [] };

export function sureWin(line: Line): Decision {
  return { now: line, later: [], isSure: true };
}
