import type { Machine } from "../machine.ts";
import { CONTAINER_BYTES, ENTRY_BYTES, HashTable, identical, PAIR_BYTES, Pair, type Value } from "../values.ts";
import { carOf, cdrOf } from "./checks.ts";
import { type Builtin, Group } from "./definition.ts";
import { copyOnto, itemsOf, lengthOf, REVERSE_STEPS } from "./lists.ts";

const alists = new Group("Alists");

const ASSOC_STEPS = 9;
const PUT_STEPS = 22;

/** What `assoc` takes beside that, to look at so many entries. */
function searchSteps(seen: number, isFound: boolean): number {
  return 21 * seen + (isFound ? 3 : 0);
}

/** What the budget is charged for comparing with a key that is a long string. */
function weightOf(key: Value): number {
  return typeof key === "string" ? key.length >> 6 : 0;
}

function assoc(machine: Machine, key: Value, alist: Value): Value {
  const weight = weightOf(key);
  // A cycle, or a key that is slow to compare, ends the walk when the budget could pay for no more.
  const most =
    weight > 0 ? Math.min(machine.steps.left / weight, machine.memory.longestList) : machine.memory.longestList;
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
  machine.steps.take(searchSteps(seen, found !== null));
  if (weight > 0) machine.steps.charge(seen * weight);
  machine.memory.checkListLength(seen);
  return found;
}

function put(machine: Machine, key: Value, value: Value, alist: Value): Value {
  const length = lengthOf(machine, alist, 24);
  machine.steps.charge(length * weightOf(key));
  let index = 0;
  for (let rest = alist; rest instanceof Pair && carOf(rest.car) !== key; rest = rest.cdr) index++;
  machine.steps.take(6 * index);
  if (index === length) {
    machine.memory.allocate(2 * PAIR_BYTES);
    return new Pair(new Pair(key, value), alist);
  }
  machine.steps.take(length * REVERSE_STEPS + 17);
  machine.memory.allocate(PAIR_BYTES);
  const copy = copyOnto(machine, alist, length, null) as Pair;
  let replaced = copy;
  for (; index > 0; index--) replaced = replaced.cdr as Pair;
  replaced.car = new Pair(key, value);
  return copy;
}

function merge(machine: Machine, base: Value, changes: Value): Value {
  let merged = base;
  for (const entry of itemsOf(machine, changes, 22 + PUT_STEPS))
    merged = put(machine, carOf(entry), cdrOf(entry), merged);
  return merged;
}

function halves(machine: Machine, alist: Value, half: (entry: Value) => Value): Value {
  return machine.list(itemsOf(machine, alist, 16 + REVERSE_STEPS).map(half));
}

/** More entries than this could not fit the deck, so the place of one among them is not worked out. */
const MOST_SEARCHED = 4096;
const SEARCHED_PER_STEP = 8;

/** The deck keeps properties in alists, newest first. Counts the steps of finding a key in one. */
function countSearch(machine: Machine, entries: ReadonlyMap<Value, Value>, key: Value): void {
  const isFound = entries.has(key);
  let older = 0;
  if (isFound && entries.size <= MOST_SEARCHED) {
    for (const each of entries.keys()) {
      if (each === key) break;
      older++;
    }
  }
  machine.steps.count(searchSteps(entries.size - older, isFound));
  machine.steps.charge(older / SEARCHED_PER_STEP + weightOf(key) * entries.size);
}

/** The table of an owner's properties, if it has any, with the searches for it and for `key` paid for. */
function propertiesOf(machine: Machine, owner: Value, key: Value): HashTable<Value> | undefined {
  const { entries } = machine.records.properties;
  const known = entries.get(owner) as HashTable<Value> | undefined;
  countSearch(machine, entries, owner);
  if (known) countSearch(machine, known.entries, key);
  return known;
}

function putProp(machine: Machine, owner: Value, key: Value, value: Value): Value {
  const { history, records } = machine;
  let known = propertiesOf(machine, owner, key);
  if (known) machine.steps.take(ASSOC_STEPS + (known.entries.has(key) ? 7 : 15));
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
  const known = propertiesOf(machine, owner, key);
  if (known) machine.steps.take(ASSOC_STEPS + (known.entries.has(key) ? 7 : 5));
  return known?.entries.get(key) ?? null;
}

export const ALISTS: readonly Builtin[] = [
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
      if (entry === null) m.steps.take(fallback === undefined ? 1 : 3);
      return entry === null ? (fallback ?? null) : (entry as Pair).cdr;
    },
  ),
  alists.core(
    ["has? key alist:list", "Whether the key is there, even with the value nil.", "(has? 'hp '((hp)))", "t"],
    8 + ASSOC_STEPS,
    (m, key, alist) => m.bool(assoc(m, key, alist) !== null),
  ),
  alists.core(
    [
      "put key value alist:list",
      "A new alist with that value under the key. A new key goes first.",
      "(put 'hp 6 '((id . 1) (hp . 7)))",
      "((id . 1) (hp . 6))",
    ],
    PUT_STEPS,
    put,
  ),
  alists.core(["keys alist:list", "The keys, in order.", "(keys '((a . 1) (b . 2)))", "(a b)"], 16, (m, alist) =>
    halves(m, alist, carOf),
  ),
  alists.core(["values alist:list", "The values, in order.", "(values '((a . 1) (b . 2)))", "(1 2)"], 16, (m, alist) =>
    halves(m, alist, cdrOf),
  ),
  alists.core(
    [
      "merge a:list b:list",
      "A new alist: a, with each entry of b put into it.",
      "(merge '((x . 1) (y . 2)) '((y . 3)))",
      "((x . 1) (y . 3))",
    ],
    7,
    merge,
  ),
  alists.core(
    [
      "put-prop name:symbol key value",
      "Keeps a value under a symbol and a key, and gives it.",
      "(put-prop 'red 'threat 4)",
      "4",
    ],
    24 + ASSOC_STEPS,
    putProp,
  ),
  alists.core(
    [
      "get-prop name:symbol key",
      "What put-prop kept, or nil.",
      "(put-prop 'red 'threat 4) (get-prop 'red 'threat)",
      "4",
    ],
    16 + ASSOC_STEPS,
    getProp,
  ),
];
