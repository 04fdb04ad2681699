import { type ByteString, fromText } from "@amberdeck/runtime/text";
import { Proto } from "../compile/proto.ts";
import { elementsOf } from "../compile/syntax.ts";
import { Unit } from "../compile/unit.ts";
import type { Machine } from "../machine.ts";
import { Closure } from "../procedures.ts";
import { Reader } from "../text/reader.ts";
import { type Pair, Sym } from "../values.ts";
import { CORE_FUNCTIONS } from "./core/functions.ts";

/** The text of each definition after its name, found without reading them all for each machine. */
const SOURCES: ReadonlyMap<string, string> = new Map(
  Array.from(CORE_FUNCTIONS.matchAll(/^\(defn (\S+) (.*(?:\n .*)*)/gm), ([, name, rest]) => [name, `(${rest}`]),
);

/** A core function's parameters and body. `owner` is the name that its helpers go by in traces. */
function read(machine: Machine, name: string, owner: string): Pair {
  // Its variables stay out of the symbol table, where a cart would pay for them.
  const own = new Map<string, Sym>();
  const intern = (word: ByteString): Sym => {
    const known = machine.symbols.find(word);
    if (known?.protected) return known;
    const symbol = own.get(word) ?? new Sym(word);
    if (word.startsWith("%") && !own.has(word)) symbol.value = libraryFunction(machine, word, owner);
    own.set(word, symbol);
    return symbol;
  };
  return new Reader(fromText(SOURCES.get(name) ?? ""), { intern }).next()?.form as Pair;
}

/** One of the core functions, compiled from its Lisp. */
export function libraryFunction(machine: Machine, name: string, owner: string = name): Closure {
  const { car: params, cdr: body } = read(machine, name, owner);
  const proto = new Proto({
    kind: "function",
    name: owner,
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
