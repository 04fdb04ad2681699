import type { Machine } from "../machine.ts";
import { CONTAINER_BYTES, ENTRY_BYTES, HashTable, identical, PAIR_BYTES, Pair, type Value } from "../values.ts";
import { carOf, cdrOf } from "./checks.ts";
import { type Definition, Group } from "./definition.ts";
import { copyOnto, lengthOf, REVERSE_STEPS } from "./lists.ts";

const alists = new Group("Alists");

const ASSOC_STEPS = 12;
const ASSOC_STEPS_EACH = 21;

/** The extra steps of comparing with a key that is a long string. */
function weightOf(key: Value): number {
  return typeof key === "string" ? key.length >> 6 : 0;
}

function assoc(machine: Machine, key: Value, alist: Value): Value {
  const each = ASSOC_STEPS_EACH + weightOf(key);
  // A cycle, or a key that is slow to compare, ends the walk when the budget could pay for no more.
  const most =
    each > ASSOC_STEPS_EACH
      ? Math.min(machine.steps.left / each, machine.memory.longestList)
      : machine.memory.longestList;
  let found: Value = null;
  let seen = 0;
  for (let rest = alist; rest !== null && seen <= most; rest = (rest as Pair).cdr) {
    const entry = carOf(rest);
    seen++;
    if (identical(key, carOf(entry))) {
      found = entry;
      break;
    }
  }
  machine.steps.charge(seen * each);
  machine.memory.checkListLength(seen);
  return found;
}

function put(machine: Machine, key: Value, value: Value, alist: Value): Value {
  const length = lengthOf(machine, alist, 29 + weightOf(key));
  let index = 0;
  for (let rest = alist; rest instanceof Pair && carOf(rest.car) !== key; rest = rest.cdr) index++;
  if (index === length) {
    machine.memory.allocate(2 * PAIR_BYTES);
    return new Pair(new Pair(key, value), alist);
  }
  machine.steps.charge(length * REVERSE_STEPS + 10 - 8 * (length - index - 1));
  machine.memory.allocate(PAIR_BYTES);
  const copy = copyOnto(machine, alist, length, null) as Pair;
  let replaced = copy;
  for (; index > 0; index--) replaced = replaced.cdr as Pair;
  replaced.car = new Pair(key, value);
  return copy;
}

function merge(machine: Machine, base: Value, changes: Value): Value {
  let merged = base;
  for (const entry of machine.items(changes, 22 + 17)) merged = put(machine, carOf(entry), cdrOf(entry), merged);
  return merged;
}

function halves(machine: Machine, alist: Value, half: (entry: Value) => Value): Value {
  return machine.list(machine.items(alist, 16 + REVERSE_STEPS).map(half));
}

/** The table of an owner's properties, if it has any, with the search for `key` charged for. */
function propertiesOf(machine: Machine, owner: Value, key: Value): HashTable<Value> | undefined {
  const { entries } = machine.records.properties;
  const known = entries.get(owner) as HashTable<Value> | undefined;
  machine.steps.charge(weightOf(owner) * entries.size + weightOf(key) * (known?.entries.size ?? 0));
  return known;
}

function putProp(machine: Machine, owner: Value, key: Value, value: Value): Value {
  const { history, records } = machine;
  let known = propertiesOf(machine, owner, key);
  if (!known?.entries.has(key)) machine.memory.allocate(2 * ENTRY_BYTES + (known ? 0 : CONTAINER_BYTES));
  if (!known) {
    known = new HashTable<Value>();
    history.touch(records.properties, owner);
    records.properties.put(owner, known as HashTable);
  }
  history.touch(known, key);
  known.put(key, value);
  return value;
}

function getProp(machine: Machine, owner: Value, key: Value): Value {
  return propertiesOf(machine, owner, key)?.entries.get(key) ?? null;
}

export const ALISTS: readonly Definition[] = [
  alists.core(
    [
      "assoc key alist:list",
      "The first pair whose car is the key, or nil.",
      "(assoc 'b '((a . 1) (b . 2)))",
      "(b . 2)",
    ],
    ASSOC_STEPS,
    assoc,
  ),
  alists.core(
    [
      "get key alist:list [default]",
      "The value under a key, or the default if the key is absent.",
      "(get 'hp '((id . 1) (hp . 7)))",
      "7",
    ],
    12 + ASSOC_STEPS,
    (m, key, alist, fallback) => {
      const entry = assoc(m, key, alist);
      return entry === null ? (fallback ?? null) : (entry as Pair).cdr;
    },
  ),
  alists.core(
    ["has? key alist:list", "Whether the key is there, even with the value nil.", "(has? 'hp '((hp)))", "t"],
    7 + ASSOC_STEPS,
    (m, key, alist) => m.bool(assoc(m, key, alist) !== null),
  ),
  alists.core(
    [
      "put key value alist:list",
      "A new alist with that value under the key. A new key goes first.",
      "(put 'hp 6 '((id . 1) (hp . 7)))",
      "((id . 1) (hp . 6))",
    ],
    22,
    put,
  ),
  alists.core(["keys alist:list", "The keys, in order.", "(keys '((a . 1) (b . 2)))", "(a b)"], 20, (m, alist) =>
    halves(m, alist, carOf),
  ),
  alists.core(["values alist:list", "The values, in order.", "(values '((a . 1) (b . 2)))", "(1 2)"], 20, (m, alist) =>
    halves(m, alist, cdrOf),
  ),
  alists.core(
    [
      "merge a:list b:list",
      "A new alist: a, with each entry of b put into it.",
      "(merge '((x . 1) (y . 2)) '((y . 3)))",
      "((x . 1) (y . 3))",
    ],
    4,
    merge,
  ),
  alists.core(
    [
      "put-prop name:symbol key value",
      "Keeps a value under a symbol and a key, and gives it.",
      "(put-prop 'red 'threat 4)",
      "4",
    ],
    160,
    putProp,
  ),
  alists.core(
    [
      "get-prop name:symbol key",
      "What put-prop kept, or nil.",
      "(put-prop 'red 'threat 4) (get-prop 'red 'threat)",
      "4",
    ],
    100,
    getProp,
  ),
];
