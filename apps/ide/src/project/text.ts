import type { Edit } from "@amberdeck/cart-lisp/analysis/syntax";

/** A text's byte-order mark, or "" if it has none. */
export function markOf(text: string): string {
  return text.startsWith("\ufeff") ? "\ufeff" : "";
}

export function withoutMark(text: string): string {
  return text.slice(markOf(text).length);
}

/** Neither a surrogate pair nor a CRLF may be cut in two. */
const splits = (text: string, offset: number): boolean =>
  /^(\r\n|[\ud800-\udbff][\udc00-\udfff])$/.test(text.slice(Math.max(0, offset - 1), offset + 1));

/** The one edit that turns `before` into `after` and spares their common ends, so that cursors and marks stay put. */
export function difference(before: string, after: string): Edit {
  const most = Math.min(before.length, after.length);
  let start = 0;
  while (start < most && before[start] === after[start]) start++;
  if (splits(before, start) || splits(after, start)) start--;
  let tail = 0;
  while (tail < most - start && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (tail > 0 && (splits(before, before.length - tail) || splits(after, after.length - tail))) tail--;
  return { start, end: before.length - tail, text: after.slice(start, after.length - tail) };
}

/** A file's text, with any byte-order mark, or undefined if editing it as text would damage it. */
export function editableText(bytes: Uint8Array): string | undefined {
  if (bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
