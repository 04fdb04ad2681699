import { findPath, followPath, manifestOf } from "@amberdeck/emulator/cart";
import { editFile } from "../../editor/index.ts";
import { rootOf, rootsOf } from "../../project/cart-roots.ts";
import { currentProject, readText } from "../../project/index.ts";
import { askText } from "../../widgets/index.ts";
import { type Art, catalogOf, isFileArt } from "./catalog.ts";
import { openArt, useArtChoice, wayBack } from "./choice.ts";
import { lineEndOf, rowsClause } from "./source/edits.ts";
import { isName } from "./source/forms.ts";

export function nameProblem(name: string, taken: readonly Art[] = []): string | undefined {
  if (!isName(name)) return "Lisp cannot read that as a name. Use letters, digits and -.";
  const other = taken.find((art) => art.name === name);
  return other && `There is a ${other.kind} called ${name} already.`;
}

function blankRows(width: number, height: number): string[] {
  return new Array(height).fill(".".repeat(width));
}

/** Writes a new definition after the last of its kind, or else at the end of the cart's first source. */
export async function createArt(kind: "sprite" | "map"): Promise<void> {
  const { root } = useArtChoice.getState();
  const ofKind = (): readonly Art[] => catalogOf(currentProject().files, root)[`${kind}s`];
  const name = await askText({
    title: `New ${kind}`,
    label: "Name",
    confirm: "Create",
    check: (text) => nameProblem(text, ofKind()),
  });
  if (name === undefined) return;
  const { files } = currentProject();
  const last = ofKind()
    .flatMap((art) => (isFileArt(art) ? [] : [art]))
    .findLast(({ file }) => rootOf(rootsOf(files), file) === root);
  const file = last?.file ?? findPath(files, followPath(manifestOf(files, root).sources[0].file, root) ?? "") ?? "";
  const text = readText(file) ?? "";
  const at = last
    ? last.form.end + (/^[ \t]*;.*/.exec(text.slice(last.form.end))?.[0].length ?? 0)
    : text.trimEnd().length;
  const lineEnd = lineEndOf(text);
  const newLine = `${lineEnd}  `;
  const clauses =
    kind === "sprite"
      ? [rowsClause("frame", blankRows(16, 16), newLine)]
      : ["(tile-size 16 16)", rowsClause("rows", blankRows(32, 18), newLine)];
  const gap = at === 0 ? "" : lineEnd + lineEnd;
  openArt({ kind, name });
  editFile(
    file,
    [{ start: at, end: at, text: `${gap}(def${kind} ${name}${newLine}${clauses.join(newLine)})` }],
    wayBack(),
  );
}
