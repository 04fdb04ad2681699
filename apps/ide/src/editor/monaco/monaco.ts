import "@fontsource-variable/jetbrains-mono/wght.css";
import "./contributions.ts";
import * as monaco from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import { StandaloneServices } from "monaco-editor/editor/standalone/browser/standaloneServices";
import { IKeybindingService } from "monaco-editor/platform/keybinding/common/keybinding";
import { toastError } from "../../widgets/index.ts";
import { useLayout } from "../../workbench/index.ts";
import { declared } from "../../workbench/registry.ts";
import type { EditorContext } from "../context.ts";
import { stepOverClosers } from "./closers.ts";
import { indentOnEnter } from "./enter.ts";
import { registerLanguages } from "./languages.ts";
import { showMarkers } from "./markers.ts";
import { Models, pathOf } from "./models.ts";
import { followPlaces } from "./navigation.ts";
import { amberTheme } from "./theme.ts";

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  model: null,
  theme: "amber",
  ariaLabel: "Source",
  readOnlyMessage: { value: "This file is inside a zip or a page. Unpack that to change it." },
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontSize: 12.5,
  lineHeight: 19,
  glyphMargin: true,
  renderFinalNewline: "on",
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 2,
  // The room below keeps the last line in sight when a button appears over it.
  padding: { top: 8, bottom: 28 },
  cursorSurroundingLines: 2,
  minimap: { enabled: false },
  overviewRulerBorder: false,
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
  wrappingIndent: "deepIndent",
  guides: { indentation: false },
  detectIndentation: false,
  autoIndent: "keep",
  acceptSuggestionOnEnter: "smart",
  wordBasedSuggestions: "off",
  wordSeparators: "()[]{}'`,;\"",
  "semanticHighlighting.enabled": true,
};

function shortcutOf(action: string): string | undefined {
  const keys = StandaloneServices.get(IKeybindingService).lookupKeybinding(action)?.getLabel();
  // Monaco's chords start with the key that opens the palette here.
  return keys?.includes(" ") ? undefined : keys;
}

export async function createEditor(): Promise<EditorContext> {
  self.MonacoEnvironment = { getWorker: () => new EditorWorker() };
  registerLanguages();
  monaco.editor.defineTheme("amber", amberTheme());
  document.fonts.addEventListener("loadingdone", () => monaco.editor.remeasureFonts());

  const host = Object.assign(document.createElement("div"), { className: "editor-host" });
  const fontFamily = getComputedStyle(document.documentElement).getPropertyValue("--mono");
  const editor = monaco.editor.create(host, { ...OPTIONS, fontFamily });
  const models = new Models();
  const wrap = (): void => editor.updateOptions({ wordWrap: useLayout.getState().wrapLines ? "on" : "off" });
  useLayout.subscribe(wrap);
  wrap();
  showMarkers();
  indentOnEnter(editor);
  stepOverClosers(editor);
  followPlaces(editor, models);

  const context: EditorContext = { monaco, editor, modelOf: (path) => models.get(path), pathOf, shortcutOf };
  // The editor shows once its extensions are in, so that the first key typed meets them all.
  const extend = declared("editorExtensions").map((load) =>
    load()
      .then((extension) => void Promise.resolve(extension(context)).catch(toastError))
      .catch(toastError),
  );
  await Promise.all(extend);
  return context;
}
