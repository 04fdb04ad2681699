import { fromBytes, sliceBytes, toText } from "@amberdeck/runtime/text";
import { diffArrays } from "diff";
import type { Span } from "../span.ts";

/** Changes a span of an older text, in place, to the same stretch of a newer one. */
export type SpanMover = (span: Span) => void;

/** Past this many changed lines, all from the first change to the last counts as rewritten. */
const MOST_CHANGED_LINES = 1000;

/** A run of bytes that both texts have. */
interface Kept {
  readonly from: number;
  readonly to: number;
  readonly length: number;
}

function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/);
}

/** What a stretch that was rewritten keeps at its start and at its end. */
function keptEnds(before: string, after: string, from: number, to: number): Kept[] {
  const most = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < most && before[head] === after[head]) head++;
  while (tail < most - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return [
    { from, to, length: head },
    { from: from + before.length - tail, to: to + after.length - tail, length: tail },
  ];
}

/** In order, and the first starts at 0. */
function keptRuns(before: string, after: string): Kept[] {
  const changes = diffArrays(linesOf(before), linesOf(after), { maxEditLength: MOST_CHANGED_LINES });
  if (!changes) return keptEnds(before, after, 0, 0);
  const runs: Kept[] = [];
  let [from, to, gone, come] = [0, 0, "", ""];
  for (const { value, added, removed } of [...changes, { value: [], added: false, removed: false }]) {
    const text = value.join("");
    if (added) come += text;
    else if (removed) gone += text;
    else {
      runs.push(...keptEnds(gone, come, from, to), {
        from: from + gone.length,
        to: to + come.length,
        length: text.length,
      });
      [from, to, gone, come] = [from + gone.length + text.length, to + come.length + text.length, "", ""];
    }
  }
  return runs;
}

/** The index of the last item that `startOf` puts at or before `offset`. The first item must be one such. */
function lastFrom<T>(items: readonly T[], offset: number, startOf: (item: T) => number): number {
  let [low, high] = [0, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (startOf(items[middle]) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Text that was deleted or rewritten goes to where that happened. */
export function spanMover(older: Uint8Array, newer: Uint8Array): SpanMover {
  const [before, after] = [fromBytes(older), fromBytes(newer)];
  if (before === after) return () => {};
  const runs = keptRuns(before, after);
  const lineStarts = [0, ...Array.from(after.matchAll(/\n/g), ({ index }) => index + 1)];
  const moved = (offset: number): number => {
    const { from, to, length } = runs[lastFrom(runs, offset, (run) => run.from)];
    return to + Math.min(offset - from, length);
  };
  const placeOf = (offset: number): [line: number, column: number] => {
    const line = lastFrom(lineStarts, offset, (start) => start);
    return [line + 1, toText(sliceBytes(after, lineStarts[line], offset)).length + 1];
  };
  return (span) => {
    const last = moved(Math.max(span.start, span.end - 1));
    span.start = moved(span.start);
    span.end = Math.min(after.length, last + 1);
    [span.line, span.column] = placeOf(span.start);
    [span.endLine, span.endColumn] = placeOf(span.end);
  };
}
