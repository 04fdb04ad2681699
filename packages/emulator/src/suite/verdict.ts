import { type Cart, CartError, type CartFiles, findPath } from "../cart/index.ts";
import { compareFrames, type FrameDifference } from "../media/index.ts";
import { playReplay, type ReplayProblem, type TakenShot, type TickWatcher } from "./play.ts";
import { goldenPath } from "./shot-files.ts";

const LAST_LINES = 20;

export interface ShotResult extends TakenShot {
  /** The golden's path in the cart. Writing `png` there accepts the shot. */
  readonly golden: string;
  /** The golden's bytes, if there is one. */
  readonly expected: Uint8Array | undefined;
  /** Null if the shot passes. */
  readonly difference: FrameDifference | null;
}

/** Plain data, so it can come from a worker. */
export interface ReplayResult {
  readonly path: string;
  readonly passed: boolean;
  readonly ticks: number;
  /** All that went wrong but for shots. */
  readonly failures: readonly ReplayProblem[];
  readonly shots: readonly ShotResult[];
  /** The last lines that the cart printed. */
  readonly log: readonly string[];
}

/** Runs one of the cart's replays as a test. Each shot is compared with the PNG of its name beside the replay. */
export async function testReplay(
  cart: Cart,
  files: CartFiles,
  path: string,
  watch?: TickWatcher,
): Promise<ReplayResult> {
  const bytes = files.get(path);
  if (!bytes) throw new CartError("the cart has no such replay", path);
  const { failures, shots: taken, session } = playReplay(cart, path, bytes, watch);
  const shots: ShotResult[] = [];
  for (const shot of taken) {
    const wanted = goldenPath(path, shot.name);
    const golden = findPath(files, wanted) ?? wanted;
    const expected = files.get(golden);
    const difference = expected ? await compareFrames(expected, shot.png) : { summary: "there is no golden yet" };
    shots.push({ ...shot, golden, expected, difference });
  }
  const passed = failures.length === 0 && shots.every(({ difference }) => difference === null);
  const log = session?.report().log.slice(-LAST_LINES) ?? [];
  return { path, passed, ticks: session?.ticks ?? 0, failures, shots, log };
}
