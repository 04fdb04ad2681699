import type { Step } from "@amberdeck/emulator/search";
import type { RunSetup } from "@amberdeck/emulator/session";
import type { Played } from "./played.ts";

export const USUAL_TICKS = 1_000_000;
/** The `find` that stands for a win of any game: a mission's success, or the result that the outcome lists first. */
export const WIN = "win";

/** What to explore. It is plain data, and with the cart it decides the whole result. */
export interface ExplorePlan {
  readonly setup: RunSetup;
  /** The budget. */
  readonly ticks: number;
  /** Each is `WIN`, a figure such as `result.success`, or Lisp in brackets. The search stops when it has them all. */
  readonly finds?: readonly string[];
  /** The search begins after these steps, which every replay then starts with. They cost no budget. */
  readonly opening?: readonly Step[];
  /** The search also starts from every moment of these. */
  readonly from?: readonly Played[];
  /** Spends nothing on dead ends or on what was reached, and reports no errors. */
  readonly findsOnly?: boolean;
  /** Spends the whole budget on trying every state, nearest first, and stops once that looks hopeless. */
  readonly surveyOnly?: boolean;
}
