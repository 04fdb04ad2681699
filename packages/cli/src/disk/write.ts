import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { causeOf, WrongCall } from "../terminal/failure.ts";
import { realPathOf } from "./real-path.ts";

/** A hidden file that belongs to `path`. */
export function besideFile(path: string, suffix: string): string {
  return join(dirname(path), `.${basename(path)}.${suffix}`);
}

/** Where a process writes the next content of `path`. */
function draftOf(path: string, pid: number): string {
  return besideFile(path, `${pid}.tmp`);
}

/** Removes the drafts of `path` that killed processes left. Nobody else may be writing it. */
export function removeDrafts(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    const draft = draftOf(path, Number(name.split(".").at(-2)));
    if (name === basename(draft)) rmSync(draft, { force: true });
  }
}

function replaceFile(path: string, data: Uint8Array | string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  // A pipe or a device such as /dev/stdout is written to, not replaced.
  if (old && !old.isFile()) {
    writeFileSync(path, data);
    return;
  }
  const target = realPathOf(path);
  mkdirSync(dirname(target), { recursive: true });
  const draft = draftOf(target, process.pid);
  try {
    writeFileSync(draft, data, { flush: true });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, target);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

/** Writes a file, and any folders above it. Whenever the process dies, the file is the old one or the new one. */
export function writeWhole(path: string, data: Uint8Array | string): void {
  try {
    replaceFile(path, data);
  } catch (error) {
    throw new WrongCall(`cannot write ${path}: ${causeOf(error)}`);
  }
}
