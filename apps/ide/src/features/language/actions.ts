import { RESHAPINGS, type Reshaping, reshape } from "@amberdeck/cart-lisp/analysis";
import type { EditorContext } from "../../editor/index.ts";
import { toast } from "../../widgets/index.ts";
import { type Bridge, LANGUAGE } from "./bridge.ts";

const KEYS = { wrap: "KeyW", unwrap: "KeyU", slurp: "KeyS", barf: "KeyB" } as const;

/** It needs only the brackets, so it does not wait for the worker. */
function reshapeAtCursor({ editor, monaco }: EditorContext, how: Reshaping): void {
  const [model, selection] = [editor.getModel(), editor.getSelection()];
  if (!model || !selection) return;
  const [start, end] = [selection.getStartPosition(), selection.getEndPosition()].map((at) => model.getOffsetAt(at));
  const edit = reshape(model.getValue(), how, { start, end });
  if (!edit) return;
  const range = monaco.Range.fromPositions(model.getPositionAt(edit.start), model.getPositionAt(edit.end));
  editor.pushUndoStop();
  editor.executeEdits(how, [{ range, text: edit.text }], () => [
    monaco.Selection.fromPositions(model.getPositionAt(edit.cursor)),
  ]);
  editor.pushUndoStop();
}

async function expandAtCursor(bridge: Bridge): Promise<void> {
  const { editor, monaco } = bridge.context;
  const [model, position] = [editor.getModel(), editor.getPosition()];
  if (!model || !position) return;
  const expansion = await bridge.ask(model, undefined, "expansion", bridge.at(model, position));
  if (expansion) (await import("./Expansion.tsx")).showExpansion(monaco, expansion);
  else toast("The cursor is in no call of a macro that can be expanded.");
}

export function addActions(bridge: Bridge): void {
  const { editor, monaco } = bridge.context;
  const { KeyCode, KeyMod } = monaco;
  const altShift = KeyMod.Alt | KeyMod.Shift;
  const precondition = `editorLangId == ${LANGUAGE}`;
  for (const how of Object.keys(RESHAPINGS) as Reshaping[]) {
    editor.addAction({
      id: `kec.${how}`,
      label: RESHAPINGS[how],
      keybindings: [altShift | KeyCode[KEYS[how]]],
      precondition,
      run: () => reshapeAtCursor(bridge.context, how),
    });
  }
  editor.addAction({
    id: "kec.expand",
    label: "Expand the macro at the cursor",
    keybindings: [altShift | KeyCode.KeyM],
    contextMenuGroupId: "navigation",
    precondition,
    run: () => expandAtCursor(bridge),
  });
  // On Linux, Monaco's own key for it opens the browser's tools.
  monaco.editor.addKeybindingRule({ keybinding: altShift | KeyCode.KeyF, command: "editor.action.formatDocument" });
}
