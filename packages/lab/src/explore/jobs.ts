// The work that a scout does, and what it hands back. All of it is plain data.
import type { Step } from "@amberdeck/emulator/search";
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

/** A random search from the end of its route. */
export interface ForayErrand extends Route {
  readonly kind: "foray";
  /** How many errands were planned before it. */
  readonly id: number;
  /** Steps after the route, at each moment of which it first tries every press. */
  readonly studied?: readonly Step[];
  /** No line of play goes on for more ticks than this from its origin. */
  readonly longestLine: number;
  /** Its route ends where a phase of the game begins. It is over once it gets through that, or finds nothing new. */
  readonly isOfPhase?: boolean;
  /** It follows any `defsearch`. */
  readonly isGuided: boolean;
  /** It also reads the globals that seem to be only for show. */
  readonly seesAll: boolean;
}

/**
 * Tries every move in every state, nearest first, from the end of its route. An inquest only asks whether that state is a
 * dead end, and stops at the first way out.
 */
export interface SurveyErrand extends Route {
  readonly kind: "survey" | "inquest";
  readonly id: number;
}

/** A search that one scout carries on through many jobs. */
export type Errand = ForayErrand | SurveyErrand | (Route & { readonly kind: "dash"; readonly id: number });

/** A stretch of an errand. */
export interface Job {
  readonly errand: Errand;
  /** The first job sets out on the errand, and after the last it is forgotten. */
  readonly isFirst: boolean;
  readonly isLast: boolean;
  readonly ticks: number;
  /** The keys of the finds that are still wanted. The job stops when it has seen them all. */
  readonly wanted: readonly string[];
  /** Lines for a foray to take in, from where it began. */
  readonly guests: readonly (readonly Step[])[];
  /** The most states that a foray may keep. */
  readonly room: number;
  /** A finding has failed its proof, so no tick may leave out drawing. */
  readonly drawsAlways: boolean;
}

/** A state that may be a dead end, with a hash of how it reads. */
export interface Suspect extends Route {
  readonly hash: number;
}

export interface DeadEndLead extends Route {
  /** Dead ends with one key look alike to a player. */
  readonly key: string;
}

/** What an errand has come to in one job. */
export interface Tidings {
  /** It can go no further. */
  readonly isOver: boolean;
  readonly leads: readonly Lead[];
  /** One way to each different end of a game, by what it showed. */
  readonly endings: readonly (Route & { readonly key: string })[];
  /** The way to each surface that opens as a mission starts, or upon an outcome that does not end the game. */
  readonly phases: readonly (Route & { readonly key: string })[];
  /** From a foray: the way to a state that has come far at a fair cost. From a dash: the line that it played. */
  readonly champion?: readonly Step[];
  readonly suspects?: readonly Suspect[];
  /** How a clause of a `defsearch` failed, if one did. */
  readonly guideProblem?: string;
  readonly deadEnds?: readonly DeadEndLead[];
  readonly surveyed?: {
    /** The share of its states that a survey has yet to try, and whether it has truly tried all that there are. */
    readonly untried: number;
    readonly isComplete: boolean;
    /** Some state is not always drawn alike, so drawing it once does not show that it has no error. */
    readonly drawingVaries: boolean;
  };
}

export interface JobResult extends Tidings {
  readonly ticks: number;
  /** The forms that are new since the scout last told of any, or that have since run for the first time. */
  readonly forms: readonly FormSeen[];
  /** The first error that the Lisp of each find raised in it, by the find's text. */
  readonly findErrors?: Readonly<Record<string, string>>;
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
