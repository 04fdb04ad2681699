import type { Edit } from "@amberdeck/cart-lisp/analysis/syntax";
import { editFile } from "../../editor/index.ts";
import { wayBack } from "./choice.ts";
import type { ArtDefinition } from "./source/definitions.ts";

/** Edits the source of the art on show. Undoing that shows the same art again. */
export function editArt({ file }: ArtDefinition, edits: readonly Edit[]): void {
  editFile(file, edits, wayBack());
}
