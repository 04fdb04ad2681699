import { type Edit, type ListNode, textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import type { Point } from "../painter/grid.ts";
import type { Constants } from "./definitions.ts";
import { removeItem } from "./edits.ts";
import { numberIn, numberText } from "./options.ts";

/** A `polygon` clause's corners, unless the cart has to run to work them out. */
export function cornersOf(clause: ListNode, constants: Constants): Point[] | undefined {
  const numbers = clause.items.slice(1).map((item) => numberIn(item, constants));
  if (numbers.length < 6 || numbers.length % 2 === 1 || !numbers.every(Number.isFinite)) return undefined;
  return Array.from({ length: numbers.length / 2 }, (_, i) => ({ x: numbers[2 * i], y: numbers[2 * i + 1] }));
}

/** A coordinate that stays the same keeps its text, which may be a name. */
export function moveCorner(clause: ListNode, constants: Constants, index: number, { x, y }: Point): Edit[] {
  return [x, y].map((value, axis) => {
    const item = clause.items[1 + 2 * index + axis];
    return {
      start: item.start,
      end: item.end,
      text: numberIn(item, constants) === value ? textOf(item) : numberText(value),
    };
  });
}

export function addCorner(clause: ListNode, after: number, { x, y }: Point): Edit[] {
  const { end } = clause.items[2 + 2 * after];
  return [{ start: end, end, text: ` ${numberText(x)} ${numberText(y)}` }];
}

export function removeCorner(clause: ListNode, index: number): Edit[] {
  return [1, 2].map((place) => removeItem(clause, clause.items[place + 2 * index]));
}
