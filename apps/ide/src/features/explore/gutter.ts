import "./explore.css";
import type { EditorContext } from "../../editor/index.ts";
import { useUnreached } from "./unreached.ts";

const MARK = {
  linesDecorationsClassName: "explore-unreached",
  linesDecorationsTooltip: "Neither the tests nor the explorer reached this line",
};

export function markUnreached({ monaco, editor, pathOf }: EditorContext): void {
  const marks = editor.createDecorationsCollection();
  const draw = (): void => {
    const model = editor.getModel();
    const here = useUnreached.getState().lines?.filter(({ file }) => model && file === pathOf(model)) ?? [];
    marks.set(here.map(({ line, endLine }) => ({ range: new monaco.Range(line, 1, endLine, 1), options: MARK })));
  };
  editor.onDidChangeModel(draw);
  useUnreached.subscribe(draw);
  draw();
}
