import { LispError } from "../errors.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Syntax } from "../procedures.ts";
import { headName, Pair, type Value } from "../values.ts";
import { carOf } from "./checks.ts";

/** The code that builds a template. An unquote counts only as an item of a list, not after a dot. */
export function quasiquote(syntax: Syntax, whole: Value): Value {
  const { call, machine } = syntax;
  let pairs = 0;

  // `level` counts the quasiquotes inside this one that a comma has not yet left.
  const build = (template: Value, level: number, depth: number): Value => {
    if (!(template instanceof Pair)) return call("quote", [template]);
    if (depth > MAX_NESTING) throw new LispError(`nested more than ${MAX_NESTING} deep`);
    const mark = headName(template);
    if (level === 0 && mark === "unquote") return carOf(template.cdr);
    if (level === 0 && mark === "unquote-splicing") {
      throw new LispError("unquote-splicing outside a list", { hint: ",@ puts items into the list around it." });
    }
    const inner = level + (mark === "quasiquote" ? 1 : mark === "unquote" || mark === "unquote-splicing" ? -1 : 0);
    const items: Value[] = [];
    let tail: Value = template;
    for (; tail instanceof Pair; tail = tail.cdr) {
      // Each item becomes a call of several pairs.
      if (++pairs * 8 > machine.memory.longestList) throw machine.memory.exhausted();
      items.push(tail.car);
    }
    return items.reduceRight(
      (rest: Value, item) =>
        inner === 0 && headName(item) === "unquote-splicing"
          ? call("append", [carOf((item as Pair).cdr), rest])
          : call("cons", [build(item, inner, depth + 1), rest]),
      call("quote", [tail]),
    );
  };
  return build(whole, 0, 0);
}
