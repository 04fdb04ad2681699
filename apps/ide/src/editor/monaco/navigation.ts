import { editor } from "monaco-editor/editor";
import { archiveAround } from "../../project/cart-roots.ts";
import { currentProject, onProjectChange } from "../../project/index.ts";
import { openPlace, useEditor } from "../state.ts";
import { type Models, pathOf } from "./models.ts";

/** A panel that opens under the editor must not cover the cursor's line, which may be where the debugger has stopped. */
function keepCursorInSight(view: editor.IStandaloneCodeEditor): void {
  let before = view.getLayoutInfo().height;
  view.onDidLayoutChange(({ height }) => {
    const position = view.getPosition();
    if (!position || view.getContainerDomNode().clientHeight === 0) return;
    const top = view.getScrolledVisiblePosition(position)?.top ?? -1;
    const wasInSight = top >= 0 && top < before;
    if (wasInSight && height < before)
      view.revealPositionInCenterIfOutsideViewport(position, editor.ScrollType.Immediate);
    before = height;
  });
}

/** Keeps the editor on the file and place asked for, and each file's scroll and selection as they were left. */
export function followPlaces(view: editor.IStandaloneCodeEditor, models: Models): void {
  const left = new WeakMap<editor.ITextModel, editor.ICodeEditorViewState | null>();
  const tellCursor = (): void => {
    const at = view.getPosition();
    useEditor.setState({ cursor: at ? { line: at.lineNumber, column: at.column } : undefined });
  };
  const follow = (): void => {
    const { file, wanted } = useEditor.getState();
    const model = (file !== undefined && models.get(file)) || null;
    const shown = view.getModel();
    if (model !== shown) {
      if (shown) left.set(shown, view.saveViewState());
      view.setModel(model);
      view.updateOptions({ readOnly: file !== undefined && archiveAround(currentProject().files, file) !== undefined });
      if (model) view.restoreViewState(left.get(model) ?? null);
      tellCursor();
    }
    // A hidden editor can neither scroll nor take the focus: the place waits until it is laid out.
    if (!wanted || !model || view.getContainerDomNode().clientHeight === 0) return;
    useEditor.setState({ wanted: undefined });
    view.layout();
    if (wanted.line !== undefined) {
      const position = { lineNumber: wanted.line, column: wanted.column ?? 1 };
      view.setPosition(position);
      view.revealPositionInCenterIfOutsideViewport(position, editor.ScrollType.Immediate);
    }
    if (wanted.mayFocus?.()) view.focus();
  };
  useEditor.subscribe((now, before) => {
    if (now.file !== before.file || (now.wanted && now.wanted !== before.wanted)) follow();
  });
  onProjectChange(follow);
  new ResizeObserver(follow).observe(view.getContainerDomNode());
  view.onDidChangeCursorPosition(tellCursor);
  keepCursorInSight(view);
  editor.registerEditorOpener({
    openCodeEditor(_source, uri, at): boolean {
      const [line, column] =
        at && "lineNumber" in at ? [at.lineNumber, at.column] : [at?.startLineNumber, at?.startColumn];
      openPlace({ file: pathOf({ uri }), line, column });
      return true;
    },
  });
  follow();
}
