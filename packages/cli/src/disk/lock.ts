import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { isSystemError } from "../terminal/failure.ts";
import { besideFile, draftOf } from "./write.ts";

/** Far longer than any write takes. */
const ABANDONED_AFTER_MS = 10_000;
/** A lock is empty for a moment as it is made, and for good if its maker died just then. */
const UNSIGNED_AFTER_MS = 500;
const RETRY_MS = 3;

function failsWith(code: string, work: () => unknown): boolean {
  try {
    work();
    return false;
  } catch (error) {
    if (isSystemError(error) && error.code === code) return true;
    throw error;
  }
}

function hasEnded(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process is there.
    process.kill(pid, 0);
    return false;
  } catch (error) {
    return isSystemError(error) && error.code === "ESRCH";
  }
}

function clearIfAbandoned(lock: string, path: string): void {
  const holder = Number(readFileSync(lock, "utf8"));
  const age = Math.abs(Date.now() - statSync(lock).mtimeMs);
  if (holder > 0 ? age < ABANDONED_AFTER_MS && !hasEnded(holder) : age < UNSIGNED_AFTER_MS) return;
  // The holder may have just finished, and the lock be another's by now.
  if (Number(readFileSync(lock, "utf8")) !== holder) return;
  rmSync(lock, { force: true });
  rmSync(draftOf(path, holder), { force: true });
}

/** Runs `work` while no other Amberdeck process does so for `path`. A lock left by a killed process is cleared. */
export function withLock(path: string, work: () => void): void {
  const lock = besideFile(path, "lock");
  while (failsWith("EEXIST", () => writeFileSync(lock, String(process.pid), { flag: "wx" }))) {
    failsWith("ENOENT", () => clearIfAbandoned(lock, path));
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}
