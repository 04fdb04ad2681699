import { indentAfter } from "@amberdeck/cart-lisp/analysis";
import { type editor, KeyCode, Range, Selection } from "monaco-editor/editor";
import { LISP_LANGUAGES } from "./languages.ts";

const LIST_KEYS = [KeyCode.UpArrow, KeyCode.DownArrow, KeyCode.PageUp, KeyCode.PageDown];

function breakAt(model: editor.ITextModel, at: Selection): editor.IIdentifiedSingleEditOperation {
  const indent = indentAfter(model.getValueInRange(new Range(1, 1, at.startLineNumber, at.startColumn)));
  if (indent === undefined) return { range: at, text: "\n" };
  const kept = model.getLineContent(at.startLineNumber).slice(0, at.startColumn - 1);
  const moved = model.getLineContent(at.endLineNumber).slice(at.endColumn - 1);
  const end = at.endColumn + moved.length - moved.trimStart().length;
  return {
    range: new Range(at.startLineNumber, kept.trimEnd().length + 1, at.endLineNumber, end),
    text: `\n${" ".repeat(indent)}`,
  };
}

/**
 * A line of Lisp often ends in a bare name, which Enter must not swap for one like it. So Enter takes a suggestion only
 * for a word after `(` or `'`, or when the author has just asked for the list or moved in it.
 */
function followChoosing(view: editor.IStandaloneCodeEditor): void {
  const choosing = view.createContextKey<boolean>("choosingSuggestion", false);
  let inList = false;
  view.onKeyDown(({ keyCode, ctrlKey }) => {
    const at = view.getPosition();
    const before = at
      ? view
          .getModel()
          ?.getLineContent(at.lineNumber)
          .slice(0, at.column - 1)
      : "";
    if (keyCode === KeyCode.Enter) choosing.set(inList || /['(][^\s'()]+$/.test(before ?? ""));
    inList = LIST_KEYS.includes(keyCode) || (ctrlKey && keyCode === KeyCode.Space);
  });
}

/** Monaco's own rules see one line at a time, and Lisp's depend on the enclosing list. */
export function indentOnEnter(view: editor.IStandaloneCodeEditor): void {
  const breakLines = (): void => {
    const model = view.getModel();
    if (!model) return;
    const edits = (view.getSelections() ?? []).map((at) => breakAt(model, at));
    view.trigger("keyboard", "hideSuggestWidget", null);
    view.pushUndoStop();
    view.executeEdits("enter", edits, (undo) =>
      undo.map(({ range }) => Selection.fromPositions(range.getEndPosition())),
    );
    view.revealPosition(view.getPosition() ?? { lineNumber: 1, column: 1 });
  };
  const inLisp = `editorLangId =~ /^(${Object.keys(LISP_LANGUAGES).join("|")})$/`;
  followChoosing(view);
  const notAccepting =
    "(!choosingSuggestion || !suggestWidgetVisible || !suggestWidgetHasFocusedSuggestion || !suggestionMakesTextEdit)";
  view.addCommand(
    KeyCode.Enter,
    breakLines,
    `editorTextFocus && !codeActionMenuVisible && ${inLisp} && ${notAccepting}`,
  );
}
