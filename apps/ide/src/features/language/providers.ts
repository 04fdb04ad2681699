import {
  type Analysis,
  type CompletionKind,
  type OutlineEntry,
  type OutlineKind,
  TRIGGERS,
} from "@amberdeck/cart-lisp/analysis";
import type { CancellationToken, editor, IMarkdownString, IPosition, IRange, languages } from "monaco-editor/editor";
import { toast } from "../../widgets/index.ts";
import { type Bridge, LANGUAGE, toEdit, toRange } from "./bridge.ts";

const COMPLETION_KINDS: Readonly<Record<CompletionKind, keyof typeof languages.CompletionItemKind>> = {
  function: "Function",
  form: "Keyword",
  variable: "Variable",
  constant: "Constant",
  name: "Class",
  choice: "EnumMember",
  clause: "Property",
};

const SYMBOL_KINDS: Readonly<Record<OutlineKind, keyof typeof languages.SymbolKind>> = {
  function: "Function",
  macro: "Operator",
  variable: "Variable",
  definition: "Class",
  handler: "Event",
  member: "Field",
};

/** Code is fenced as `lisp`, which other editors know. */
function markdown(text: string | undefined): IMarkdownString | undefined {
  return text ? { value: text.replace(/^(`{3,})lisp$/gm, `$1${LANGUAGE}`) } : undefined;
}

/** Monaco does not ask again for a word that was begun while it waited for the answer about the space before it. */
async function completions(
  bridge: Bridge,
  model: editor.ITextModel,
  position: IPosition,
  trigger: string | undefined,
  token: CancellationToken,
): Promise<ReturnType<Analysis["completions"]>> {
  const at = bridge.at(model, position);
  const found = await bridge.ask(model, token, "completions", at, trigger);
  const now = bridge.context.editor.getPosition();
  if (found || trigger !== " " || now?.lineNumber !== at.line || now.column <= at.column) return found;
  const later = await bridge.ask(model, token, "completions", bridge.at(model, now));
  return later?.column === at.column ? { ...later, endColumn: at.column } : undefined;
}

export function provideHelp(bridge: Bridge): void {
  const { languages } = bridge.context.monaco;
  languages.registerCompletionItemProvider(LANGUAGE, {
    triggerCharacters: [...TRIGGERS.completion],
    async provideCompletionItems(model, position, { triggerCharacter }, token) {
      const found = await completions(bridge, model, position, triggerCharacter, token);
      const suggestions = found?.items.map(({ label, kind, detail, doc, text = label, isSnippet }, i) => ({
        label,
        kind: languages.CompletionItemKind[COMPLETION_KINDS[kind]],
        detail,
        documentation: markdown(doc),
        sortText: String(i).padStart(4, "0"),
        insertText: text,
        insertTextRules: isSnippet ? languages.CompletionItemInsertTextRule.InsertAsSnippet : undefined,
        range: toRange(found),
      }));
      return { suggestions: suggestions ?? [], incomplete: found?.isIncomplete };
    },
  });
  languages.registerSignatureHelpProvider(LANGUAGE, {
    signatureHelpTriggerCharacters: TRIGGERS.signature,
    signatureHelpRetriggerCharacters: [")"],
    async provideSignatureHelp(model, position, token) {
      const help = await bridge.ask(model, token, "signatureHelp", bridge.at(model, position));
      if (!help) return undefined;
      const parameters = help.parameters.map(({ label, doc }) => ({ label, documentation: markdown(doc) }));
      const signatures = [{ label: help.label, documentation: markdown(help.doc), parameters }];
      return { value: { signatures, activeSignature: 0, activeParameter: help.active }, dispose(): void {} };
    },
  });
  languages.registerHoverProvider(LANGUAGE, {
    async provideHover(model, position, token) {
      const hover = await bridge.ask(model, token, "hover", bridge.at(model, position));
      const content = markdown(hover?.markdown);
      return hover && content && { range: toRange(hover), contents: [content] };
    },
  });
}

export function provideNavigation(bridge: Bridge): void {
  const { monaco, pathOf } = bridge.context;
  const { languages } = monaco;
  languages.registerDefinitionProvider(LANGUAGE, {
    provideDefinition: async (model, position, token) =>
      bridge.locations(await bridge.ask(model, token, "definitions", bridge.at(model, position))),
  });
  languages.registerReferenceProvider(LANGUAGE, {
    // The definition is always listed. Without it, Monaco would go from a name's only use to that same place.
    provideReferences: async (model, position, _context, token) =>
      bridge.locations(await bridge.ask(model, token, "references", bridge.at(model, position))),
  });
  languages.registerDocumentHighlightProvider(LANGUAGE, {
    async provideDocumentHighlights(model, position, token) {
      const references = await bridge.ask(model, token, "references", bridge.at(model, position));
      return references?.filter(({ file }) => file === pathOf(model)).map((each) => ({ range: toRange(each) }));
    },
  });
  const toSymbol = ({ name, detail, kind, range, selection, children }: OutlineEntry): languages.DocumentSymbol => ({
    name,
    detail,
    kind: languages.SymbolKind[SYMBOL_KINDS[kind]],
    tags: [],
    range: toRange(range),
    selectionRange: toRange(selection),
    children: children.map(toSymbol),
  });
  languages.registerDocumentSymbolProvider(LANGUAGE, {
    provideDocumentSymbols: async (model, token) =>
      (await bridge.ask(model, token, "outline", pathOf(model)))?.map(toSymbol),
  });
  languages.registerSelectionRangeProvider(LANGUAGE, {
    provideSelectionRanges: (model, positions, token) =>
      Promise.all(
        positions.map(async (position) => {
          const ranges = await bridge.ask(model, token, "selections", bridge.at(model, position));
          return (ranges ?? []).map((each) => ({ range: toRange(each) }));
        }),
      ),
  });
}

export function provideRewriting(bridge: Bridge): void {
  const { monaco, pathOf } = bridge.context;
  const { languages } = monaco;
  languages.registerRenameProvider(LANGUAGE, {
    async resolveRenameLocation(model, position, token) {
      const found = await bridge.ask(model, token, "renamable", bridge.at(model, position));
      if (found && "name" in found) return { range: toRange(found), text: found.name };
      return { range: monaco.Range.fromPositions(position), text: "", rejectReason: found?.refused };
    },
    async provideRenameEdits(model, position, name, token) {
      const edits = await bridge.ask(model, token, "rename", bridge.at(model, position), name);
      // Monaco would write the reason to the console only.
      if (edits && "refused" in edits) toast(edits.refused, { kind: "error" });
      return bridge.workspaceEdit(Array.isArray(edits) ? edits : []);
    },
  });
  const format = async (
    model: editor.ITextModel,
    token: CancellationToken,
    range?: IRange,
  ): Promise<languages.TextEdit[]> => {
    const lines = range && { line: range.startLineNumber, endLine: range.endLineNumber };
    const edits = await bridge.ask(model, token, "format", pathOf(model), lines);
    if (edits && "refused" in edits) toast(edits.refused, { kind: "error" });
    return Array.isArray(edits) ? edits.map(toEdit) : [];
  };
  languages.registerDocumentFormattingEditProvider(LANGUAGE, {
    provideDocumentFormattingEdits: (model, _options, token) => format(model, token),
  });
  languages.registerDocumentRangeFormattingEditProvider(LANGUAGE, {
    provideDocumentRangeFormattingEdits: (model, range, _options, token) => format(model, token, range),
  });
}
