import { setTimeout } from "node:timers/promises";
import { besideFile } from "./write.ts";

/** The least that the library allows. The run after a killed one waits this long. */
const ABANDONED_AFTER_MS = 2000;
const RETRY_MS = 3;

/** The library's own retries would also wait out a folder that cannot be written. */
async function acquire(path: string): Promise<() => Promise<void>> {
  // Loading the library catches Ctrl+C, which a busy thread never gets round to. So only what takes a lock loads it.
  const { lock } = await import("proper-lockfile");
  const options = { lockfilePath: besideFile(path, "busy"), realpath: false, stale: ABANDONED_AFTER_MS };
  for (;;) {
    try {
      return await lock(path, { ...options, onCompromised() {} });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      await setTimeout(RETRY_MS);
    }
  }
}

/**
 * Runs `work` while no other Amberdeck process does so for `path`. Work that takes seconds looks like a killed process
 * and may lose the lock, so it should check that the file is as it read it before it writes.
 */
export async function withLock<T>(path: string, work: () => T): Promise<T> {
  const release = await acquire(path);
  try {
    return work();
  } finally {
    await release();
  }
}
