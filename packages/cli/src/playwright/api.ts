// The public face of `amberdeck/playwright`. It ships as playwright.d.ts, so it imports nothing from the workspace.
import type {
  Expect,
  PlaywrightTestArgs,
  PlaywrightTestOptions,
  PlaywrightWorkerArgs,
  PlaywrightWorkerOptions,
  TestType,
} from "@playwright/test";

export type Key =
  | ("CAR" | "CDR" | "CONS" | "NIL" | "EVAL" | "QUOTE" | "APPLY" | "LAMBDA" | "ATOM" | "EQ")
  | ("BACK" | "INFO" | "LINK" | "ENTER" | "SYS" | "TERM")
  | `PAD-${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}`;

/** One step of an error's trace: a function, and where it was. */
export interface TraceEntry {
  name: string;
  file?: string;
  line?: number;
  column?: number;
}

/** What `amberdeck run --json` prints. */
export interface Report {
  tick: number;
  /** A hash of the canonical frame. */
  frame: string;
  stack: { name: string; kind: "mode" | "tactical" | "experience" }[];
  outcomes: { tick: number; surface: string; schema: string; value: Record<string, unknown> }[];
  deck: { handle: string; credits: number; reputation: number };
  goals: Record<string, string>;
  metrics: Record<string, number>;
  log: string[];
  chromeViolations: number;
  steps: { peak: number; mean: number };
  error: {
    message: string;
    file: string;
    line: number;
    column: number;
    hint: string | null;
    trace: TraceEntry[];
  } | null;
}

export interface LoadOptions {
  /** 1 if absent. */
  seed?: number;
  /** An error in the cart fails the test, unless this is true. */
  allowErrors?: boolean;
}

/** A deck in the test's page. It stands still but for `step` and `play`. Paths are from the working directory. */
export interface Deck {
  /** Loads a cart (a folder, zip, `.lsp` or exported page) on a new deck, at tick 0. */
  load(cart: string, options?: LoadOptions): Promise<void>;
  /** Runs that many ticks, or one. */
  step(ticks?: number): Promise<void>;
  /** Presses and releases a key. Like all input, it is taken by the next tick. */
  tap(key: Key): Promise<void>;
  down(key: Key): Promise<void>;
  up(key: Key): Promise<void>;
  /** Moves the trackpoint, in whole pixels. */
  point(dx: number, dy: number): Promise<void>;
  /**
   * Starts the loaded cart again and plays a `.replay` on it. Each `expect` must hold, and each `shot` must match the
   * PNG beside the replay. The deck is left at the replay's last tick.
   */
  play(replay: string): Promise<void>;
  report(): Promise<Report>;
  /** The canonical frame. */
  png(): Promise<Uint8Array>;
}

export declare const test: TestType<
  PlaywrightTestArgs & PlaywrightTestOptions & { deck: Deck },
  PlaywrightWorkerArgs & PlaywrightWorkerOptions
>;

export declare const expect: Expect<{
  /** Compares the canonical frame with the golden NAME.png, every pixel. `--update-snapshots` writes it. */
  toMatchFrame(deck: Deck, name: string): Promise<{ pass: boolean; message(): string }>;
}>;
