import { editor, Range, Uri } from "monaco-editor/editor";
import { withFile } from "../../project/home.ts";
import { onProjectChange, type Project, useProject } from "../../project/index.ts";
import { editsBetween } from "../../project/line-edits.ts";
import { changeFiles, currentOpen } from "../../project/store.ts";
import { editableText, markOf, withoutMark } from "../../project/text.ts";
import { reverseLatest } from "../undo.ts";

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
    const mark = markOf(whole);
    const text = withoutMark(whole);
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
      changeFiles(withFile(currentOpen().copy.files, path, held.bytes), "edited", path);
    });
    // Monaco's own undo knows one file only, and has no hook. So the project's takes its place, and Monaco still says
    // where one run of typing ends.
    Object.assign(held.model, {
      undo: () => reverseLatest("undo", path),
      redo: () => reverseLatest("redo", path),
      pushStackElement: () => currentOpen().steps.endTyping(),
    });
  }

  /** Only what differs is replaced, so that the cursor and the marks stay with their text. */
  private replaceText(model: editor.ITextModel, text: string): void {
    const crlf = text.includes("\n") ? text.includes("\r\n") : model.getEOL() === "\r\n";
    this.following = true;
    model.setEOL(crlf ? editor.EndOfLineSequence.CRLF : editor.EndOfLineSequence.LF);
    model.applyEdits(
      editsBetween(model.getValue(), text.replace(/\r\n?|\n/g, model.getEOL())).map(({ start, end, text: put }) => ({
        range: Range.fromPositions(model.getPositionAt(start), model.getPositionAt(end)),
        text: put,
      })),
    );
    this.following = false;
  }
}

export function pathOf(model: { uri: Uri }): string {
  return model.uri.path.slice(1);
}
