import type { Data } from "../state/data.ts";
import type { ByteString } from "../text/index.ts";

/** A value of the cart's. The runtime keeps it and hands it back; all it knows is that null is nil. */
export type CartValue = unknown;

/** Where in the cart a request was made, for an error that only shows when the request takes effect. */
export type RequestSite = unknown;

/** What the cart's code is running for. Verbs are allowed or refused by it. */
export type Activity = "handler" | "draw" | "hud" | "label" | "commit" | "bot";

/** The runtime's one way into a cart. */
export interface CartTier {
  call(fn: CartValue, args: readonly CartValue[]): CartValue;
  global(name: ByteString): CartValue;
  symbol(name: ByteString): CartValue;
  symbolName(value: CartValue): ByteString | undefined;
  /** A value as `princ` would write it. */
  print(value: CartValue): ByteString;
  /** The start of a value as `repr` would write it, as text. It takes bounded time. */
  glimpse(value: CartValue): string;
  fromData(data: Data): CartValue;
  /** A copy of a value that is on its way to another cart. Throws a `DeckFault` about `subject` if it is not data. */
  toData(value: CartValue, subject: string): Data;
  charge(steps: number): void;
  /** The call that is under way. */
  callSite(): RequestSite;
  /** Runs `work` for an earlier call of `verb`, and raises any `DeckFault` from it as the cart's error at that call. */
  blame<T>(site: RequestSite, verb: string, work: () => T): T;
}
