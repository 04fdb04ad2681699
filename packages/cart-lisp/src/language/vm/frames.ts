import type { PlainText } from "@amberdeck/runtime/text";
import type { InstructionPlace } from "../compile/instruction.ts";
import { linksTo, type Scope } from "../compile/scope.ts";
import { TEMPORARY } from "../compile/syntax.ts";
import { LispError, type TracedCall } from "../errors.ts";
import { Closure } from "../procedures.ts";
import type { Span } from "../span.ts";
import type { Sym, Value } from "../values.ts";
import type { Env } from "./env.ts";
import type { CallStack } from "./stack.ts";

/** A trace keeps this many of the innermost calls. */
const MAX_TRACE = 64;

export interface Frame {
  readonly closure: Closure;
  readonly base: number;
  readonly place: InstructionPlace;
}

/** The frames of Lisp functions, innermost first. */
export function* framesOf(stack: CallStack): Generator<Frame> {
  let { base, at } = stack;
  for (let depth = stack.depth; depth > 0; depth--) {
    const closure = stack.registers[base - 1];
    if (closure instanceof Closure) yield { closure, base, place: at.place };
    at = stack.calls[depth - 1];
    base -= at.a + 1;
  }
}

/** The variables in sight in a frame, innermost first, without those that are shadowed or a core macro's own. */
export function variablesOf(stack: CallStack, { closure, base, place }: Frame): Map<Sym, Value> {
  const read = (variable: Scope): Value => {
    if (variable.block.proto === closure.proto) return stack.registers[base + variable.register];
    let env = closure.env as Env;
    for (let links = linksTo(variable, closure.proto); links > 0; links--) env = env.parent as Env;
    return env.slots[env.offset + variable.register - variable.block.start];
  };
  const variables = new Map<Sym, Value>();
  for (let variable = place.scope; variable; variable = variable.parent) {
    const { name } = variable;
    if (name && !variables.has(name) && !name.name.startsWith(TEMPORARY)) variables.set(name, read(variable));
  }
  return variables;
}

/** Where a cart made a call, kept for an error that comes to light later. It is a constant to snapshots, and its spans follow edits. */
export interface CallSite {
  readonly span: Span | undefined;
  readonly trace: readonly TracedCall[];
}

export function callSiteOf(stack: CallStack): CallSite {
  const trace: TracedCall[] = [];
  let innermost: Span | undefined;
  for (const { closure, place } of framesOf(stack)) {
    const { span } = place;
    innermost ??= span;
    if (trace.length < MAX_TRACE) trace.push({ name: closure.name, span });
    else if (innermost) break;
  }
  return Object.freeze({ span: innermost, trace });
}

/** A copy that stays as it is when the source is edited. */
export function traceOf({ trace }: CallSite): TracedCall[] {
  return trace.map(({ name, span }) => ({ name, span: span && { ...span } }));
}

export function errorAt(site: CallSite, message: PlainText, hint?: string): LispError {
  const error = new LispError(message, { span: site.span, hint });
  error.trace = traceOf(site);
  return error;
}
