import { applyTidily, type Edit } from "@amberdeck/cart-lisp/analysis/syntax";
import { editFile } from "../../editor/index.ts";
import { readText } from "../../project/index.ts";
import { wayBack } from "./choice.ts";
import type { ArtDefinition } from "./source/definitions.ts";

function edit(file: string, edits: readonly Edit[]): void {
  const text = readText(file) ?? "";
  editFile(file, [{ start: 0, end: text.length, text: applyTidily(text, edits) }], wayBack());
}

/** Edits the source of the art on show. Undoing that shows the same art again. */
export function editArt({ file }: ArtDefinition, edits: readonly Edit[]): void {
  edit(file, edits);
}

/** Edits several forms, in one step of undo. */
export function editForms(changes: readonly (readonly [ArtDefinition, readonly Edit[]])[]): void {
  for (const file of new Set(changes.map(([definition]) => definition.file))) {
    const edits = changes.flatMap(([definition, own]) => (definition.file === file ? own : []));
    if (edits.length > 0) edit(file, edits);
  }
}
