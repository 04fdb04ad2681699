import { applyEdits, type Edit } from "@amberdeck/cart-lisp/analysis/syntax";
import type * as monaco from "monaco-editor/editor";
import { currentProject, writeFile } from "../project/index.ts";
import { editableText, markOf, withoutMark } from "../project/text.ts";

export type Monaco = typeof monaco;

export interface EditorContext {
  readonly monaco: Monaco;
  /** The one editor. It lasts as long as the page, and its model changes with the file on show. */
  readonly editor: monaco.editor.IStandaloneCodeEditor;
  /** Every text file of the open project has a model. The language of `.lsp` files is `kec`. */
  modelOf(path: string): monaco.editor.ITextModel | undefined;
  /** The key that an action of the editor is bound to, as this computer calls it. */
  shortcutOf(action: string): string | undefined;
  pathOf(model: monaco.editor.ITextModel): string;
}

type EditorExtension = (context: EditorContext) => unknown;

declare module "../workbench/feature.ts" {
  interface Feature {
    /** Each is loaded with Monaco, and called once. */
    readonly editorExtensions?: readonly (() => Promise<EditorExtension>)[];
  }
}

let loading: Promise<EditorContext> | undefined;

/** The editor, once it has loaded. Asking does not load it. */
export let loadedEditor: EditorContext | undefined;

export function loadEditor(): Promise<EditorContext> {
  loading ??= import("./monaco/monaco.ts").then(async ({ createEditor }) => {
    loadedEditor = await createEditor();
    return loadedEditor;
  });
  return loading;
}

/**
 * Changes a file's text, whether or not the file is on show. Offsets are into `readText(path)`, which gives the new
 * text as soon as this returns. Undoing the change calls `show`, or else opens the file at the place.
 */
export function editFile(path: string, edits: readonly Edit[], show?: () => void): void {
  const { name, files } = currentProject();
  const bytes = files.get(path);
  const text = bytes && editableText(bytes);
  if (text === undefined) throw new Error(`${name} has no UTF-8 text file called ${path}.`);
  const step = writeFile(path, markOf(text) + applyEdits(withoutMark(text), edits), "edited");
  if (step) step.show = show;
}
