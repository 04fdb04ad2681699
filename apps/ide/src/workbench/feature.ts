import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";

/** The three things that people come to do. `play` has only the game, `make` has the editors, and `balance` has the lab. */
export type WorkbenchView = "play" | "make" | "balance";

/**
 * `work` (top left) holds tabs. `stage` (top right) stacks its panels, and the first takes the room that the others
 * leave. `tools` and `deck` lie under those two, and are there only while one of their panels is open.
 */
export type Dock = "work" | "tools" | "stage" | "deck";

interface Placed {
  readonly id: string;
  /** Low comes first; 50 if absent. */
  readonly order?: number;
  /** If absent, every view that has its dock or its bar. */
  readonly views?: readonly WorkbenchView[];
}

export interface PanelSpec extends Placed {
  readonly title: string;
  readonly dock: Dock;
  /** What a panel in a bottom dock is for, in a few words for the Panels menu. */
  readonly about?: string;
  /** The view in which a panel in a bottom dock is open from the start. */
  readonly openIn?: WorkbenchView;
  /** A panel in `work` that needs little width, so that the game is shown large beside it. */
  readonly isNarrow?: boolean;
  /** Shown in the tab, after the title. */
  readonly Badge?: ComponentType;
  load(): Promise<ComponentType>;
}

/** Something in the top bar or the status bar. */
export interface BarItem extends Placed {
  readonly side: "left" | "middle" | "right";
  readonly Component: ComponentType;
}

export interface Command {
  readonly id: string;
  readonly title: string;
  /** Its heading in the palette. */
  readonly group: string;
  readonly icon?: LucideIcon;
  /** Such as "F5", "Shift+F11" or "Mod+Enter". Mod is Ctrl, or Command on a Mac. Never Mod+Alt, which is AltGr. */
  readonly shortcut?: string;
  /** These work too, and are not shown. */
  readonly otherShortcuts?: readonly string[];
  /** In the editor and in a field of text, the keys keep the meaning that they have there. */
  readonly yieldsToText?: boolean;
  enabled?(): boolean;
  /** What it throws or rejects with is shown to the user. */
  run(): unknown;
}

/** Takes files that are dropped on the window. One from a dropped folder is named by its path: `game/cart.toml`. */
export interface FileOpener {
  /** In lower case, with the dot. */
  readonly endings: readonly string[];
  /** Given the names in a drop, tells which belong together and go to this opener, whatever their endings. */
  claims?(names: readonly string[]): (name: string) => boolean;
  open(files: File[]): unknown;
}

/** What each `features/NAME/feature.ts` exports as `feature`. That file is in the entry chunk: keep its imports light. */
export interface Feature {
  readonly panels?: readonly PanelSpec[];
  readonly commands?: readonly Command[];
  readonly toolbar?: readonly BarItem[];
  readonly status?: readonly BarItem[];
  readonly openers?: readonly FileOpener[];
  /** Called once, before the first render. No project is open yet. */
  start?(): unknown;
}
