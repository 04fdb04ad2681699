import { Proto } from "../compile/proto.ts";
import { elementsOf } from "../compile/syntax.ts";
import { Unit } from "../compile/unit.ts";
import type { Machine } from "../machine.ts";
import { Closure } from "../procedures.ts";
import { Reader } from "../text/reader.ts";
import { type Pair, Sym, type Value } from "../values.ts";

function read(source: string, machine: Machine): Value {
  // Its variables stay out of the symbol table, where a cart would pay for them.
  const own = new Map<string, Sym>();
  const intern = (name: string): Sym => {
    const known = machine.symbols.find(name);
    const symbol = known?.protected ? known : (own.get(name) ?? new Sym(name));
    own.set(name, symbol);
    return symbol;
  };
  return new Reader(source, { intern }).next()?.form ?? null;
}

/** A function from the text of its parameters and body. */
export function libraryFunction(machine: Machine, name: string, source: string): Closure {
  const { car: params, cdr: body } = read(`(${source})`, machine) as Pair;
  const proto = new Proto({
    kind: "function",
    name,
    unit: new Unit(null, true),
    params,
    body: elementsOf(body, machine),
    span: undefined,
    outer: undefined,
    nesting: 0,
    expansions: 0,
  });
  return new Closure(proto, undefined);
}
