// The settings and the latest results stay with their project in this browser.
import { type Exploration, USUAL_TICKS, WIN } from "@amberdeck/lab/explore";
import { type Hindsight, USUAL_ANSWER_TICKS } from "@amberdeck/lab/hindsight";
import { create } from "zustand";
import { currentProject, keptWithProject, restoreForEachProject } from "../../project/index.ts";
import { messageOf, toast } from "../../widgets/index.ts";
import type { Basis } from "./basis.ts";

interface Settings {
  readonly ticks: number;
  /** One on each line. */
  readonly finds: string;
  readonly fromTests: boolean;
  /** What counts as a win, and the budget, for the two questions under the timeline. */
  readonly goal: string;
  readonly answerTicks: number;
}

export interface Explored {
  readonly basis: Basis;
  /** Where its games began, in words. */
  readonly start: string;
  readonly exploration: Exploration;
}

export interface GameAnswer {
  readonly basis: Basis;
  /** The run that was asked about, as the text of a replay, with its name and the cursor's tick. */
  readonly game: { readonly replay: string; readonly name: string; readonly tick: number };
  readonly hindsight: Hindsight;
}

interface Lasting {
  readonly settings: Settings;
  readonly explored?: Explored;
  readonly answer?: GameAnswer;
}

export const useExplore = create<Lasting>(() => ({
  settings: { ticks: USUAL_TICKS, finds: "", fromTests: false, goal: WIN, answerTicks: USUAL_ANSWER_TICKS },
}));

const VERSION = 1;
const PARTS = ["settings", "explored", "answer"] as const;

const kept = (part: keyof Lasting): ReturnType<typeof keptWithProject<Lasting[typeof part]>> =>
  keptWithProject(`explore-${part}`, VERSION);

/** Stores a part as it now stands. */
export async function keep(part: keyof Lasting): Promise<void> {
  try {
    await kept(part).write(currentProject().id, useExplore.getState()[part]);
  } catch (error) {
    toast(`The search's settings and results last only until a reload. ${messageOf(error)}`, { kind: "warning" });
  }
}

export function changeSettings(change: Partial<Settings>): void {
  useExplore.setState(({ settings }) => ({ settings: { ...settings, ...change } }));
  void keep("settings");
}

/** What has been set while storage was being read wins over what was stored. */
async function restore(project: string): Promise<void> {
  for (const part of PARTS) {
    const value = await kept(part).read(project);
    const isUntouched = useExplore.getState()[part] === useExplore.getInitialState()[part];
    if (value && isUntouched && currentProject().id === project) useExplore.setState({ [part]: value });
  }
}

/** Settles when what the open project had stored is back. */
export const restored: () => Promise<void> = restoreForEachProject(useExplore, restore);
