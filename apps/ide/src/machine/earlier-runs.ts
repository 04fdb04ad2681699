import type { RunSetup } from "@amberdeck/emulator/session";
import { create } from "zustand";
import { currentProject } from "../project/index.ts";
import type { InputNews, TickInput } from "./protocol.ts";

const MOST_KEPT = 10;

/** A run's input, which is enough to play it again. */
export interface RunRecord {
  readonly project: string;
  readonly setup: RunSetup;
  readonly ticks: TickInput[];
  end: number;
  /** When it last grew. */
  time: number;
}

/** The runs that a restart, a take-over, an opened replay or a crash has taken off the timeline, the latest first. */
export const useEarlierRuns = create<{ runs: readonly RunRecord[] }>(() => ({ runs: [] }));

let present: RunRecord | undefined;

const inputOf = ({ ticks, end }: Pick<InputNews, "ticks" | "end">): string => JSON.stringify([ticks, end]);

export function noteInput(news: InputNews): void {
  const { setup, ticks, end } = news;
  if (setup) {
    const left = present;
    // Restart and replay makes a new run of the same input, and so loses none.
    if (left && left.ticks.length > 0 && inputOf(left) !== inputOf(news)) {
      useEarlierRuns.setState(({ runs }) => ({ runs: [left, ...runs].slice(0, MOST_KEPT) }));
    }
    present = { project: currentProject().id, setup, ticks: [], end, time: Date.now() };
  }
  if (!present) return;
  for (const tick of ticks) present.ticks.push(tick);
  Object.assign(present, { end, time: Date.now() });
}
