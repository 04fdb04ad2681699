import type {
  CompletionKind,
  Diagnostic,
  FileEdit,
  FileRange,
  OutlineEntry,
  OutlineKind,
} from "@amberdeck/cart-lisp/analysis";
import * as lsp from "vscode-languageserver/node";
import type { OpenCart } from "./open-cart.ts";

export const COMPLETION_KINDS: Readonly<Record<CompletionKind, lsp.CompletionItemKind>> = {
  function: lsp.CompletionItemKind.Function,
  form: lsp.CompletionItemKind.Keyword,
  variable: lsp.CompletionItemKind.Variable,
  constant: lsp.CompletionItemKind.Constant,
  name: lsp.CompletionItemKind.Class,
  choice: lsp.CompletionItemKind.EnumMember,
  clause: lsp.CompletionItemKind.Property,
};

const SYMBOL_KINDS: Readonly<Record<OutlineKind, lsp.SymbolKind>> = {
  function: lsp.SymbolKind.Function,
  macro: lsp.SymbolKind.Operator,
  variable: lsp.SymbolKind.Variable,
  definition: lsp.SymbolKind.Class,
  handler: lsp.SymbolKind.Event,
  member: lsp.SymbolKind.Field,
};

const SEVERITIES = {
  error: lsp.DiagnosticSeverity.Error,
  warning: lsp.DiagnosticSeverity.Warning,
  info: lsp.DiagnosticSeverity.Information,
};

export function toRange({ line, column, endLine, endColumn }: FileRange): lsp.Range {
  return lsp.Range.create(line - 1, column - 1, endLine - 1, endColumn - 1);
}

export function toLocations(cart: OpenCart, ranges: readonly FileRange[]): lsp.Location[] {
  const openable = ranges.filter(({ file }) => cart.isOpenable(file));
  return openable.map((range) => ({ uri: cart.uriOf(range.file), range: toRange(range) }));
}

export function toTextEdit(edit: FileEdit): lsp.TextEdit {
  return { range: toRange(edit), newText: edit.text };
}

/** An edit, with the cart among whose files it lies. */
export interface CartEdit {
  readonly cart: OpenCart;
  readonly edit: FileEdit;
}

/** An editor that takes versions refuses the edit if an open document has changed by the time that it is made. */
export function toWorkspaceEdit(edits: readonly CartEdit[], client: lsp.ClientCapabilities): lsp.WorkspaceEdit {
  const byUri = new Map<string, { textDocument: lsp.OptionalVersionedTextDocumentIdentifier; edits: lsp.TextEdit[] }>();
  for (const { cart, edit } of edits) {
    const textDocument = { uri: cart.uriOf(edit.file), version: cart.documents.get(edit.file)?.version ?? null };
    const change = byUri.get(textDocument.uri) ?? { textDocument, edits: [] };
    change.edits.push(toTextEdit(edit));
    byUri.set(textDocument.uri, change);
  }
  if (client.workspace?.workspaceEdit?.documentChanges) return { documentChanges: [...byUri.values()] };
  return { changes: Object.fromEntries([...byUri].map(([uri, change]) => [uri, change.edits])) };
}

export function accepted<T extends object>(result: T | { readonly refused: string }): T {
  if ("refused" in result) throw new lsp.ResponseError(lsp.LSPErrorCodes.RequestFailed, result.refused);
  return result;
}

export function toDiagnostic(diagnostic: Diagnostic): lsp.Diagnostic {
  const { severity, code, message } = diagnostic;
  return { range: toRange(diagnostic), severity: SEVERITIES[severity], code, source: "amberdeck", message };
}

export function toSymbol({ name, detail, kind, range, selection, children }: OutlineEntry): lsp.DocumentSymbol {
  return lsp.DocumentSymbol.create(
    name,
    detail,
    SYMBOL_KINDS[kind],
    toRange(range),
    toRange(selection),
    children.map(toSymbol),
  );
}

export function markdown(value: string | undefined): lsp.MarkupContent | undefined {
  return value ? { kind: "markdown", value } : undefined;
}
