import type { CallPlace } from "@amberdeck/emulator/session";
import type { LogLine } from "@amberdeck/emulator/timeline";
import { create } from "zustand";

const KEPT_ENTRIES = 10_000;

/** A cart that prints in every tick must not make the console render in every frame. */
const GATHER_MS = 100;

export type Entry =
  | LogLine
  | { readonly kind: "entry" | "value"; readonly text: string }
  | { readonly kind: "calls"; readonly text: string; readonly calls: readonly CallPlace[] };

interface Log {
  readonly entries: readonly Entry[];
  /** How many came before the first, so that each entry keeps its number. */
  readonly dropped: number;
}

export const useLog = create<Log>(() => ({ entries: [], dropped: 0 }));

let gathered: Entry[] = [];

function flush(): void {
  const { entries, dropped } = useLog.getState();
  const all = entries.concat(gathered);
  gathered = [];
  useLog.setState({ entries: all.slice(-KEPT_ENTRIES), dropped: dropped + Math.max(0, all.length - KEPT_ENTRIES) });
}

export function log(entries: readonly Entry[]): void {
  if (entries.length === 0) return;
  if (gathered.length === 0) setTimeout(flush, GATHER_MS);
  gathered = gathered.concat(entries).slice(-KEPT_ENTRIES);
  if (entries[0].kind !== "print") flush();
}

export function clearLog(): void {
  gathered = [];
  useLog.setState(({ entries, dropped }) => ({ entries: [], dropped: dropped + entries.length }));
}
