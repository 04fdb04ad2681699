import type { LogLine } from "@amberdeck/emulator/live";
import { type CallPlace, emptyLog } from "@amberdeck/emulator/session";
import { create } from "zustand";

/** A cart that prints in every tick must not make the console render in every frame. */
const GATHER_MS = 100;

export type LogEntry =
  | LogLine
  | { readonly kind: "entry" | "value"; readonly text: string }
  | { readonly kind: "calls"; readonly text: string; readonly calls: readonly CallPlace[] };

interface Log {
  readonly entries: readonly LogEntry[];
  /** How many came before the first, so that each entry keeps its number. */
  readonly dropped: number;
}

export const useLog = create<Log>(() => ({ entries: [], dropped: 0 }));

let kept = emptyLog<LogEntry>();
let count = 0;
let gathering: number | undefined;

function show(): void {
  clearTimeout(gathering);
  gathering = undefined;
  const entries = kept.items();
  useLog.setState({ entries, dropped: count - entries.length });
}

export function log(entries: readonly LogEntry[]): void {
  if (entries.length === 0) return;
  kept = kept.with(entries);
  count += entries.length;
  if (entries[0].kind === "print") gathering ??= window.setTimeout(show, GATHER_MS);
  else show();
}

export function clearLog(): void {
  kept = emptyLog();
  show();
}
