import { headOf, itemsOf, type ListNode, type Node, nameOf, parse, Source } from "@amberdeck/cart-lisp/analysis/syntax";

export function clausesOf(form: ListNode, ...heads: string[]): ListNode[] {
  return form.items.slice(2).filter((clause): clause is ListNode => heads.includes(headOf(clause) ?? ""));
}

export function stringIn(node: Node | undefined): string | undefined {
  return node?.kind === "string" ? node.value : undefined;
}

/** The strings of a clause, if it has nothing else. */
export function stringsOf(clause: Node): string[] | undefined {
  const strings = itemsOf(clause).slice(1).map(stringIn);
  return strings.every((string) => string !== undefined) ? strings : undefined;
}

/** Whether text reads as one symbol. */
export function isName(text: string): boolean {
  const { forms, faults } = parse(new Source("", text));
  return faults.length === 0 && nameOf(forms[0]) === text && !/['"]/.test(text);
}

/** What is typed in a field, cut at spaces and commas. */
export function wordsOf(text: string): string[] {
  return text.match(/[^\s,]+/g) ?? [];
}
