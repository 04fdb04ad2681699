import type { Stop } from "@amberdeck/emulator/debugger";
import type { LogLine } from "@amberdeck/emulator/live";
import type { Action, Catalogue, RunError, RunSetup } from "@amberdeck/emulator/session";
import type { SurfaceKind } from "@amberdeck/runtime";
import type { EarlierDeck } from "@amberdeck/runtime/browser";
import type { KeyHint, OverlayShape } from "@amberdeck/runtime/display";
import type { DeckKey } from "@amberdeck/runtime/input";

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
  /** The tunables that the run has moved. Null unless the cursor is at the end of a live run. */
  readonly tuned: readonly (readonly [name: string, value: number])[] | null;
  readonly hints: readonly KeyHint[];
  readonly topKind: SurfaceKind;
  /** The top surface reads the trackpoint. */
  readonly steers: boolean;
  /** The keys that a recording or a bot works in this tick. */
  readonly replayedKeys: readonly DeckKey[];
  readonly bot: string | null;
  readonly inPast: boolean;
  readonly onOldCode: boolean;
  /** An edit has changed `cart-init`, which only a restart would run. */
  readonly hasNewStart: boolean;
  /** What stopped the deck. */
  readonly error: RunError | null;
  /** Why the latest edit is not what is playing. */
  readonly refusal: RunError | null;
  readonly stop: Stop | null;
  /** The debugger will stop at the next form that runs. */
  readonly armed: boolean;
}

/** The database that holds the stored deck. The worker writes what a run earns, and the page does the rest. */
export const DECK_DATABASE = "amberdeck-deck";

/** How storing deck state went. */
export interface Storing {
  readonly failure?: string;
  /** Another tab has played on the deck since this run began. */
  readonly isShared?: boolean;
  /** What went into the deck's history. */
  readonly kept?: EarlierDeck;
}

/** A tick that took some input. */
export interface TickInput {
  readonly tick: number;
  readonly actions: readonly Action[];
}

/** What is new in the run's input. The page keeps a copy, which outlasts the run and the worker. */
export interface InputNews {
  /** Given when this is another run, or another history of the same one. The ticks are then all that it has. */
  readonly setup?: RunSetup;
  readonly ticks: readonly TickInput[];
  readonly end: number;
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
  readonly input?: InputNews;
  readonly storing?: Storing;
}

export const NO_STATUS: Status = {
  outline: {
    carts: [],
    surfaces: [],
    schemas: [],
    missions: [],
    scenarios: [],
    bots: [],
    botDescriptions: [],
    tunables: [],
  },
  tuned: null,
  hints: [],
  topKind: "mode",
  steers: false,
  replayedKeys: [],
  bot: null,
  inPast: false,
  onOldCode: false,
  hasNewStart: false,
  error: null,
  refusal: null,
  stop: null,
  armed: false,
};
