import { applyEdits, type Edit } from "@amberdeck/cart-lisp/analysis/syntax";
import { diffLines } from "diff";
import { difference } from "./text.ts";

/** Texts that differ in more lines than this are not worth the time to compare closely. */
const MOST_CHANGED_LINES = 1000;

/** One edit for each run of lines that differs, cut down to the characters that do, in order. */
export function editsBetween(before: string, after: string): Edit[] {
  const parts = diffLines(before, after, { maxEditLength: MOST_CHANGED_LINES });
  if (!parts) return [difference(before, after)];
  const runs: Edit[] = [];
  let at = 0;
  for (const { value, added, removed } of parts) {
    const end = added ? at : at + value.length;
    if (added || removed) {
      const earlier = runs.at(-1)?.end === at ? runs.pop() : undefined;
      runs.push({ start: earlier?.start ?? at, end, text: (earlier?.text ?? "") + (added ? value : "") });
    }
    at = end;
  }
  return runs.map(({ start, end, text }) => {
    const inner = difference(before.slice(start, end), text);
    return { start: start + inner.start, end: start + inner.end, text: inner.text };
  });
}

/** `base` with the changes of both `one` and `other`, or undefined if they meet. */
export function merged(base: string, one: string, other: string): string | undefined {
  const edits = [...editsBetween(base, one), ...editsBetween(base, other)].sort((a, b) => a.start - b.start);
  const meet = edits.some(({ start }, at) => at > 0 && start <= edits[at - 1].end);
  return meet ? undefined : applyEdits(base, edits);
}
