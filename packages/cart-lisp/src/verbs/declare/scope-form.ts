import type { Vec } from "@amberdeck/runtime/kit";
import { headName, listOf, nativeFunction, Pair, type Value } from "../../language/index.ts";
import type { Example } from "../../signature/index.ts";
import type { CartContext } from "../context.ts";
import { type Param, p } from "./params.ts";
import { type Verb, verb } from "./verb.ts";
import type { Where } from "./where.ts";

interface ScopeDeclaration {
  readonly name: string;
  /** What comes before the body. Each is `x y` or one vec. */
  readonly points: readonly Param<Vec>[];
  readonly where: Where;
  readonly doc: string;
  readonly example: Example;
  /** Runs the body under the scope, and undoes the scope however the body ends. The body may reuse the points. */
  readonly run: (cx: CartContext, points: readonly Vec[], body: () => Value) => Value;
}

/** A verb that ends in a body, which runs while the verb is in force. */
export interface ScopeForm extends Omit<Verb, "kind" | "bind"> {
  readonly kind: "form";
  expand(cx: CartContext, form: Pair): Value;
}

const SCOPE_STEPS = 50;

/**
 * Declares a `with-...` form. Whether a point is one form or two shows only when the first has run. So each form that
 * may be an argument becomes a function of its own, and those that are not needed are the start of the body.
 */
export function scopeForm({ points, run, ...declared }: ScopeDeclaration): ScopeForm {
  const { name } = declared;
  const mostArguments = 2 * points.length;
  const { bind, ...checked } = verb({
    ...declared,
    params: [...points, p.rest(p.any("body"))],
    steps: SCOPE_STEPS,
    run(cx, ...args: unknown[]) {
      const pieces = args[points.length] as Value[];
      const body = (): Value => pieces.reduce<Value>((_, piece) => cx.machine.call(piece), null);
      return run(cx, args.slice(0, points.length) as Vec[], body);
    },
  });
  return {
    ...checked,
    kind: "form",
    expand(cx, source) {
      const { machine } = cx;
      const forms = machine.items(source.cdr);
      let leading = 0;
      while (leading < Math.min(forms.length, mostArguments) && headName(forms[leading]) !== "let") leading++;
      const pieces = forms.slice(0, leading).map((form) => [form]);
      if (leading < forms.length) pieces.push(forms.slice(leading));
      const call = bind(cx);
      const enter = nativeFunction(name, (values, at, count) => {
        const args = values.slice(at, at + count);
        for (let i = 0, numbers = 0; i < count && numbers < mostArguments; i++) {
          args[i] = machine.call(args[i]);
          numbers += args[i] instanceof Pair ? 2 : 1;
        }
        return call(args, 0, count, machine);
      });
      return listOf([enter, ...pieces.map((piece) => machine.lambda(name, null, listOf(piece)))]);
    },
  };
}
