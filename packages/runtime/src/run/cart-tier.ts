import type { Data } from "../state/data.ts";

/** A value of the cart's. The runtime keeps it and hands it back; all it knows is that null is nil. */
export type CartValue = unknown;

/** Where in the cart a request was made, for an error that only shows when the request takes effect. */
export type CallSite = unknown;

/** What the cart's code is running for. Verbs are allowed or refused by it. */
export type Activity = "handler" | "draw" | "hud" | "label" | "commit" | "bot";

/** The runtime's one way into a cart. Names and text that pass through it are strings of bytes. */
export interface CartTier {
  call(fn: CartValue, args: readonly CartValue[]): CartValue;
  global(name: string): CartValue;
  symbol(name: string): CartValue;
  symbolName(value: CartValue): string | undefined;
  /** A value as `princ` would write it. */
  print(value: CartValue): string;
  /** The start of a value as `repr` would write it, in bounded time. */
  glimpse(value: CartValue): string;
  fromData(data: Data): CartValue;
  toText(bytes: string): string;
  toBytes(text: string): string;
  charge(steps: number): void;
  /** Raises the cart's error at an earlier call. */
  failAt(site: CallSite, message: string): never;
}
