import type { Action } from "@amberdeck/emulator/session";
import { useMachine } from "./store.ts";

/** A move is input: the next tick takes it, and the replay holds it. */
export function setTunable(name: string, value: number): void {
  const { moved, untaken, outline } = useMachine.getState();
  const next = new Map(moved).set(name, value);
  if (value === outline.tunables.find((tunable) => tunable.name === name)?.initial) next.delete(name);
  useMachine.setState({ moved: next, untaken: new Map(untaken).set(name, value) });
}

export function tuningActions(moves: ReadonlyMap<string, number>): Action[] {
  return [...moves].map(([name, value]) => ({ kind: "set", name, value }));
}

/** Call once a tick has taken these moves. A slider shows its move until then, and so never jumps back. */
export function tuningsTaken(moves: ReadonlyMap<string, number>): void {
  if (moves.size === 0) return;
  const untaken = [...useMachine.getState().untaken].filter(([name, value]) => moves.get(name) !== value);
  useMachine.setState({ untaken: new Map(untaken) });
}

/** A default that is edited in the source wins over the slider. */
export function followDefaults(): void {
  useMachine.subscribe(({ outline, moved, onOldCode }, before) => {
    if (outline === before.outline || onOldCode || before.onOldCode) return;
    for (const { name, initial } of outline.tunables) {
      const old = before.outline.tunables.find((tunable) => tunable.name === name);
      if (moved.has(name) && old && old.initial !== initial) setTunable(name, initial);
    }
  });
}
