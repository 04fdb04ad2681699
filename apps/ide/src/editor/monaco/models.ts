import { editor, Range, Uri } from "monaco-editor/editor";
import { onProjectChange, type Project, useProject, writeFile } from "../../project/index.ts";
import { BYTE_ORDER_MARK, difference, editableText } from "../../project/text.ts";

interface Held {
  model: editor.ITextModel;
  /** The project's bytes that the model shows. */
  bytes: Uint8Array;
  mark: string;
}

/** Keeps a model for each text file of the open project, and each in step with the other. */
export class Models {
  private readonly held = new Map<string, Held>();
  private following = false;

  constructor() {
    const { project } = useProject.getState();
    if (project) this.follow(project);
    onProjectChange((next, before) => this.follow(next, before));
  }

  get(path: string): editor.ITextModel | undefined {
    return this.held.get(path)?.model;
  }

  private follow(project: Project, before?: Project): void {
    for (const path of this.held.keys()) if (project.id !== before?.id || !project.files.has(path)) this.drop(path);
    for (const [path, bytes] of project.files) {
      const held = this.held.get(path);
      const skipped = !held && project.id === before?.id && before.files.get(path) === bytes;
      if (held?.bytes !== bytes && !skipped) this.show(path, bytes);
    }
  }

  private drop(path: string): void {
    this.held.get(path)?.model.dispose();
    this.held.delete(path);
  }

  private show(path: string, bytes: Uint8Array): void {
    const whole = editableText(bytes);
    if (whole === undefined) {
      this.drop(path);
      return;
    }
    const mark = whole.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
    const text = whole.slice(mark.length);
    const held = this.held.get(path);
    if (held) this.replaceText(Object.assign(held, { bytes, mark }).model, text);
    else this.create(path, { model: editor.createModel(text, undefined, Uri.file(`/${path}`)), bytes, mark });
  }

  private create(path: string, held: Held): void {
    this.held.set(path, held);
    held.model.updateOptions({ tabSize: 2, indentSize: 2, insertSpaces: true });
    held.model.onDidChangeContent(() => {
      if (this.following) return;
      held.bytes = new TextEncoder().encode(held.mark + held.model.getValue());
      writeFile(path, held.bytes, "edited");
    });
  }

  /** A change from elsewhere is one step of undo. */
  private replaceText(model: editor.ITextModel, text: string): void {
    const crlf = text.includes("\n") ? text.includes("\r\n") : model.getEOL() === "\r\n";
    this.following = true;
    model.pushStackElement();
    model.pushEOL(crlf ? editor.EndOfLineSequence.CRLF : editor.EndOfLineSequence.LF);
    const edit = difference(model.getValue(), text.replace(/\r\n?|\n/g, model.getEOL()));
    const range = Range.fromPositions(model.getPositionAt(edit.start), model.getPositionAt(edit.end));
    if (edit.text !== "" || !range.isEmpty()) model.pushEditOperations(null, [{ range, text: edit.text }], () => null);
    model.pushStackElement();
    this.following = false;
  }
}

export function pathOf(model: { uri: Uri }): string {
  return model.uri.path.slice(1);
}
