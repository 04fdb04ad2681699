import type { Breakpoint } from "@amberdeck/emulator/debugger";
import { type PinnedComment, SEED_RANGE as SEEDS, type Thought } from "@amberdeck/emulator/replay";
import type { TickRange } from "@amberdeck/emulator/timeline";
import { create } from "zustand";
import type { Entry } from "./entry.ts";
import { type Clock, NO_STATUS, type Status, type Storing } from "./protocol.ts";

/** As a field for a seed takes it. */
export const SEED_RANGE = { min: SEEDS[0], max: SEEDS[1] };

/** A tick that is pointed out on the timeline. */
export interface Flag {
  readonly tick: number;
  readonly label: string;
}

/** What a person's playtest file adds to the replay with that name. */
interface PlayerNotes {
  readonly replay: string;
  readonly comments: readonly PinnedComment[];
  readonly thinking: readonly Thought[];
}

export interface MachineState extends Status {
  /** The author wants the deck to play. It stands all the same at an error or a debugger's stop. */
  readonly running: boolean;
  /** The pause was asked for, and did not just come with scrubbing or a stop. Only such a pause outlasts a restart. */
  readonly pausedOnPurpose: boolean;
  readonly seed: number;
  readonly entry: Entry;
  /** What a restart or a playtest sets the tunables to. `tunables.ts` works it out from the run, and alone writes it. */
  readonly moved: ReadonlyMap<string, number>;
  /** Moves of sliders that wait for the next tick. */
  readonly untaken: ReadonlyMap<string, number>;
  /** How the last write to the stored deck went. */
  readonly storing: Storing;
  /** The name of the replay on the timeline, if the run came from one. */
  readonly replay: string | null;
  /** A stretch of the timeline, to save or to profile. */
  readonly selection: TickRange | null;
  /** It goes when the timeline gets another run, or another history of this one. */
  readonly flag: Flag | null;
  /** They are shown while their replay is on the timeline. */
  readonly playerNotes: PlayerNotes | null;
  /** The frame of the debugger's stop that is being looked at, from the innermost. */
  readonly frame: number;
  /** Long work that is under way, in words. */
  readonly busy: string | null;
  /** At the editor's lines, which the worker learns along with the edit that moved them. */
  readonly breakpoints: readonly Breakpoint[];
  readonly watches: readonly string[];
}

/** Changes now and then, and never for a frame alone. */
export const useMachine = create<MachineState>(() => ({
  ...NO_STATUS,
  running: false,
  pausedOnPurpose: false,
  seed: 1,
  entry: {},
  moved: new Map(),
  untaken: new Map(),
  storing: {},
  replay: null,
  selection: null,
  flag: null,
  playerNotes: null,
  frame: 0,
  busy: null,
  breakpoints: [],
  watches: [],
}));

/** Changes with every call that may have moved the deck. Subscribe to it; do not render from it. */
export const clock = create<Clock>(() => ({ tick: 0, first: 0, end: 0 }));

export function isPlaying({ running, error, stop }: MachineState): boolean {
  return running && error === null && stop === null;
}
