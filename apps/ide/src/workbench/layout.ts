import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import type { Dock, PanelSpec, WorkbenchView } from "./feature.ts";
import { preferences } from "./preferences.ts";
import { declared, placedIn, viewsOf } from "./registry.ts";

/**
 * What the user can resize. The stage keeps three sizes: its width beside the editor (`large-stage`), its width beside
 * the panels that need more room (`small-stage`), and its height above the work in a narrow window (`top-stage`).
 */
export type Pane = "large-stage" | "small-stage" | "top-stage" | "tools" | "deck" | "files";

interface Layout {
  view: WorkbenchView;
  /** The panel on show in each dock. */
  active: Partial<Record<Dock, string>>;
  /** The panels that have a tab in the two bottom docks, for each view in which one has been opened or closed. */
  opened: Partial<Record<WorkbenchView, readonly string[]>>;
  /** The bottom dock that takes its whole column. */
  enlarged: Dock | undefined;
  /** In pixels, for those that the user has dragged. */
  panes: Partial<Record<Pane, number>>;
  filesShown: boolean;
  wrapLines: boolean;
}

/** A narrower window has no room for the source beside the game. */
export const SOURCE_WIDTH = 760;
/** A narrower window has no room for the file list beside them both, unless the game is made smaller. */
export const FILES_WIDTH = 1500;

function firstLayout(): Layout {
  return {
    view: innerWidth < SOURCE_WIDTH ? "play" : "make",
    active: {},
    opened: {},
    enlarged: undefined,
    panes: {},
    filesShown: innerWidth >= FILES_WIDTH,
    wrapLines: true,
  };
}

/** Version 1 had two views, one width for the display, and a tab for every panel. */
interface LayoutVersion1 extends Pick<Layout, "active" | "filesShown" | "wrapLines"> {
  view: "code" | "design";
  panes: Layout["panes"] & { stage?: number };
}

function fromVersion1({ view, panes: { stage, ...panes }, ...same }: LayoutVersion1): Layout {
  const { tools, deck } = same.active;
  return {
    ...same,
    view: view === "code" ? "make" : "balance",
    opened: { make: [tools ?? [], deck ?? []].flat() },
    enlarged: undefined,
    panes: { ...panes, "large-stage": stage, "small-stage": stage },
  };
}

export const useLayout = create<Layout>()(
  persist(firstLayout, {
    name: "amberdeck.layout",
    version: 2,
    storage: createJSONStorage(() => preferences),
    partialize: ({ enlarged, ...kept }) => kept,
    migrate: (old, version) => (version === 1 ? fromVersion1(old as LayoutVersion1) : firstLayout()),
  }),
);

/** A panel in a bottom dock has no tab until it is asked for or needed. */
export function isOnDemand({ dock }: PanelSpec): boolean {
  return dock === "tools" || dock === "deck";
}

export function openedIn({ view, opened }: Layout): readonly string[] {
  return opened[view] ?? placedIn(view, "panels").flatMap(({ id, openIn }) => (openIn === view ? id : []));
}

/** The panels that a dock has now. */
export function panelsOf(layout: Layout, dock: Dock): PanelSpec[] {
  const opened = openedIn(layout);
  return placedIn(layout.view, "panels").filter(
    (panel) => panel.dock === dock && (!isOnDemand(panel) || opened.includes(panel.id)),
  );
}

export function activePanel(layout: Layout, dock: Dock): PanelSpec | undefined {
  const panels = panelsOf(layout, dock);
  return panels.find(({ id }) => id === layout.active[dock]) ?? panels[0];
}

export function setView(view: WorkbenchView): void {
  useLayout.setState({ view, enlarged: undefined });
}

export function setPaneSize(pane: Pane, size: number | undefined): void {
  useLayout.setState(({ panes }) => ({ panes: { ...panes, [pane]: size } }));
}

function panelNamed(id: string): PanelSpec {
  const panel = declared("panels").find((other) => other.id === id);
  if (!panel) throw new Error(`No feature declares the panel ${id}.`);
  return panel;
}

function setOpened(ids: readonly string[]): void {
  useLayout.setState(({ view, opened }) => ({ opened: { ...opened, [view]: ids } }));
}

/** Gives a panel a tab, if this view has the panel, and leaves on show whatever its dock shows already. */
export function offerPanel(id: string): void {
  const panel = panelNamed(id);
  const layout = useLayout.getState();
  if (!viewsOf(panel).includes(layout.view) || openedIn(layout).includes(id)) return;
  useLayout.setState({ active: { ...layout.active, [panel.dock]: activePanel(layout, panel.dock)?.id } });
  setOpened([...openedIn(layout), id]);
}

/** Brings a panel into sight, changing the view if this one does not have it. */
export function showPanel(id: string): void {
  const panel = panelNamed(id);
  const views = viewsOf(panel);
  if (!views.includes(useLayout.getState().view)) setView(views[0]);
  if (isOnDemand(panel)) offerPanel(id);
  const hiddenBy = { work: "tools", stage: "deck", tools: undefined, deck: undefined }[panel.dock];
  useLayout.setState(({ active, enlarged }) => ({
    active: { ...active, [panel.dock]: id },
    enlarged: enlarged === hiddenBy ? undefined : enlarged,
  }));
}

export function closePanels(ids: readonly string[]): void {
  setOpened(openedIn(useLayout.getState()).filter((id) => !ids.includes(id)));
  const layout = useLayout.getState();
  if (layout.enlarged && panelsOf(layout, layout.enlarged).length === 0) useLayout.setState({ enlarged: undefined });
}
