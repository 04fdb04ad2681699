// The work that a scout does, and what it hands back. All of it is plain data.
import type { Learnt, Sighting, Step, Variable } from "@amberdeck/emulator/search";
import type { Target } from "./targets.ts";

/** A line of play from one of the plan's origins: its own start, which is 0, or that of a replay with another setup. */
export interface Route {
  readonly origin: number;
  readonly steps: readonly Step[];
}

/** A target, and the shortest way to it that a job saw. */
export interface Lead extends Route {
  readonly target: Target;
}

export interface LineSpan {
  readonly file: string;
  readonly line: number;
  readonly endLine: number;
}

/** A form of the source, as coverage watches it. */
export interface FormSeen extends LineSpan {
  readonly key: string;
  readonly hasRun: boolean;
}

interface Job extends Route {
  /** The budget, of which playing `steps` takes a part. */
  readonly ticks: number;
  /** The keys of the finds that are still wanted. The job stops when it has seen them all. */
  readonly wanted: readonly string[];
}

export interface Gleanings {
  readonly ticks: number;
  readonly leads: readonly Lead[];
  /** One way to each different end of a game, by what it showed. */
  readonly endings: readonly (Route & { readonly key: string })[];
  /** Those that the scout had not told of, or not as having run. */
  readonly forms: readonly FormSeen[];
}

/** A random search from the end of `steps`, and from the moments of each of `along`, which all come after them. */
export interface ForayJob extends Job {
  readonly along: readonly (readonly Step[])[];
  /** It first tries every press at each moment of the first of those. */
  readonly sweeps: boolean;
  /** No line of play goes on for more ticks than this from its origin. */
  readonly longestLine: number;
  /** How many forays were planned before it. */
  readonly serial: number;
}

export interface ForayResult extends Gleanings {
  readonly variables: readonly Variable[];
  readonly trends: Learnt;
  /** The states that seem most worth going on from. */
  readonly prospects: readonly (Sighting & Route)[];
  /** How a clause of a `defsearch` failed, if one did. */
  readonly guideProblem: string | undefined;
  /** States that may be dead ends, each with a hash of how it reads. */
  readonly suspects: readonly (Route & { readonly hash: number })[];
}

/** Tries every move in every state, nearest first, from the end of `steps`. */
export interface SurveyJob extends Job {
  /** It only asks whether that state is a dead end, and stops at the first way out. */
  readonly isInquest: boolean;
}

export interface DeadEndLead extends Route {
  /** Dead ends with one key look alike to a player. */
  readonly key: string;
}

export interface SurveyResult extends Gleanings {
  readonly states: number;
  /** The states that it came to, and had no budget left to try. */
  readonly untried: number;
  /** Every state was tried, and no move depended on the clock or the trackpoint. */
  readonly isComplete: boolean;
  readonly deadEnds: readonly DeadEndLead[];
}

/** A replay that has been played from its text, and has done what is claimed. */
export interface Proof {
  readonly replay: string;
  /** After the opening. */
  readonly steps: readonly Step[];
  /** Its presses and movements after the opening. */
  readonly inputs: number;
  /** Its last tick. */
  readonly tick: number;
}
