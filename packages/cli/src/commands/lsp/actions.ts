import { type FileEdit, fixesAt, RESHAPINGS, type Reshaping, reshape, Source } from "@amberdeck/cart-lisp/analysis";
import {
  type ClientCapabilities,
  type CodeAction,
  CodeActionKind,
  type CodeActionParams,
} from "vscode-languageserver/node";
import type { OpenDocument } from "./documents.ts";
import { toDiagnostic, toWorkspaceEdit } from "./protocol.ts";

/** Quick fixes, and what the IDE has commands for: the protocol has no other way to offer those. */
export function actionsAt(
  { cart, file }: OpenDocument,
  { range, context }: CodeActionParams,
  client: ClientCapabilities,
): CodeAction[] {
  const at = { file, line: range.start.line + 1, column: range.start.character + 1 };
  const last = { line: range.end.line + 1, column: range.end.character + 1 };
  const wants = (kind: string): boolean => context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? true;
  const action = (kind: string, title: string, edits: readonly FileEdit[]): CodeAction => ({
    kind,
    title,
    edit: toWorkspaceEdit(
      edits.map((edit) => ({ cart, edit })),
      client,
    ),
  });
  const actions = fixesAt(cart.diagnostics, { ...at, endLine: last.line, endColumn: last.column }).map(
    ({ diagnostic, title, edits }): CodeAction => ({
      ...action(CodeActionKind.QuickFix, title, edits),
      diagnostics: [toDiagnostic(diagnostic)],
      isPreferred: true,
    }),
  );
  if (!file.toLowerCase().endsWith(".lsp")) return [];
  const source = new Source(file, cart.documents.get(file)?.text ?? "");
  for (const how of Object.keys(RESHAPINGS) as Reshaping[]) {
    const kind = `${CodeActionKind.RefactorRewrite}.${how}`;
    const edit = wants(kind) && reshape(source.text, how, { start: source.offsetAt(at), end: source.offsetAt(last) });
    if (edit) actions.push(action(kind, RESHAPINGS[how], [source.editOf(edit)]));
  }
  const expansion = wants(CodeActionKind.RefactorInline) && cart.workspace.analysisOf(file).expansion(at);
  if (expansion) {
    const edit = { ...expansion, text: expansion.once.replaceAll("\n", `\n${" ".repeat(expansion.column - 1)}`) };
    actions.push(action(CodeActionKind.RefactorInline, `Expand ${expansion.name} in place`, [edit]));
  }
  return actions.filter(({ kind = "" }) => wants(kind));
}
