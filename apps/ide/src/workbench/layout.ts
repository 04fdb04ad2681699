import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import type { Dock, WorkbenchView } from "./feature.ts";
import { preferences } from "./preferences.ts";
import { declared } from "./registry.ts";

/** The two docks at the bottom can fold down to their tabs, or take their whole column. */
export type DockSize = "folded" | "normal" | "full";

export type Pane = "stage" | "tools" | "deck" | "files";

interface Layout {
  view: WorkbenchView;
  /** The panel on show in each dock. */
  active: Partial<Record<Dock, string>>;
  sizes: Partial<Record<Dock, DockSize>>;
  /** In pixels, for those that the user has dragged. */
  panes: Partial<Record<Pane, number>>;
  filesShown: boolean;
  wrapLines: boolean;
}

export const useLayout = create<Layout>()(
  persist((): Layout => ({ view: "code", active: {}, sizes: {}, panes: {}, filesShown: true, wrapLines: true }), {
    name: "amberdeck.layout",
    version: 1,
    storage: createJSONStorage(() => preferences),
    partialize: ({ sizes, ...kept }) => kept,
  }),
);

export function setView(view: WorkbenchView): void {
  useLayout.setState({ view });
}

export function setPaneSize(pane: Pane, size: number | undefined): void {
  useLayout.setState(({ panes }) => ({ panes: { ...panes, [pane]: size } }));
}

export function setDockSize(dock: Dock, size: DockSize): void {
  useLayout.setState(({ sizes }) => ({ sizes: { ...sizes, [dock]: size } }));
}

/** Brings a panel into sight, changing the view if this one does not have it. */
export function showPanel(id: string): void {
  const panel = declared("panels").find((other) => other.id === id);
  if (!panel) throw new Error(`No feature declares the panel ${id}.`);
  const { view, active, sizes } = useLayout.getState();
  const { dock, views = [view] } = panel;
  useLayout.setState({ view: views.includes(view) ? view : views[0], active: { ...active, [dock]: id } });
  if (sizes[dock] === "folded") setDockSize(dock, "normal");
  if (dock === "work" && sizes.tools === "full") setDockSize("tools", "normal");
  if (dock === "stage" && sizes.deck === "full") setDockSize("deck", "normal");
}
