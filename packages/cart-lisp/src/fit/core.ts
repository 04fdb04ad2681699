import { ascii, type ByteString, byteString, fromText } from "@amberdeck/runtime/text";
import { CORE_FUNCTIONS } from "../language/builtins/core/functions.ts";
import { type Machine, Pair, Reader, Sym, type Value } from "../language/index.ts";
import { Native } from "../language/procedures.ts";
import {
  BUILT_IN,
  type Cell,
  type ClosureCell,
  type HostCell,
  type HostRun,
  makeCell,
  NIL,
  type SymbolCell,
} from "./cell.ts";
import { CORE_MACROS } from "./core-macros.ts";
import { SYMBOL_ROOTS } from "./deck.ts";
import type { Evaluator } from "./evaluator.ts";
import { hostFunctions } from "./host-functions.ts";

function markBuiltIn(form: Cell): void {
  let rest = form;
  for (; rest.kind === "pair"; rest = rest.cdr) {
    rest.mark = BUILT_IN;
    markBuiltIn(rest.car);
  }
  rest.mark = BUILT_IN;
}

/** Puts the value of each quoted %name in its place. */
function resolveQuoted(form: Value, resolve: (name: Sym) => Value): void {
  if (!(form instanceof Pair)) return;
  const { car, cdr } = form;
  if (car instanceof Sym && car.name === "quote" && cdr instanceof Pair && cdr.car instanceof Sym) {
    if (cdr.car.name.startsWith("%")) cdr.car = resolve(cdr.car);
    return;
  }
  for (let rest: Value = form; rest instanceof Pair; rest = rest.cdr) resolveQuoted(rest.car, resolve);
}

/** What the core's own Lisp needs and a cart cannot call. */
function privateFunctions({ heap, stack }: Evaluator, machine: Machine): Record<string, HostRun> {
  let temporaries = 0;
  return {
    // As gensym, but it leaves alone the count that the cart's own calls see.
    "%temporary": () => {
      stack.reach(stack.used + SYMBOL_ROOTS);
      return heap.symbol(new Sym(byteString`%t${temporaries++}`));
    },
    // A verb gives way to a variable of its name.
    "%defined?": ([{ value: name }]) =>
      heap.cellOf(machine.bool(name instanceof Sym && name.bound && name.value !== machine.hostDefinitions.get(name))),
    "%reverse-in-place": ([list, tail]) => {
      let reversed = tail;
      for (let rest = list; rest !== NIL; ) [rest.cdr, reversed, rest] = [reversed, rest, rest.cdr];
      return reversed;
    },
  };
}

/** Gives an evaluator the language's library. Returns the global in which `put-prop` keeps its data. */
export function installCore(evaluator: Evaluator, machine: Machine): SymbolCell {
  const { heap } = evaluator;
  const hidden = new Map<string, Sym>();
  const intern = (name: ByteString): Sym => {
    if (!name.startsWith("%")) return machine.symbols.intern(name);
    const symbol = hidden.get(name) ?? new Sym(name);
    hidden.set(name, symbol);
    return symbol;
  };
  const addHost = (native: Native, run: HostRun): void => {
    heap.adopt(native, makeCell<HostCell>("host", native, run)).mark = BUILT_IN;
  };
  for (const [name, run] of Object.entries(hostFunctions(evaluator))) addHost(machine.builtin(name) as Native, run);
  for (const [name, run] of Object.entries(privateFunctions(evaluator, machine))) {
    const native = new Native(name, () => null, {});
    intern(fromText(name)).value = native;
    addHost(native, run);
  }

  const reader = new Reader(fromText(CORE_FUNCTIONS + CORE_MACROS), { intern });
  const definitions: { closure: ClosureCell; code: Value }[] = [];
  for (let next = reader.next(); next; next = reader.next()) {
    const { car: definer, cdr } = next.form as Pair;
    const { car, cdr: code } = cdr as Pair;
    const name = car as Sym;
    const kind = (definer as Sym).name === "defn" ? "fn" : "macro";
    const closure = makeCell<ClosureCell>(kind, undefined, undefined, NIL, heap.cellOf(name.name));
    closure.mark = BUILT_IN;
    if (name.protected) closure.value = name.value as Native;
    else name.value = heap.valueOf(closure);
    definitions.push({ closure: heap.adopt(name.value as Native, closure), code });
  }
  // Only now, since one definition may hold another that comes after it.
  for (const { closure, code } of definitions) {
    resolveQuoted(code, ({ name, value }) => value ?? machine.builtin(name.slice(1)));
    closure.car = heap.cellOf(code);
    markBuiltIn(closure.car);
  }
  heap.interned.clear();
  return heap.symbol(intern(ascii("%properties")));
}
