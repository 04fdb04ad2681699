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

export function toLocation(cart: OpenCart, range: FileRange): lsp.Location {
  return { uri: cart.uriOf(range.file), range: toRange(range) };
}

export function toTextEdit(edit: FileEdit): lsp.TextEdit {
  return { range: toRange(edit), newText: edit.text };
}

export function toWorkspaceEdit(cart: OpenCart, edits: readonly FileEdit[]): lsp.WorkspaceEdit {
  const changes: Record<string, lsp.TextEdit[]> = {};
  for (const edit of edits) {
    const uri = cart.uriOf(edit.file);
    changes[uri] ??= [];
    changes[uri].push(toTextEdit(edit));
  }
  return { changes };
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
