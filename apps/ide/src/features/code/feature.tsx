import { counted } from "@amberdeck/runtime/fault";
import {
  Code,
  Download,
  FilePlus,
  PackagePlus,
  PanelLeft,
  Pencil,
  Redo2,
  Trash2,
  TriangleAlert,
  Undo2,
  Upload,
  WrapText,
} from "lucide-react";
import type { ReactNode } from "react";
import { openPlace, problemsIn, useEditor } from "../../editor/index.ts";
import { rootOf, rootsOf } from "../../project/cart-roots.ts";
import { currentProject, onProjectChange, type Project } from "../../project/index.ts";
import { useLastConflict } from "../../project/open-project.ts";
import { Button, toast } from "../../widgets/index.ts";
import { type Command, type Feature, preferences, showPanel, useLayout } from "../../workbench/index.ts";
import { cartActions, fileActions } from "./lazy-actions.ts";

const fileKey = ({ id }: Project): string => `amberdeck.last-file.${id}`;

/** Stays on the file on show for as long as the project has it. */
function chooseFile(project: Project, before?: Project): void {
  const { file } = useEditor.getState();
  if (project.id === before?.id && file !== undefined && project.files.has(file)) return;
  const roots = rootsOf(project.files);
  const paths = [...project.files.keys()].filter((path) => rootOf(roots, path) === "").sort();
  const liked = [preferences.getItem(fileKey(project)), "src/main.lsp"].find((path) => path && project.files.has(path));
  useEditor.setState({ file: liked ?? paths.find((path) => path.endsWith(".lsp")) ?? paths[0], wanted: undefined });
}

function followProjects(): void {
  onProjectChange(chooseFile);
  useLastConflict.subscribe(({ path, copy }) =>
    toast(`${path} was changed elsewhere at the same time. Both are kept: yours is now ${copy}.`, {
      kind: "warning",
      action: { label: "Open yours", run: () => openPlace({ file: copy }) },
    }),
  );
  useEditor.subscribe(({ file }, before) => {
    if (file && file !== before.file) preferences.setItem(fileKey(currentProject()), file);
  });
}

function Cursor(): ReactNode {
  const cursor = useEditor((state) => state.cursor);
  return cursor && <span>{`Line ${cursor.line}, column ${cursor.column}`}</span>;
}

function useProblems(): { count: number; tone: "bad" | "warn" } {
  const markers = problemsIn({ markers: useEditor((state) => state.markers) });
  return { count: markers.length, tone: markers.some(({ severity }) => severity === "error") ? "bad" : "warn" };
}

function ProblemCount(): ReactNode {
  const { count, tone } = useProblems();
  return count > 0 && <span className={`badge ${tone}`}>{count}</span>;
}

function ProblemsButton(): ReactNode {
  const { count, tone } = useProblems();
  return (
    count > 0 && (
      <Button variant="quiet" onClick={() => showPanel("problems")}>
        <span className={`row ${tone}`}>
          <TriangleAlert aria-hidden />
          {counted(count, "problem")}
        </span>
      </Button>
    )
  );
}

const undoing = (): Promise<typeof import("../../editor/undo.ts")> => import("../../editor/undo.ts");
const ON_LAST_CHANGE = { group: "Edit", yieldsToText: true } satisfies Partial<Command>;
const shownFile = (): string => useEditor.getState().file ?? "";
const ON_SHOWN_FILE = { group: "File", enabled: () => shownFile() !== "" } satisfies Partial<Command>;

export const feature: Feature = {
  start: followProjects,
  panels: [
    {
      id: "editor",
      title: "Code",
      dock: "work",
      views: ["make"],
      order: 0,
      isNarrow: true,
      load: async () => (await import("./EditorPanel.tsx")).EditorPanel,
    },
    {
      id: "problems",
      title: "Problems",
      about: "Mistakes found in the source",
      dock: "tools",
      order: 20,
      Badge: ProblemCount,
      load: async () => (await import("./Problems.tsx")).Problems,
    },
  ],
  commands: [
    {
      ...ON_LAST_CHANGE,
      id: "edit.undo",
      title: "Undo the last change",
      icon: Undo2,
      shortcut: "Mod+Z",
      run: async () => (await undoing()).reverseLatest("undo"),
    },
    {
      ...ON_LAST_CHANGE,
      id: "edit.redo",
      title: "Redo",
      icon: Redo2,
      shortcut: "Mod+Shift+Z",
      otherShortcuts: ["Mod+Y"],
      run: async () => (await undoing()).reverseLatest("redo"),
    },
    {
      id: "file.new",
      title: "New file",
      group: "File",
      icon: FilePlus,
      run: async () => (await fileActions()).newFile(),
    },
    {
      id: "cart.use",
      title: "Use a cart…",
      group: "Project",
      icon: PackagePlus,
      run: async () => (await cartActions()).chooseCart(),
    },
    {
      id: "file.add",
      title: "Add files from this computer",
      group: "File",
      icon: Upload,
      run: async () => (await fileActions()).pickAndAddFiles(),
    },
    {
      ...ON_SHOWN_FILE,
      id: "file.rename",
      title: "Rename this file",
      icon: Pencil,
      run: async () => (await fileActions()).renamePath(shownFile()),
    },
    {
      ...ON_SHOWN_FILE,
      id: "file.delete",
      title: "Delete this file",
      icon: Trash2,
      run: async () => (await fileActions()).deletePath(shownFile()),
    },
    {
      ...ON_SHOWN_FILE,
      id: "file.download",
      title: "Download this file",
      icon: Download,
      run: async () => (await fileActions()).downloadFile(shownFile()),
    },
    {
      ...ON_SHOWN_FILE,
      id: "editor.focus",
      title: "Go to the editor",
      group: "View",
      icon: Code,
      shortcut: "Mod+E",
      run: () => openPlace({ file: shownFile() }),
    },
    {
      id: "editor.wrap",
      title: "Wrap long lines",
      group: "View",
      icon: WrapText,
      run: () => useLayout.setState(({ wrapLines }) => ({ wrapLines: !wrapLines })),
    },
    {
      id: "editor.files",
      title: "Show or hide the files",
      group: "View",
      icon: PanelLeft,
      shortcut: "Mod+B",
      run: () => useLayout.setState(({ filesShown }) => ({ filesShown: !filesShown })),
    },
  ],
  status: [
    { id: "problems", side: "left", views: ["make"], Component: ProblemsButton },
    { id: "cursor", side: "right", views: ["make"], order: 90, Component: Cursor },
  ],
};
