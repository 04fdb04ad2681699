// The options of a form or a clause: the clauses in it that stand once, such as `(scale 2)`, and words such as `solid`.
import { type Edit, headOf, itemsOf, type ListNode, type Node, nameOf } from "@amberdeck/cart-lisp/analysis/syntax";
import type { Constants } from "./definitions.ts";
import { removeItem } from "./edits.ts";

/** How many items come before the options, where that is not a head and a name. */
const FIXED_ITEMS: Readonly<Record<string, number>> = { layer: 1, tile: 3, deffont: 4 };
/** These end in rows or a legend, so a new option goes straight after their name. */
const OPTIONS_FIRST = ["defmap", "deftileset"];

export function optionOf(owner: ListNode, name: string): Node | undefined {
  const options = owner.items.slice(FIXED_ITEMS[headOf(owner) ?? ""] ?? 2);
  return options.find((item) => (headOf(item) ?? nameOf(item)) === name);
}

/** What follows an option's name. */
export function valuesOf(owner: ListNode, name: string): readonly Node[] {
  return itemsOf(optionOf(owner, name)).slice(1);
}

/** NaN if the cart has to run to work it out. */
export function numberIn(node: Node, constants: Constants): number {
  return node.kind === "number" ? node.value : (constants.get(nameOf(node) ?? "") ?? Number.NaN);
}

export function numbersOf(owner: ListNode, name: string, constants: Constants): number[] {
  return valuesOf(owner, name).map((node) => numberIn(node, constants));
}

/** The shortest text that reads as this number. */
export function numberText(value: number): string {
  return String(Number(value.toPrecision(7)));
}

function placed(owner: ListNode, name: string, text: string | undefined): Edit[] {
  const present = optionOf(owner, name);
  if (present)
    return [text === undefined ? removeItem(owner, present) : { start: present.start, end: present.end, text }];
  const { end } = owner.items[OPTIONS_FIRST.includes(headOf(owner) ?? "") ? 1 : owner.items.length - 1];
  return text === undefined ? [] : [{ start: end, end, text: ` ${text}` }];
}

/** Writes `(name VALUE...)`, or with no values takes the option out. */
export function setOption(owner: ListNode, name: string, values: readonly string[]): Edit[] {
  return placed(owner, name, values.length > 0 ? `(${name} ${values.join(" ")})` : undefined);
}

/** Writes or takes out an option that has no values, as `written`. */
export function setFlag(owner: ListNode, name: string, isOn: boolean, written = name): Edit[] {
  return placed(owner, name, isOn ? written : undefined);
}
