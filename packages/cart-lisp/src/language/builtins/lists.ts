import type { Machine } from "../machine.ts";
import { listOf, PAIR_BYTES, Pair, type Value } from "../values.ts";
import { carOf, cdrOf, numberOf, pairOf } from "./checks.ts";
import { type Builtin, Group } from "./definition.ts";
import { same } from "./kernel.ts";

const lists = new Group("Lists");

/** Past 2^24, adding or taking away 1 changes nothing. */
const LARGEST_COUNT = 0x1000000;

/** The steps for each item that `reverse` passes. Any function that builds a list in order ends with one. */
export const REVERSE_STEPS = 14;

/** The length of a list, taking so many steps an item. Raises on a dotted one, and ends on a circular one. */
export function lengthOf(machine: Machine, list: Value, stepsEach: number): number {
  const { longestList } = machine.memory;
  let length = 0;
  let rest = list;
  for (; rest instanceof Pair && length <= longestList; rest = rest.cdr) length++;
  machine.steps.take(length * stepsEach);
  machine.memory.checkListLength(length);
  if (rest !== null) {
    // A try could repeat this walk, which may have taken no steps.
    machine.steps.charge(length);
    pairOf(rest);
  }
  return length;
}

/** The items of a list, taking so many steps for each. */
export function itemsOf(machine: Machine, list: Value, stepsEach: number): Value[] {
  const items = machine.items(list);
  machine.steps.take(items.length * stepsEach);
  return items;
}

/** A copy of the first `length` items of a list, which has them, ending in `tail`. */
export function copyOnto(machine: Machine, list: Value, length: number, tail: Value): Value {
  if (length === 0) return tail;
  machine.memory.allocate(length * PAIR_BYTES);
  let from = list as Pair;
  const first = new Pair(from.car, tail);
  for (let last = first, i = 1; i < length; i++) {
    from = from.cdr as Pair;
    const pair = new Pair(from.car, tail);
    last.cdr = pair;
    last = pair;
  }
  return first;
}

function reverse(machine: Machine, list: Value): Value {
  machine.memory.allocate(lengthOf(machine, list, REVERSE_STEPS) * PAIR_BYTES);
  let reversed: Value = null;
  for (let rest = list; rest instanceof Pair; rest = rest.cdr) reversed = new Pair(rest.car, reversed);
  return reversed;
}

function nth(machine: Machine, list: Value, index: Value): Value {
  let rest = list;
  let left = list === null && typeof index !== "number" ? 0 : numberOf(index);
  for (; rest !== null && left > 0; left--) {
    machine.steps.take(15);
    rest = cdrOf(rest);
  }
  // On the deck it counts on past the end of the list, and never ends if the index is too large to count down.
  if (left > 0) machine.steps.count(15 * Math.min(Math.ceil(left), LARGEST_COUNT));
  return carOf(rest);
}

function drop(machine: Machine, list: Value, count: Value): Value {
  let rest = list;
  for (let left = list === null ? 0 : numberOf(count); rest !== null && left > 0; left--) {
    machine.steps.take(18);
    rest = cdrOf(rest);
  }
  if (rest !== null) machine.steps.take(4);
  return rest;
}

function take(machine: Machine, list: Value, count: Value): Value {
  let length = 0;
  let rest = list;
  for (; rest !== null && length < numberOf(count); rest = cdrOf(rest)) {
    machine.steps.take(26 + REVERSE_STEPS);
    machine.memory.checkListLength(++length);
  }
  if (rest !== null) machine.steps.take(4);
  return copyOnto(machine, list, length, null);
}

function last(machine: Machine, list: Value): Value {
  let rest = list;
  for (let passed = 0; cdrOf(rest) !== null; rest = cdrOf(rest)) {
    machine.steps.take(8);
    machine.memory.checkListLength(++passed);
  }
  return carOf(rest);
}

function member(machine: Machine, item: Value, list: Value): Value {
  for (let rest = list, passed = 0; rest !== null; rest = (rest as Pair).cdr) {
    const isFound = same(machine, item, pairOf(rest).car);
    machine.steps.take(isFound ? 20 : 19);
    if (isFound) return rest;
    machine.memory.checkListLength(++passed);
  }
  return null;
}

function range(machine: Machine, from: number, to: number): Value {
  const stalls = from < to && (to > LARGEST_COUNT || from < -LARGEST_COUNT);
  if (stalls || to - from > machine.memory.longestList) throw machine.memory.exhausted();
  const items: Value[] = [];
  for (let item = from; item < to; item = Math.fround(item + 1)) items.push(item);
  machine.steps.take(items.length * 16);
  machine.memory.allocate(items.length * PAIR_BYTES);
  return listOf(items);
}

export const LISTS: readonly Builtin[] = [
  lists.core(
    ["nth xs:list i:number", "The item at i, counted from 0, or nil past the end.", "(nth '(a b c) 1)", "b"],
    9,
    nth,
  ),
  lists.core(["length xs:list", "How many items a list has.", "(length '(a b c))", "3"], 7, (m, xs) =>
    lengthOf(m, xs, 12),
  ),
  lists.core(["reverse xs:list", "A new list, last item first.", "(reverse '(1 2 3))", "(3 2 1)"], 7, reverse),
  lists.core(
    [
      "append a:list b:list",
      "A copy of a that goes on with b itself. It takes two lists, no more.",
      "(append '(1) '(2 3))",
      "(1 2 3)",
    ],
    19,
    (m, a, b) => copyOnto(m, a, lengthOf(m, a, 2 * REVERSE_STEPS), b),
  ),
  lists.core(["last xs:list", "The last item, or nil.", "(last '(1 2 3))", "3"], 8, last),
  lists.core(
    ["member x xs:list", "The rest of the list from the first item that is x, or nil.", "(member 2 '(1 2 3))", "(2 3)"],
    9,
    member,
  ),
  lists.core(["take xs:list n:number", "A new list of the first n items.", "(take '(1 2 3) 2)", "(1 2)"], 18, take),
  lists.core(["drop xs:list n:number", "The list after its first n items.", "(drop '(1 2 3) 2)", "(3)"], 6, drop),
  lists.core(
    [
      "range from:number to:number",
      "The numbers from one up to the other, which is left out.",
      "(range 0 4)",
      "(0 1 2 3)",
    ],
    16,
    (m, from, to) => range(m, numberOf(from), numberOf(to)),
  ),
];
