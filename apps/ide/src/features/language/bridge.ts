import type { Analysis, FileEdit, FilePosition, FileRange } from "@amberdeck/cart-lisp/analysis";
import type { CancellationToken, editor, IPosition, IRange, languages } from "monaco-editor/editor";
import type { EditorContext } from "../../editor/index.ts";
import { ask } from "./client.ts";
import type { AnalysisQuestion } from "./service.ts";

export const LANGUAGE = "kec";

export function toRange({ line, column, endLine, endColumn }: FileRange): IRange {
  return { startLineNumber: line, startColumn: column, endLineNumber: endLine, endColumn };
}

export function toEdit(edit: FileEdit): languages.TextEdit {
  return { range: toRange(edit), text: edit.text };
}

/** Between Monaco's models and positions and the analysis's files and places. */
export class Bridge {
  constructor(readonly context: EditorContext) {}

  at(model: editor.ITextModel, { lineNumber, column }: IPosition): FilePosition {
    return { file: this.context.pathOf(model), line: lineNumber, column };
  }

  ask<Q extends AnalysisQuestion>(
    model: editor.ITextModel,
    token: CancellationToken | undefined,
    question: Q,
    ...args: Parameters<Analysis[Q]>
  ): Promise<ReturnType<Analysis[Q]> | undefined> {
    return ask(this.context.pathOf(model), () => !token?.isCancellationRequested, question, ...args);
  }

  locations(ranges: readonly FileRange[] = []): languages.Location[] {
    return ranges.flatMap((range) => {
      const uri = this.context.modelOf(range.file)?.uri;
      return uri ? [{ uri, range: toRange(range) }] : [];
    });
  }

  /** Monaco refuses the edit if a file changes before it is made. */
  workspaceEdit(edits: readonly FileEdit[]): languages.WorkspaceEdit {
    return {
      edits: edits.map((edit) => {
        const model = this.context.modelOf(edit.file);
        if (!model) throw new Error(`${edit.file} is not UTF-8 text, so it cannot be edited here.`);
        return { resource: model.uri, textEdit: toEdit(edit), versionId: model.getVersionId() };
      }),
    };
  }
}
