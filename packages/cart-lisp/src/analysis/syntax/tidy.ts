import { pathAt } from "./node.ts";
import { parse } from "./parse.ts";
import { applyEdits, type Edit, Source } from "./source.ts";

/** Where the last item ends of the list whose `)` is at `bracket`. */
function endOfItems(text: string, bracket: number): number | undefined {
  const list = pathAt(parse(new Source("", text)).forms, bracket).findLast(({ end }) => end === bracket + 1);
  return list?.kind === "list" ? (list.tail ?? list.items.at(-1))?.end : undefined;
}

/** Clears up a line whose first item, which stood at `at`, has been taken out. */
function closedUp(text: string, at: number): string {
  const lineStart = text.lastIndexOf("\n", at - 1) + 1;
  if (at === 0 || lineStart === 0 || text.slice(lineStart, at).trim() !== "") return text;
  const [left = "", space = "", brackets = ""] = /^([ \t]*)(\)*)[ \t]*/.exec(text.slice(at)) ?? [];
  const home = brackets ? endOfItems(text, at + space.length) : undefined;
  if (brackets && home === undefined) return text;
  const end = at + left.length;
  const isEmpty = end === text.length || "\r\n".includes(text[end]);
  const start = isEmpty ? lineStart - (text[lineStart - 2] === "\r" ? 2 : 1) : at;
  return applyEdits(text, [...(home ? [{ start: home, end: home, text: brackets }] : []), { start, end, text: "" }]);
}

/**
 * As `applyEdits`, but what is taken out leaves no empty line, and no line that starts with closing brackets: those move
 * up past the comments, to the item that is now the last.
 */
export function applyTidily(text: string, edits: readonly Edit[]): string {
  let result = applyEdits(text, edits);
  // A place is counted back from the end, since clearing up changes nothing on the lines below.
  let growth = result.length - text.length;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    growth -= edit.text.length - (edit.end - edit.start);
    if (edit.end > edit.start) result = closedUp(result, result.length - (text.length - edit.end + growth));
  }
  return result;
}
