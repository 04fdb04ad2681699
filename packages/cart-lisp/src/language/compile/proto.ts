import type { Span } from "../span.ts";
import { Pair, type Value } from "../values.ts";
import { Instruction } from "./instruction.ts";
import type { Scope } from "./scope.ts";
import type { Site } from "./site.ts";
import type { Unit } from "./unit.ts";

/** What one compilation made. It is only a cache: any of it can be thrown away and made again. */
export class Code {
  readonly sites: Site[] = [];
  readonly protos: Proto[] = [];
  entry: Instruction = UNCOMPILED;

  /** `probed` code calls the debugger's and the profiler's hooks. */
  constructor(readonly probed: boolean) {}

  /** Throws away all that was compiled from within it. */
  discard(): void {
    const waiting: (Code | undefined)[] = [this];
    while (waiting.length > 0) {
      const code = waiting.pop();
      for (const part of [...(code?.sites.splice(0) ?? []), ...(code?.protos.splice(0) ?? [])]) {
        waiting.push(...part.release());
      }
    }
  }
}

const UNCOMPILED = new Instruction();

export interface ProtoSource {
  readonly kind: "function" | "macro" | "top level";
  readonly name: string;
  readonly unit: Unit;
  readonly params: Value;
  readonly body: readonly Value[];
  readonly span: Span | undefined;
  /** The variables in sight where it is written. */
  readonly outer: Scope | undefined;
  /** The lists, and the expansions, that it stands in. */
  readonly nesting: number;
  readonly expansions: number;
}

/** What the closures of one `fn` or `mac` form share. Its body is compiled at the first call. */
export class Proto {
  /** The argument count that needs no adjusting, once `entry` is compiled; until then none matches. */
  readyFor = -1;
  entry: Instruction = UNCOMPILED;
  frameSize = 1;
  plain: Code | undefined = undefined;
  probed: Code | undefined = undefined;
  readonly name: string;
  readonly unit: Unit;
  readonly outer: Scope | undefined;
  /** The parameters in order; the last takes the rest if `hasRest`. */
  readonly names: Value[] = [];
  readonly hasRest: boolean;
  /** Whether a call gathers that rest. A macro is handed the tail of the form itself. */
  readonly takesRest: boolean;

  /** The parameter list must be known to end. */
  constructor(readonly source: ProtoSource) {
    this.name = source.name;
    this.unit = source.unit;
    this.outer = source.outer;
    let params = source.params;
    for (; params instanceof Pair; params = params.cdr) this.names.push(params.car);
    this.hasRest = params !== null;
    this.takesRest = this.hasRest && source.kind !== "macro";
    if (params !== null) this.names.push(params);
  }

  install(code: Code): void {
    if (code.probed) {
      this.probed = code;
      return;
    }
    this.plain = code;
    this.entry = code.entry;
    this.readyFor = this.takesRest ? -1 : this.names.length;
  }

  /** Forgets its code, and gives it to be discarded. */
  release(): (Code | undefined)[] {
    const codes = [this.plain, this.probed];
    this.plain = undefined;
    this.probed = undefined;
    this.entry = UNCOMPILED;
    this.readyFor = -1;
    return codes;
  }
}
