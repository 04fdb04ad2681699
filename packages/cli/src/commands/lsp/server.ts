import { type Analysis, type FilePosition, TRIGGERS } from "@amberdeck/cart-lisp/analysis";
import { ART_EXTENSIONS } from "@amberdeck/emulator/cart";
import * as lsp from "vscode-languageserver/node";
import { actionsAt } from "./actions.ts";
import { Documents, type OpenDocument } from "./documents.ts";
import type { OpenCart } from "./open-cart.ts";
import {
  accepted,
  COMPLETION_KINDS,
  markdown,
  toLocations,
  toRange,
  toSymbol,
  toTextEdit,
  toWorkspaceEdit,
} from "./protocol.ts";
import { renameEverywhere } from "./rename.ts";

const CAPABILITIES: lsp.ServerCapabilities = {
  textDocumentSync: { openClose: true, change: lsp.TextDocumentSyncKind.Full, save: true },
  completionProvider: { triggerCharacters: [...TRIGGERS.completion] },
  signatureHelpProvider: { triggerCharacters: [...TRIGGERS.signature], retriggerCharacters: [")"] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  documentFormattingProvider: true,
  documentRangeFormattingProvider: true,
  selectionRangeProvider: true,
  codeActionProvider: { codeActionKinds: ["quickfix", "refactor.rewrite", "refactor.inline"] },
};

interface Asking {
  readonly textDocument: lsp.TextDocumentIdentifier;
  readonly position?: lsp.Position;
}

function positionIn(file: string, position: lsp.Position | undefined): FilePosition {
  return { file, line: (position?.line ?? 0) + 1, column: (position?.character ?? 0) + 1 };
}

export function serve(): void {
  const connection = lsp.createConnection(process.stdin, process.stdout);
  const documents = new Documents(connection);
  let client: lsp.ClientCapabilities = {};

  const answering =
    <P extends Asking, R>(answer: (analysis: Analysis, at: FilePosition, params: P, cart: OpenCart) => R | undefined) =>
    (params: P): Promise<R | null> =>
      documents.answer(
        params.textDocument.uri,
        ({ cart, file }) =>
          answer(cart.workspace.analysisOf(file), positionIn(file, params.position), params, cart) ?? null,
      );

  connection.onInitialize(({ capabilities }) => {
    client = capabilities;
    return { capabilities: CAPABILITIES, serverInfo: { name: "amberdeck" } };
  });
  connection.onInitialized(() => {
    if (!client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const watchers = [{ globPattern: `**/*.{toml,lsp,${ART_EXTENSIONS.join(",")}}` }];
    // Watching only makes a change show sooner, since the server looks at the disk itself too.
    connection.client.register(lsp.DidChangeWatchedFilesNotification.type, { watchers }).catch(() => {});
  });

  connection.onCompletion(
    answering((analysis, at, { context }: lsp.CompletionParams) => {
      const found = analysis.completions(at, context?.triggerCharacter);
      const takesSnippets = client.textDocument?.completion?.completionItem?.snippetSupport === true;
      const items = found?.items.map(
        ({ label, kind, detail, doc, text = label, isSnippet }, i): lsp.CompletionItem => ({
          label,
          kind: COMPLETION_KINDS[kind],
          detail,
          documentation: markdown(doc),
          sortText: String(i).padStart(4, "0"),
          insertTextFormat: isSnippet && takesSnippets ? lsp.InsertTextFormat.Snippet : lsp.InsertTextFormat.PlainText,
          textEdit: { range: toRange(found), newText: isSnippet && !takesSnippets ? label : text },
        }),
      );
      return { isIncomplete: found?.isIncomplete ?? false, items: items ?? [] };
    }),
  );
  connection.onSignatureHelp(
    answering((analysis, at) => {
      const help = analysis.signatureHelp(at);
      if (!help) return undefined;
      const parameters = help.parameters.map(({ label, doc }) => ({ label, documentation: markdown(doc) }));
      const signature = { label: help.label, documentation: markdown(help.doc), parameters };
      return { signatures: [signature], activeSignature: 0, activeParameter: help.active };
    }),
  );
  connection.onHover(
    answering((analysis, at) => {
      const hover = analysis.hover(at);
      return hover && { range: toRange(hover), contents: { kind: "markdown" as const, value: hover.markdown } };
    }),
  );
  connection.onDefinition(answering((analysis, at, _, cart) => toLocations(cart, analysis.definitions(at))));
  connection.onReferences(
    answering((analysis, at, { context }: lsp.ReferenceParams, cart) =>
      toLocations(
        cart,
        analysis.references(at).filter(({ role }) => context?.includeDeclaration !== false || role !== "define"),
      ),
    ),
  );
  connection.onDocumentHighlight(
    answering((analysis, at) =>
      analysis
        .references(at)
        .filter(({ file }) => file === at.file)
        .map((each) => ({
          range: toRange(each),
          kind: lsp.DocumentHighlightKind[each.role === "use" ? "Read" : "Write"],
        })),
    ),
  );
  connection.onPrepareRename(answering((analysis, at) => toRange(accepted(analysis.renamable(at)))));
  connection.onRenameRequest(({ textDocument, position, newName }) => {
    const rename = async ({ cart, file }: OpenDocument): Promise<lsp.WorkspaceEdit> =>
      toWorkspaceEdit(await renameEverywhere(documents, cart, positionIn(file, position), newName), client);
    return documents.answer(textDocument.uri, rename, true);
  });
  connection.onDocumentSymbol(answering((analysis, { file }) => analysis.outline(file).map(toSymbol)));
  const formatting = answering((analysis, { file }, { range }: Asking & { range?: lsp.Range }) => {
    const edits = analysis.format(file, range && { line: range.start.line + 1, endLine: range.end.line + 1 });
    // Editors format on save, when an error for half-typed code would only be in the way.
    return "refused" in edits ? [] : edits.map(toTextEdit);
  });
  connection.onDocumentFormatting(formatting);
  connection.onDocumentRangeFormatting(formatting);
  connection.onSelectionRanges(
    answering((analysis, { file }, { positions }: lsp.SelectionRangeParams) =>
      positions.map(
        (position) =>
          analysis
            .selections(positionIn(file, position))
            .reduceRight<lsp.SelectionRange | undefined>(
              (parent, each) => ({ range: toRange(each), parent }),
              undefined,
            ) ?? {
            range: { start: position, end: position },
          },
      ),
    ),
  );
  connection.onCodeAction((params) =>
    documents.answer(params.textDocument.uri, (document) => actionsAt(document, params, client)),
  );
  connection.listen();
}
