import { Archive, FolderDown, FolderOpen, FolderUp, Library, Plus, RotateCcw, Save, Upload } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { guardWork } from "../../project/guard.ts";
import { currentProject, useProject } from "../../project/index.ts";
import { hasLink, openFirstProject } from "../../project/opening.ts";
import { shippedName } from "../../project/shipped.ts";
import { currentOpen, onProjectChange, type Project } from "../../project/store.ts";
import type { Feature } from "../../workbench/index.ts";
import { claimCarts } from "./cart-claim.ts";
import { SaveStatus } from "./SaveStatus.tsx";

const actions = (): Promise<typeof import("./actions.tsx")> => import("./actions.tsx");
const importing = (): Promise<typeof import("./importing.ts")> => import("./importing.ts");
const LazyMenu = lazy(() => import("./ProjectMenu.tsx").then(({ ProjectMenu }) => ({ default: ProjectMenu })));

function ProjectButton(): ReactNode {
  return (
    <Suspense>
      <LazyMenu />
    </Suspense>
  );
}

function nameTab({ name }: Project, before?: Project): void {
  if (name !== before?.name) document.title = `${name} · Amberdeck`;
}

const group = "Project";

export const feature: Feature = {
  async start(): Promise<void> {
    guardWork();
    onProjectChange(nameTab);
    if (!hasLink()) await openFirstProject();
  },
  commands: [
    { id: "project.new", title: "New project", group, icon: Plus, run: async () => (await actions()).newProject() },
    {
      id: "project.list",
      title: "All projects",
      group,
      icon: Library,
      shortcut: "Mod+O",
      run: async () => (await actions()).showProjects(),
    },
    { id: "project.save", title: "Save now", group, icon: Save, shortcut: "Mod+S", run: () => currentOpen().save() },
    {
      id: "project.import",
      title: "Import a zip, HTML or Lisp file",
      group,
      icon: Upload,
      run: async () => (await importing()).pickCartFile(),
    },
    {
      id: "project.import-folder",
      title: "Import a folder",
      group,
      icon: FolderUp,
      run: async () => (await importing()).pickCartFolder(),
    },
    {
      id: "project.export-zip",
      title: "Export as a zip",
      group,
      icon: FolderDown,
      run: async () => (await actions()).exportZip(),
    },
    {
      id: "project.export-folder",
      title: "Export to a folder",
      group,
      icon: FolderOpen,
      enabled: () => "showDirectoryPicker" in window,
      run: async () => (await actions()).exportToFolder(),
    },
    {
      id: "project.export-all",
      title: "Export all projects",
      group,
      icon: Archive,
      run: async () => (await actions()).exportEverything(),
    },
    {
      id: "project.reset",
      title: "Reset this cart to how it came",
      group,
      icon: RotateCcw,
      enabled: () => useProject.getState().project !== undefined && shippedName(currentProject().id) !== undefined,
      run: async () => (await actions()).resetShipped(),
    },
  ],
  panels: [
    {
      id: "history",
      title: "History",
      about: "Earlier versions of each file",
      dock: "tools",
      order: 90,
      load: async () => (await import("./History.tsx")).History,
    },
  ],
  toolbar: [{ id: "project", side: "left", order: 0, Component: ProjectButton }],
  status: [{ id: "saving", side: "left", order: 0, Component: SaveStatus }],
  openers: [
    {
      endings: [".zip", ".html", ".lsp"],
      claims: claimCarts,
      open: async (files) => (await importing()).importDropped(files),
    },
  ],
};
