import { setTimeout } from "node:timers/promises";
import { readCartTree } from "../../disk/cart-tree.ts";
import { changedFiles, stampsOf } from "../../disk/stamps.ts";
import { diskKeyOf } from "../../output/cart-files.ts";
import { print } from "../../terminal/print.ts";

const POLL_MS = 200;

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
    const before = stampsOf(watched);
    const own = new Set((await work()).map(diskKeyOf));
    const after = stampsOf(watched);
    const isOutdated = changedFiles(before, after).some((path) => !own.has(diskKeyOf(path)));
    print("\nWatching for changes. Press Ctrl+C to stop.\n");
    while (!isOutdated && changedFiles(after, stampsOf(watched)).length === 0) await setTimeout(POLL_MS);
  }
}
