import { fromText, toText } from "@amberdeck/runtime/text";
import type { LispError } from "../errors.ts";
import type { Machine } from "../machine.ts";
import type { Span } from "../span.ts";
import { Reader } from "../text/reader.ts";
import { listOf, type Value } from "../values.ts";
import { framesOf, variablesOf } from "../vm/frames.ts";
import type { Profiler } from "./profile.ts";

export interface StackFrame {
  readonly name: string;
  /** Where it has got to. A core function such as `map` has no place. */
  readonly span: Span | undefined;
  /** Innermost first, those of the functions around it included. */
  readonly locals: ReadonlyMap<string, Value>;
}

/** Anything that a hook throws, other than a LispError, ends the run: `try` cannot catch it. */
export interface Hooks {
  /** Before each list form of the cart's own source. */
  readonly onStop?: (probe: Probe) => void;
  /** After each call of a function given to `defineFunction` or made by `nativeFunction`. */
  readonly onReturn?: (probe: Probe) => void;
  /** At an error that no `try` will catch, while its frames are still there. */
  readonly onError?: (probe: Probe, error: LispError) => void;
  readonly profile?: Profiler;
}

/**
 * Watches a machine run. With hooks attached, calls go to a second copy of each function's code that calls them, so
 * they cost nothing at other times, and they change no result and no count of steps. `onError` alone needs no such code.
 */
export class Probe {
  constructor(private readonly machine: Machine) {}

  /** Takes effect from the next call, in every machine on this one's processor. */
  attach(hooks: Hooks): void {
    const { stack, processor } = this.machine;
    processor.hooks = hooks;
    stack.probed = Boolean(hooks.onStop ?? hooks.onReturn ?? hooks.profile);
    stack.retune();
  }

  detach(): void {
    this.attach({});
  }

  private get hooks(): Hooks {
    return this.machine.processor.hooks;
  }

  get profile(): Profiler | undefined {
    return this.hooks.profile;
  }

  /** The form in hand. It is the program's own span, not a copy. */
  get span(): Span | undefined {
    return this.machine.stack.at.place.span;
  }

  /** How many frames there are, which grows by at least one for each call. */
  get depth(): number {
    return this.machine.stack.depth;
  }

  get steps(): number {
    return this.machine.stepsUsed;
  }

  /** Innermost first. */
  frames(): StackFrame[] {
    const { stack } = this.machine;
    return Array.from(framesOf(stack), (frame) => ({
      name: frame.closure.name,
      span: frame.place.span && { ...frame.place.span },
      locals: new Map(Array.from(variablesOf(stack, frame), ([{ name }, value]) => [toText(name), value])),
    }));
  }

  /**
   * Evaluates text where a frame's variables are in sight, on a budget of its own and with no hooks. It gets copies of
   * the variables, and whatever else it changes is undone.
   */
  evaluate(text: string, frameIndex = 0): Value {
    const { machine, hooks } = this;
    const frame = [...framesOf(machine.stack)].at(frameIndex);
    const variables = frame ? variablesOf(machine.stack, frame) : new Map();
    this.detach();
    try {
      return machine.tentatively(() => {
        const reader = new Reader(fromText(text), machine);
        const body: Value[] = [];
        for (let next = reader.next(); next; next = reader.next()) body.push(next.form);
        const form = machine.lambda("watch", listOf([...variables.keys()]), listOf(body));
        return machine.call(machine.evaluate(form), [...variables.values()]);
      });
    } finally {
      this.attach(hooks);
    }
  }

  stop(): void {
    this.hooks.onStop?.(this);
  }

  returned(): void {
    this.hooks.onReturn?.(this);
  }

  fail(error: LispError): void {
    this.hooks.onError?.(this, error);
  }
}
