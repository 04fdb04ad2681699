import { readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isStrayPath } from "@amberdeck/emulator/cart";
import { isSystemError } from "../../terminal/failure.ts";
import { print } from "../../terminal/print.ts";

const POLL_MS = 200;

/** What a run did on disk. */
export interface Footprint {
  /** Further files and folders to watch from now on. */
  readonly read: readonly string[];
  /** These changes were its own, and call for no other run. */
  readonly written: readonly string[];
}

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

function look(paths: Iterable<string>): Stamps {
  return new Map([...paths].flatMap((path) => stampsOf(resolve(path))));
}

function changes(before: Stamps, after: Stamps): string[] {
  return [...before.keys(), ...after.keys()].filter((path) => before.get(path) !== after.get(path));
}

/**
 * Calls `work` now, and again after each change at or under `paths`, for ever. It polls: a cart is small, and Node's
 * recursive watcher loses a file once an editor has saved it by renaming.
 */
export async function watchFiles(paths: readonly string[], work: () => Promise<Footprint>): Promise<never> {
  const watched = new Set(paths);
  for (;;) {
    const before = look(watched);
    const { read, written } = await work();
    const own = new Set(written.map((path) => resolve(path)));
    const after = look(watched);
    const isOutdated = changes(before, after).some((path) => !own.has(path));
    const settled = new Map([...look(read), ...after]);
    for (const path of read) watched.add(path);
    print("\nWatching for changes. Press Ctrl+C to stop.\n");
    while (!isOutdated && changes(settled, look(watched)).length === 0) await setTimeout(POLL_MS);
  }
}
