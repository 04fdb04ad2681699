import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isStrayPath } from "@amberdeck/emulator/cart";
import { readCartTree } from "../../disk/cart-tree.ts";
import { diskKeyOf } from "../../output/cart-files.ts";
import { isSystemError } from "../../terminal/failure.ts";
import { print } from "../../terminal/print.ts";

const POLL_MS = 200;

/** For each file, something that differs once it has changed. */
type Stamps = Map<string, string>;

function stampsOf(path: string): [string, string][] {
  try {
    const stats = statSync(path);
    if (!stats.isDirectory()) return [[path, `${stats.size} ${stats.mtimeMs}`]];
    return readdirSync(path, { withFileTypes: true })
      .filter((entry) => !isStrayPath(entry.name) && !entry.isSymbolicLink())
      .flatMap((entry) => stampsOf(join(path, entry.name)));
  } catch (error) {
    if (isSystemError(error)) return [[path, error.message]];
    throw error;
  }
}

function look(paths: readonly string[]): Stamps {
  return new Map(paths.flatMap(stampsOf));
}

function changes(before: Stamps, after: Stamps): string[] {
  return [...before.keys(), ...after.keys()].filter((path) => before.get(path) !== after.get(path));
}

/** The cart, and each place where it looks for a cart that it uses or includes, whether or not one is there. */
async function pathsToWatch(cart: string): Promise<string[]> {
  const places = [cart];
  // The run reports whatever stops the reading, and what was looked for until then is enough to see it mended.
  await readCartTree(cart, (place) => places.push(place)).catch(() => undefined);
  return places;
}

/**
 * Calls `work` now, and again after each change to the carts, for ever. `work` gives the files that it changed itself.
 * This polls: a cart is small, and Node's recursive watcher loses a file once an editor has saved it by renaming.
 */
export async function watchCarts(carts: readonly string[], work: () => Promise<readonly string[]>): Promise<never> {
  for (;;) {
    const watched = (await Promise.all(carts.map(pathsToWatch))).flat();
    const before = look(watched);
    const own = new Set((await work()).map(diskKeyOf));
    const after = look(watched);
    const isOutdated = changes(before, after).some((path) => !own.has(diskKeyOf(path)));
    print("\nWatching for changes. Press Ctrl+C to stop.\n");
    while (!isOutdated && changes(after, look(watched)).length === 0) await setTimeout(POLL_MS);
  }
}
