import "./profiler.css";
import type { Profile } from "@amberdeck/emulator/debugger";
import { create } from "zustand";
import type { EditorContext } from "../../editor/index.ts";

/** The profile on show, for as long as the profiler is. */
export const useHeat = create<{ profile?: Profile }>(() => ({}));

/** A line's share of all steps, from which each shade starts. */
const SHADES = [0, 0.01, 0.04, 0.12];

export function extend({ monaco, editor, pathOf }: EditorContext): void {
  const decorations = editor.createDecorationsCollection();
  const draw = (): void => {
    const { lines = [], steps: all = 1 } = useHeat.getState().profile ?? {};
    const model = editor.getModel();
    const here = model ? lines.filter(({ file }) => file === pathOf(model)) : [];
    decorations.set(
      here.map(({ line, steps }) => ({
        range: new monaco.Range(line, 1, line, 1),
        options: {
          linesDecorationsClassName: `profiler-heat profiler-heat-${SHADES.findLastIndex((least) => steps / all >= least)}`,
          linesDecorationsTooltip: `${steps.toLocaleString("en")} steps, ${((100 * steps) / all).toFixed(1)}%`,
        },
      })),
    );
  };
  draw();
  editor.onDidChangeModel(draw);
  useHeat.subscribe(draw);
}
