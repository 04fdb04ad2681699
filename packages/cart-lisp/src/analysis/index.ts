export { Analysis, TRIGGERS } from "./analysis.ts";
export type { CompletionKind } from "./help/completion.ts";
export type { MacroExpansion } from "./help/expand.ts";
export type { OutlineEntry, OutlineKind } from "./help/outline.ts";
export type { ArtEntry, CartText, TextFile } from "./survey/cart-text.ts";
export { type Diagnostic, fixesAt } from "./survey/findings.ts";
export { indentAfter } from "./syntax/indent.ts";
export { type FileEdit, type FilePosition, type FileRange, Source } from "./syntax/source.ts";
export { RESHAPINGS, type Reshaping, reshape } from "./syntax/structure.ts";
