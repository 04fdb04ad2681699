import type { SurfaceKind } from "@amberdeck/runtime";
import { DeckFault } from "@amberdeck/runtime/fault";
import { LispError, type Pair, type Span, spanOf, type Value } from "../../language/index.ts";
import { type Param, p } from "./params.ts";

/** One place in a `def...` form or in a clause. The mode says whether what stands there is code, and when it runs. */
export type Part<T = unknown> =
  /** Taken as written. */
  | { readonly mode: "quoted"; readonly param: Param<T> }
  /** Evaluated while the cart loads. */
  | { readonly mode: "value"; readonly param: Param<T> }
  /** One expression, kept as a function of no arguments. `check` looks at what it gives, each time. */
  | { readonly mode: "lazy"; readonly param: Param<T>; readonly check?: Param<Value> }
  /** A parameter list, then a body to the end. It is called with `given`. */
  | { readonly mode: "handler"; readonly param: Param<T>; readonly given: readonly string[] }
  /** A body to the end, kept as a function of no arguments. */
  | { readonly mode: "body"; readonly param: Param<T> }
  /** A field's type: taken as written, but for the bounds of `int` and `number`, which are evaluated. */
  | { readonly mode: "type"; readonly param: Param<T> }
  /** A clause that has a fixed place. */
  | { readonly mode: "clause"; readonly param: Param<T>; readonly clause: ClauseDef };

export const part = {
  quoted: <T>(param: Param<T>): Part<T> => ({ mode: "quoted", param }),
  value: <T>(param: Param<T>): Part<T> => ({ mode: "value", param }),
  lazy: (name: string, check?: Param<Value>): Part<Value> => ({ mode: "lazy", param: p.any(name), check }),
  /** As `lazy`, but it may be left out, and is then null. */
  optionalLazy: (name: string): Part<Value> => ({ mode: "lazy", param: p.optional(p.any(name), null) }),
  handler: (...given: string[]): Part<Value> => ({ mode: "handler", param: p.any("body"), given }),
  body: (): Part<Value> => ({ mode: "body", param: p.any("body") }),
  type: <T>(param: Param<T>): Part<T> => ({ mode: "type", param }),
  clause: <P extends readonly Part[]>(def: ClauseDef<P>): Part<Clause<P>> => ({
    mode: "clause",
    // The form's reader builds the clause itself; this only names the place.
    param: p.any(def.name) as Param<never>,
    clause: def,
  }),
};

export interface ClauseDef<P extends readonly Part[] = readonly Part[]> {
  readonly name: string;
  readonly parts: P;
  /** What may follow the parts, in any order. */
  readonly clauses?: readonly ClauseDef[];
  /** It may be given more than once. */
  readonly repeats?: boolean;
  /** It has no parts, and is written as its name alone. It may be in brackets too, and nil may stand for leaving it out. */
  readonly isWord?: boolean;
  /** The kinds of surface that have it, if not all. */
  readonly kinds?: readonly SurfaceKind[];
  readonly doc: string;
}

export function clause<const P extends readonly Part[]>(def: ClauseDef<P>): ClauseDef<P> {
  return def;
}

type PartValues<P> = { -readonly [K in keyof P]: P[K] extends Part<infer T> ? T : never };

/** A form or one of its clauses, as the cart wrote it, with its arguments evaluated and checked. */
export class Clause<P extends readonly Part[] = readonly Part[]> {
  constructor(
    readonly def: ClauseDef<P>,
    readonly args: PartValues<P>,
    /** In source order. */
    readonly clauses: readonly Clause[],
    readonly source: Pair,
    /** What its errors start with, such as `defsurface lock`. */
    private readonly owner: string,
    /** The place of the nearest form around it that has one, for a clause that a macro made. */
    private readonly near: Span | undefined,
  ) {}

  get span(): Span | undefined {
    return spanOf(this.source) ?? this.near;
  }

  is<Q extends readonly Part[]>(def: ClauseDef<Q>): this is Clause<Q> {
    return this.def === (def as ClauseDef);
  }

  all<Q extends readonly Part[]>(def: ClauseDef<Q>): Clause<Q>[] {
    return this.clauses.filter((each) => each.is(def));
  }

  one<Q extends readonly Part[]>(def: ClauseDef<Q>): Clause<Q> | undefined {
    return this.all(def)[0];
  }

  /** An error at this clause. */
  error(message: string): LispError {
    return new LispError(`${this.owner}: ${message}`, { span: this.span });
  }

  /** Runs `work`, and places any `DeckFault` from it at this clause. */
  blame<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      throw error instanceof DeckFault ? this.error(error.message) : error;
    }
  }
}
