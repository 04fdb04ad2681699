import type { Stop } from "@amberdeck/emulator/debugger";
import type { Catalogue, RunError } from "@amberdeck/emulator/session";
import type { LogLine } from "@amberdeck/emulator/timeline";
import type { SurfaceKind } from "@amberdeck/runtime";
import type { KeyHint, OverlayShape } from "@amberdeck/runtime/display";
import type { DeckKey } from "@amberdeck/runtime/input";
import type { DeckState } from "@amberdeck/runtime/state";

/** The files that have changed since the worker last heard; null for one that is gone. */
export type FileChanges = ReadonlyMap<string, Uint8Array | null>;

/** What changes with every tick. */
export interface Clock {
  readonly tick: number;
  /** The earliest tick that can be gone back to, and the last one recorded. */
  readonly first: number;
  readonly end: number;
}

/** What changes now and then. */
export interface Status {
  readonly outline: Catalogue;
  readonly hints: readonly KeyHint[];
  readonly topKind: SurfaceKind;
  /** The keys that a recording or a bot works in this tick. */
  readonly replayedKeys: readonly DeckKey[];
  readonly bot: string | null;
  readonly inPast: boolean;
  readonly onOldCode: boolean;
  /** What stopped the deck. */
  readonly error: RunError | null;
  /** Why the latest edit is not what is playing. */
  readonly refusal: RunError | null;
  readonly stop: Stop | null;
  /** The debugger will stop at the next form that runs. */
  readonly armed: boolean;
}

/** All that the page must hear after a call that may have moved the deck. */
export interface Update {
  readonly clock: Clock;
  /** Only the fields that differ from the last update's. */
  readonly status: Partial<Status>;
  /** At a bit a pixel, if it differs. The page gives the buffer back with its next tick. */
  readonly frame?: Uint8Array<ArrayBuffer>;
  readonly overlay?: readonly OverlayShape[];
  readonly sound: readonly Int16Array[];
  readonly log: readonly LogLine[];
  /** To be stored. */
  readonly deck?: DeckState;
}

export const NO_STATUS: Status = {
  outline: { surfaces: [], schemas: [], missions: [], bots: [], tunables: [] },
  hints: [],
  topKind: "mode",
  replayedKeys: [],
  bot: null,
  inPast: false,
  onOldCode: false,
  error: null,
  refusal: null,
  stop: null,
  armed: false,
};
