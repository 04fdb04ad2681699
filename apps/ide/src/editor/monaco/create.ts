import "@fontsource-variable/jetbrains-mono/wght.css";
import "./contributions.ts";
import * as monaco from "monaco-editor/editor";
import EditorWorker from "monaco-editor/editor/editor.worker?worker";
import { toastError } from "../../widgets/index.ts";
import { declared } from "../../workbench/registry.ts";
import type { EditorContext } from "../context.ts";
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
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontSize: 12.5,
  lineHeight: 19,
  glyphMargin: true,
  lineNumbersMinChars: 3,
  lineDecorationsWidth: 2,
  padding: { top: 8, bottom: 8 },
  minimap: { enabled: false },
  overviewRulerBorder: false,
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
  bracketPairColorization: { enabled: false },
  guides: { indentation: false },
  detectIndentation: false,
  autoIndent: "keep",
  acceptSuggestionOnEnter: "smart",
  wordBasedSuggestions: "off",
  wordSeparators: "()[]{}'`,;\"",
  "semanticHighlighting.enabled": true,
};

export async function createEditor(): Promise<EditorContext> {
  self.MonacoEnvironment = { getWorker: () => new EditorWorker() };
  registerLanguages();
  monaco.editor.defineTheme("amber", amberTheme());
  document.fonts.addEventListener("loadingdone", () => monaco.editor.remeasureFonts());

  const host = Object.assign(document.createElement("div"), { className: "editor-host" });
  const fontFamily = getComputedStyle(document.documentElement).getPropertyValue("--mono");
  const editor = monaco.editor.create(host, { ...OPTIONS, fontFamily });
  const models = new Models();
  showMarkers();
  indentOnEnter(editor);
  followPlaces(editor, models);

  const context: EditorContext = { monaco, editor, modelOf: (path) => models.get(path), pathOf };
  // The editor shows once its extensions are in, so that the first key typed meets them all.
  const extend = declared("editorExtensions").map((load) =>
    load()
      .then((extension) => void Promise.resolve(extension(context)).catch(toastError))
      .catch(toastError),
  );
  await Promise.all(extend);
  return context;
}
