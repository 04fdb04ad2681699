import { editor, MarkerSeverity } from "monaco-editor/editor";
import { type Marker, useEditor } from "../state.ts";
import { pathOf } from "./models.ts";

const SEVERITY = { error: MarkerSeverity.Error, warning: MarkerSeverity.Warning, info: MarkerSeverity.Info };

function toMonaco(model: editor.ITextModel, marker: Marker): editor.IMarkerData {
  const { lineNumber, column } = model.validatePosition({ lineNumber: marker.line, column: marker.column });
  const token = /^[('`,]*[^\s()]*/.exec(model.getLineContent(lineNumber).slice(column - 1))?.[0];
  return {
    startLineNumber: lineNumber,
    startColumn: column,
    endLineNumber: marker.endLine ?? lineNumber,
    endColumn: marker.endColumn ?? column + (token?.length || 1),
    severity: SEVERITY[marker.severity],
    message: marker.message,
    code: marker.code,
  };
}

function mark(model: editor.ITextModel, owner: string, markers: readonly Marker[]): void {
  const own = markers.filter(({ file }) => file === pathOf(model)).map((marker) => toMonaco(model, marker));
  editor.setModelMarkers(model, owner, own);
}

export function showMarkers(): void {
  const markAll = (model: editor.ITextModel): void => {
    for (const [owner, markers] of Object.entries(useEditor.getState().markers)) mark(model, owner, markers);
  };
  editor.getModels().forEach(markAll);
  editor.onDidCreateModel(markAll);
  useEditor.subscribe(({ markers }, before) => {
    // Monaco moves marks along with the text, so those of other owners are left where it has them.
    const changed = Object.entries(markers).filter(([owner, own]) => own !== before.markers[owner]);
    for (const [owner, own] of changed) for (const model of editor.getModels()) mark(model, owner, own);
  });
}
