// The run owns each tunable's value. The page holds only the moves that no tick has taken yet, and a copy of what the
// live run has moved, which outlasts that run.
import type { Action } from "@amberdeck/emulator/session";
import { type MachineState, useMachine } from "./store.ts";

type Moves = ReadonlyMap<string, number>;

const tunableIn = ({ outline }: MachineState, name: string): MachineState["outline"]["tunables"][number] | undefined =>
  outline.tunables.find((tunable) => tunable.name === name);

function settle(taken: Iterable<readonly [string, number]>, untaken: Moves): void {
  const state = useMachine.getState();
  const moves = [...new Map([...taken, ...untaken])];
  const moved = new Map(moves.filter(([name, value]) => value !== tunableIn(state, name)?.usual));
  useMachine.setState({ moved, untaken });
}

/** A move is input: the next tick takes it, and the replay holds it. */
export function setTunable(name: string, value: number): void {
  const state = useMachine.getState();
  const { moved, untaken } = state;
  // To be given the value that it has, a recording need not be taken over.
  const isNews = untaken.has(name) || value !== tunableIn(state, name)?.value;
  settle([...moved, [name, value]], isNews ? new Map(untaken).set(name, value) : untaken);
}

export function tuningActions(moves: Moves): Action[] {
  return [...moves].map(([name, value]) => ({ kind: "set", name, value }));
}

/** Call once a tick has taken these moves. A slider shows its move until then, and so never jumps back. */
export function tuningsTaken(moves: Moves): void {
  if (moves.size === 0) return;
  const untaken = [...useMachine.getState().untaken].filter(([name, value]) => moves.get(name) !== value);
  useMachine.setState({ untaken: new Map(untaken) });
}

/** Keeps `moved` true to the live run. Wherever the cursor is, a default that is edited wins over the slider. */
export function followTunables(): void {
  useMachine.subscribe((state, before) => {
    if (state.tuned === before.tuned && state.outline === before.outline) return;
    const isEdited = (name: string): boolean => {
      const [was, is] = [tunableIn(before, name), tunableIn(state, name)];
      return !state.onOldCode && !before.onOldCode && !!was && !!is && was.initial !== is.initial;
    };
    const standing = (moves: Moves): Moves => new Map([...moves].filter(([name]) => !isEdited(name)));
    settle(state.tuned ?? standing(state.moved), standing(state.untaken));
  });
}
