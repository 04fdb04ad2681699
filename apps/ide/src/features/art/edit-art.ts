import type { Edit } from "@amberdeck/cart-lisp/analysis/syntax";
import { editFile } from "../../editor/index.ts";
import { wayBack } from "./choice.ts";
import type { ArtDefinition } from "./source/definitions.ts";

/** Edits the source of the art on show. Undoing that shows the same art again. */
export function editArt({ file }: ArtDefinition, edits: readonly Edit[]): void {
  editFile(file, edits, wayBack());
}

/** Edits several forms. Those that share a file change in one step of undo. */
export function editForms(changes: readonly (readonly [ArtDefinition, readonly Edit[]])[]): void {
  for (const file of new Set(changes.map(([definition]) => definition.file))) {
    const edits = changes.flatMap(([definition, own]) => (definition.file === file ? own : []));
    if (edits.length > 0) editFile(file, edits, wayBack());
  }
}
