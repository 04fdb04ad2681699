import pLimit from "p-limit";
import { didYouMean } from "../fault/index.ts";
import { DECK_KEYS, isDeckKey } from "../input/index.ts";
import type { Controls } from "./controls.ts";

/** `window.amberdeck`: how a script plays the deck, in the IDE and in an exported cart. */
export interface DeckHook {
  /** Runs that many ticks at once. */
  step(ticks?: number): Promise<void>;
  /** Input is taken by the next tick. */
  key(name: string, action?: "down" | "up" | "tap"): Promise<void>;
  point(dx: number, dy: number): Promise<void>;
  /** What `amberdeck run --json` prints. */
  report(): Promise<unknown>;
  /** The canonical frame, as the bytes of a PNG file. */
  png(): Promise<Uint8Array>;
}

declare global {
  interface Window {
    amberdeck: DeckHook;
  }
}

export interface HookHost {
  readonly controls: Controls;
  /** Settles when a cart has been loaded, or has failed to load. */
  ready(): Promise<unknown>;
  step(ticks: number): unknown;
  report(): unknown;
  png(): Uint8Array | Promise<Uint8Array>;
}

/** Checks a script's arguments, and carries out its calls in the order made, whether or not it awaits each. */
export function deckHook(host: HookHost): DeckHook {
  const oneAtATime = pLimit(1);
  const inTurn = <T>(call: () => T | Promise<T>): Promise<T> => oneAtATime(() => host.ready().then(call));

  return {
    step: (ticks = 1) =>
      inTurn(async () => {
        if (!Number.isSafeInteger(ticks) || ticks < 0) throw new Error(`step: expected a count of ticks, got ${ticks}`);
        await host.step(ticks);
      }),
    key: (name, action = "tap") =>
      inTurn(() => {
        if (!isDeckKey(name)) throw new Error(`key: the deck has no key ${name}${didYouMean(`${name}`, DECK_KEYS)}`);
        if (!["down", "up", "tap"].includes(action)) throw new Error(`key: expected down, up or tap, got ${action}`);
        if (action !== "up") host.controls.press(`script:${name}`, name);
        if (action !== "down") host.controls.release(`script:${name}`);
      }),
    point: (dx, dy) =>
      inTurn(() => {
        if (![dx, dy].every(Number.isSafeInteger)) throw new Error(`point: expected whole pixels, got ${dx}, ${dy}`);
        host.controls.move(dx, dy);
      }),
    report: () => inTurn(() => host.report()),
    png: () => inTurn(() => host.png()),
  };
}

export interface PageOptions {
  readonly paused: boolean;
  readonly seed: number | undefined;
}

/** A seed as someone typed it: a signed 32-bit whole number, or undefined. */
function readSeed(text: string): number | undefined {
  const seed = Number(text);
  return text.trim() !== "" && seed === (seed | 0) ? seed : undefined;
}

/**
 * Reads `?paused` and `?seed=N`. An invalid seed is refused, since using another in its place would play a different
 * game.
 */
export function pageOptions(search: string): PageOptions {
  const query = new URLSearchParams(search);
  const text = query.get("seed");
  const seed = text === null ? undefined : readSeed(text);
  if (text !== null && seed === undefined) throw new Error(`?seed= takes a whole number of 32 bits, not "${text}"`);
  return { paused: query.has("paused"), seed };
}
