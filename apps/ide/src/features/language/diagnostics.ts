import "./quick-fix.css";
import { type Diagnostic, fixesAt } from "@amberdeck/cart-lisp/analysis";
import { setMarkers } from "../../editor/index.ts";
import { currentProject, onProjectChange, useProject } from "../../project/index.ts";
import { toastError } from "../../widgets/index.ts";
import { type Bridge, LANGUAGE, toRange } from "./bridge.ts";
import { askDiagnostics, differ } from "./client.ts";

const OWNER = "analysis";
/** Long enough that a word is not marked while it is being typed. */
const QUIET_MS = 300;

/** Gives undefined if the code changes before the answer comes. */
async function freshDiagnostics(): Promise<Diagnostic[] | undefined> {
  const { id, files } = currentProject();
  const isFresh = (): boolean => currentProject().id === id && !differ(files, currentProject().files);
  const diagnostics = await askDiagnostics(isFresh);
  return isFresh() ? diagnostics : undefined;
}

async function mark(): Promise<void> {
  const diagnostics = await freshDiagnostics();
  if (diagnostics) setMarkers(OWNER, diagnostics);
}

/** Marks mistakes as the author types, and offers their fixes. */
export function showDiagnostics(bridge: Bridge): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const markAfter = (delay: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => mark().catch(toastError), delay);
  };
  if (useProject.getState().project) markAfter(0);
  onProjectChange((project, before) => {
    if (project.id !== before?.id) {
      setMarkers(OWNER, []);
      markAfter(0);
    } else if (differ(project.files, before.files)) markAfter(QUIET_MS);
  });

  const { monaco, pathOf } = bridge.context;
  monaco.languages.registerCodeActionProvider(
    LANGUAGE,
    {
      async provideCodeActions(model, range, { markers }) {
        const { startLineNumber: line, startColumn: column, endLineNumber: endLine, endColumn } = range;
        const diagnostics = markers.length > 0 ? await freshDiagnostics() : undefined;
        const fixes = fixesAt(diagnostics ?? [], { file: pathOf(model), line, column, endLine, endColumn });
        const actions = fixes.map(({ title, edits, diagnostic }) => ({
          title,
          kind: "quickfix",
          isPreferred: true,
          diagnostics: markers.filter((marker) => monaco.Range.equalsRange(marker, toRange(diagnostic))),
          edit: bridge.workspaceEdit(edits),
        }));
        return { actions, dispose(): void {} };
      },
    },
    { providedCodeActionKinds: ["quickfix"] },
  );
}
