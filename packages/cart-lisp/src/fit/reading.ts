import type { Span } from "../language/index.ts";

/** Something that takes room in the arena. */
export interface Share {
  readonly name: string;
  /** A function, a macro or a `def...` form is a definition. `other` is what no one place in the source keeps. */
  readonly kind: "definition" | "global" | "other";
  readonly cells: number;
  readonly span: Span | undefined;
}

/** The live cells at one moment. */
export interface Arena {
  /** The language's own included. */
  readonly cells: number;
  readonly shares: readonly Share[];
}

/** A call that was under way, or a run of like calls. */
export interface CallUnderWay {
  /** Such as `walk`, or `expanding cond`. */
  readonly name: string;
  /** Where it was called. For a call that the deck made, where the function is written. */
  readonly span: Span | undefined;
  /** How many times over, for a function that called itself. */
  readonly times: number;
  /** What all of those calls held. */
  readonly roots: number;
}

/** The root stack at its deepest. */
export interface Depth {
  readonly roots: number;
  /** Outermost first. Their roots add up to the whole. */
  readonly calls: readonly CallUnderWay[];
}

/** A sprite, a map or a sound that the source defines. The firmware keeps it, so it is in no arena's count. */
export interface Asset {
  readonly name: string;
  readonly kind: string;
  /** What it would take as Lisp data. */
  readonly cells: number;
  readonly span: Span | undefined;
}
