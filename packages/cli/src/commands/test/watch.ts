import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isStrayPath } from "@amberdeck/emulator/cart";
import { isSystemError } from "../../terminal/failure.ts";

const POLL_MS = 200;

function stampsOf(path: string, ignored: (path: string) => boolean): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats || ignored(path)) return [];
  if (!stats.isDirectory()) return [`${path} ${stats.size} ${stats.mtimeMs}`];
  return readdirSync(path, { withFileTypes: true })
    .filter((entry) => !isStrayPath(entry.name) && !entry.isSymbolicLink())
    .flatMap((entry) => stampsOf(join(path, entry.name), ignored));
}

/**
 * Calls `work` now, and again after each change to the carts, for ever. It polls: a cart is small, and Node's recursive
 * watcher loses a file once an editor has saved it by renaming.
 */
export async function watchCarts(
  carts: readonly string[],
  ignored: (path: string) => boolean,
  work: () => Promise<unknown>,
): Promise<never> {
  const look = (): string => {
    try {
      return carts.flatMap((cart) => stampsOf(cart, ignored)).join("\n");
    } catch (error) {
      if (isSystemError(error)) return error.message;
      throw error;
    }
  };
  for (;;) {
    const before = look();
    await work();
    console.log("\nWatching for changes. Press Ctrl+C to stop.\n");
    while (look() === before) await setTimeout(POLL_MS);
  }
}
