import "./debugger.css";
import type { Breakpoint, ValueRow } from "@amberdeck/emulator/debugger";
import type * as monaco from "monaco-editor/editor";
import type { EditorContext } from "../../editor/index.ts";
import { ask } from "../../machine/client.ts";
import { useMachine } from "../../machine/store.ts";
import { toastError } from "../../widgets/index.ts";
import { askCondition, toggleBreakpoint } from "./breakpoints.ts";

type Model = monaco.editor.ITextModel;

const ALL_ROWS = 10_000;

/** Shows breakpoints in the gutter of every file, and keeps each on its line as the text moves. */
function showBreakpoints({ monaco, pathOf }: EditorContext): void {
  const shown = new Map<Model, { ids: string[]; breakpoints: Breakpoint[] }>();
  const draw = (model: Model): void => {
    const breakpoints = useMachine.getState().breakpoints.filter(({ file }) => file === pathOf(model));
    const decorations = breakpoints.map(({ line, condition }) => {
      const at = Math.min(line, model.getLineCount());
      const column = model.getLineFirstNonWhitespaceColumn(at) || 1;
      return {
        range: new monaco.Range(at, column, at, column + 1),
        options: {
          glyphMarginClassName: condition ? "debugger-breakpoint debugger-conditional" : "debugger-breakpoint",
          glyphMarginHoverMessage: condition ? { value: `\`\`\`kec\n${condition}\n\`\`\`` } : undefined,
          stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
        },
      };
    });
    shown.set(model, { ids: model.deltaDecorations(shown.get(model)?.ids ?? [], decorations), breakpoints });
  };
  const follow = (model: Model): void => {
    const { ids = [], breakpoints = [] } = shown.get(model) ?? {};
    const moved = breakpoints.map((each, i) => ({
      ...each,
      line: model.getDecorationRange(ids[i])?.startLineNumber ?? each.line,
    }));
    if (moved.every(({ line }, i) => line === breakpoints[i].line)) return;
    const others = useMachine.getState().breakpoints.filter((each) => !breakpoints.includes(each));
    useMachine.setState({ breakpoints: [...others, ...new Map(moved.map((each) => [each.line, each])).values()] });
  };
  const adopt = (model: Model): void => {
    draw(model);
    model.onDidChangeContent(() => follow(model));
    model.onWillDispose(() => shown.delete(model));
  };
  monaco.editor.getModels().forEach(adopt);
  monaco.editor.onDidCreateModel(adopt);
  useMachine.subscribe(
    ({ breakpoints }, before) => breakpoints !== before.breakpoints && [...shown.keys()].forEach(draw),
  );
}

function showStop({ monaco, editor, pathOf }: EditorContext): void {
  const decorations = editor.createDecorationsCollection();
  const draw = (): void => {
    const { stop, frame } = useMachine.getState();
    const span = stop?.calls[frame]?.span;
    const model = editor.getModel();
    decorations.clear();
    if (!stop || !span || !model || pathOf(model) !== span.file) return;
    const { line, column, endLine, endColumn } = span;
    const tone = stop.reason === "error" ? "debugger-failed" : "debugger-stopped";
    const range = new monaco.Range(
      line,
      column,
      line,
      endLine === line ? endColumn : model.getLineMaxColumn(Math.min(line, model.getLineCount())),
    );
    decorations.set([
      {
        range,
        options: {
          isWholeLine: true,
          className: `debugger-line ${tone}`,
        },
      },
      { range, options: { className: `debugger-form ${tone}` } },
      { range: range.collapseToStart(), options: { glyphMarginClassName: `debugger-arrow ${tone}` } },
    ]);
  };
  draw();
  editor.onDidChangeModel(draw);
  useMachine.subscribe(({ stop, frame }, before) => (stop !== before.stop || frame !== before.frame) && draw());
}

/** A local of the frame on show if the name is one, or else a global. Looking it up runs nothing. */
function valueNamed(name: string, file: string): Promise<{ scope: string; row: ValueRow } | undefined> {
  const { stop, frame } = useMachine.getState();
  const call = stop?.calls[frame];
  return ask(async (host) => {
    const locals =
      call?.span?.file === file
        ? await host.values({ root: { kind: "locals", frame }, steps: [] }, ALL_ROWS)
        : undefined;
    const local = locals?.rows.find(({ label }) => label === name);
    if (local) return { scope: `In ${call?.name}`, row: local };
    const [global] = (await host.values({ root: { kind: "global", name, file }, steps: [] }, 1)).rows;
    return global && { scope: "In the running cart", row: global };
  });
}

function showValuesOnHover({ monaco, pathOf }: EditorContext): void {
  monaco.languages.registerHoverProvider("kec", {
    async provideHover(model, position) {
      const word = model.getWordAtPosition(position);
      const found = word && (await valueNamed(word.word, pathOf(model)));
      if (!word || !found) return undefined;
      const { lineNumber } = position;
      return {
        range: new monaco.Range(lineNumber, word.startColumn, lineNumber, word.endColumn),
        // An indented block stays text, whatever backquotes the value holds.
        contents: [{ value: `    ${found.scope}: ${word.word} = ${found.row.text.replace(/[\r\n]+/g, " ")}` }],
      };
    },
  });
}

export function extend(context: EditorContext): void {
  const { monaco, editor, pathOf } = context;
  showBreakpoints(context);
  showStop(context);
  showValuesOnHover(context);
  editor.onMouseDown(({ target, event }) => {
    const model = editor.getModel();
    if (target.type !== monaco.editor.MouseTargetType.GUTTER_GLYPH_MARGIN || model?.getLanguageId() !== "kec") return;
    if (!event.leftButton) return;
    (event.shiftKey ? askCondition : toggleBreakpoint)(pathOf(model), target.position.lineNumber).catch(toastError);
  });
}
