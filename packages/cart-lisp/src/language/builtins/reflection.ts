import { ascii, type ByteString, byteString } from "@amberdeck/runtime/text";
import type { Machine } from "../machine.ts";
import { Closure, ControlProcedure, isMacro, Macro } from "../procedures.ts";
import { Reader } from "../text/reader.ts";
import { ENTRY_BYTES, GENSYM, PAIR_BYTES, Pair, Sym, typeOf, type Value } from "../values.ts";
import { expandOnce } from "../vm/expansion.ts";
import { symbolOf } from "./checks.ts";
import { type Builtin, Group } from "./definition.ts";
import { chargeLookup } from "./hash-tables.ts";

const reflection = new Group("Reflection");

const READ_STEPS_PER_BYTE = 4;
const EXPAND_STEPS = 50;

function read(machine: Machine, value: Value, most: number): Value[] {
  const text = machine.display(value);
  machine.steps.charge(text.length * READ_STEPS_PER_BYTE);
  const reader = new Reader(text, machine);
  const forms: Value[] = [];
  reader.onPair = (pairs) => {
    if (pairs > machine.memory.longestList) throw machine.memory.exhausted();
  };
  while (forms.length < most) {
    const next = reader.next();
    if (!next) break;
    reader.onPair(forms.push(next.form));
  }
  machine.memory.allocate(reader.pairs * PAIR_BYTES + text.length);
  return forms;
}

function expandIfMacro(machine: Machine, form: Value): Value {
  const head = form instanceof Pair && form.car instanceof Sym ? form.car.value : null;
  if (!isMacro(head)) return form;
  machine.steps.charge(EXPAND_STEPS);
  return expandOnce(machine, head, form as Pair, "cart");
}

/** A copy, so that changing it cannot change the function. */
function paramsOf(machine: Machine, value: Value): Value {
  const closure = value instanceof Macro ? value.expander : value;
  if (!(closure instanceof Closure)) return null;
  const { names, hasRest } = closure.proto;
  return hasRest ? machine.list(names.slice(0, -1), names[names.length - 1]) : machine.list(names);
}

function featureOf(machine: Machine, value: Value): ByteString {
  const name = machine.display(value);
  chargeLookup(machine, name, machine.records.features.entries.size);
  return name;
}

function gensym(machine: Machine): Sym {
  const { gensyms } = machine.records;
  const count = gensyms.car as number;
  machine.history.touch(gensyms);
  gensyms.car = count + 1;
  return machine.intern(byteString`${ascii(GENSYM)}${count}`);
}

export const REFLECTION: readonly Builtin[] = [
  reflection.host(
    [
      "type-of x",
      "One of :nil, :number, :string, :symbol, :pair, :fn, :macro, :prim, :cfunc and :ptr.",
      '(type-of "a")',
      ":string",
    ],
    (m, x) => m.intern(ascii(`:${typeOf(x)}` as const)),
  ),
  reflection.host(["gensym", "A new symbol, for a macro's own variables.", "(gensym)", "%g0"], gensym),
  reflection.host(
    ["bound? name:symbol", "Whether a global of that name has been assigned, even to nil.", "(bound? 'car)", "t"],
    (m, name) => m.bool(symbolOf(name).bound),
  ),
  reflection.host(
    [
      "globals [prefix:string]",
      "The bound globals, or those whose names begin with the prefix.",
      '(globals "bit-sh")',
      "(bit-shl bit-shr)",
    ],
    (m, prefix) => {
      const start = prefix == null ? "" : m.display(prefix);
      m.steps.charge(m.symbols.all.length * (1 + (start.length >> 5)));
      return m.list(m.symbols.all.filter((symbol) => symbol.bound && symbol.name.startsWith(start)));
    },
  ),
  reflection.host(
    [
      "fn-params f",
      "The parameters of a function or a macro written in Lisp, or nil.",
      "(fn-params (fn (a . b) a))",
      "(a . b)",
    ],
    paramsOf,
  ),
  reflection.value(
    "function",
    ["apply f:function args:list", "Calls f with a list's items as its arguments.", "(apply max '(3 9 4))", "9"],
    new ControlProcedure("apply"),
  ),
  reflection.host(
    ["read-string s:string", "The first form in a string, unevaluated, or nil.", '(read-string "(a 1) b")', "(a 1)"],
    (m, s) => read(m, s, 1)[0] ?? null,
  ),
  reflection.host(["read-all s:string", "A list of all the forms in a string.", '(read-all "a 1")', "(a 1)"], (m, s) =>
    m.list(read(m, s, Number.POSITIVE_INFINITY)),
  ),
  reflection.host(
    [
      "macroexpand-1 form",
      "What a call of a global macro expands to. Any other form stays.",
      "(macroexpand-1 '(when a b))",
      "(if a (do b) nil)",
    ],
    expandIfMacro,
    true,
  ),
  reflection.library([
    "macroexpand form",
    "Expands a form until its head is no macro.",
    "(macroexpand '(begin 1 2))",
    "(do 1 2)",
  ]),
  reflection.host(
    ["provide feature:symbol", "Notes that a feature is there, and gives it.", "(provide 'kit)", "kit"],
    (m, feature) => {
      const name = featureOf(m, feature);
      m.memory.allocate(ENTRY_BYTES + name.length);
      m.history.touch(m.records.features, name);
      m.records.features.put(name, m.t);
      return feature;
    },
  ),
  reflection.host(
    ["provided? feature:symbol", "Whether provide has noted it.", "(provide 'kit) (provided? 'kit)", "t"],
    (m, feature) => m.bool(m.records.features.entries.has(featureOf(m, feature))),
  ),
];
