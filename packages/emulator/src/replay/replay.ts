import type { FilePlace } from "../cart/index.ts";
import type { Action, RunSetup } from "../session/index.ts";

/** Version 2 has `scenario`, `memory-of` and `(bot NAME THINK)`. A replay with none of them is written as version 1. */
export const REPLAY_VERSION = 2;
/** As far as a replay can go. */
export const LAST_TICK = 10_000_000;

export const SEED_RANGE = [-0x80000000, 0x7fffffff] as const;

/** Runs after its tick, and changes nothing. `place` is absent in a replay that was not read from a file. */
export type Check =
  | { readonly kind: "expect"; readonly code: string; readonly place?: FilePlace }
  | { readonly kind: "shot"; readonly name: string; readonly place?: FilePlace };

export type When =
  | { readonly kind: "at"; readonly tick: number }
  | { readonly kind: "after"; readonly ticks: number }
  /** Checks run in the tick that makes `code` true; with actions, the line takes the tick after that. */
  | { readonly kind: "until"; readonly code: string; readonly ticks: number };

export interface ReplayLine {
  readonly when: When;
  readonly actions: readonly Action[];
  readonly checks: readonly Check[];
  readonly place?: FilePlace;
}

/** A run as data: a test, a bug report or a playtest's record. Start a session with its `setup`. */
export interface Replay {
  readonly setup: RunSetup;
  readonly lines: readonly ReplayLine[];
  /** Of its header. */
  readonly place?: FilePlace;
}

/** A replay's deck keeps the cart's part under this key, so that it plays on a cart of any name. */
export const REPLAY_CART_KEY = "replay";
