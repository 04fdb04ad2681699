import type { CartFiles } from "@amberdeck/emulator/cart";

export interface Write {
  readonly path: string;
  /** Absent to delete the file. */
  readonly bytes?: Uint8Array;
  /** The revision that it replaces. If the file is another by now, that is a conflict and nothing is written. */
  readonly base: string;
}

export type WriteResult = "written" | "conflict" | Error;

/** Where a project's files are kept: this browser, or a folder on disk. Others may be writing there too. */
export interface Home {
  /** The files as they are there now. Those that `known` already has keep its very bytes. */
  read(known: CartFiles): Promise<CartFiles>;
  /** Gives each write's outcome. No deletion follows a failure: it may be the second half of a rename. */
  write(writes: readonly Write[]): Promise<WriteResult[]>;
  /** Calls `changed` when someone else may have written. */
  watch(changed: () => void, signal: AbortSignal): void;
}

/** The paths at which two sets of files differ. Those that `after` lacks come last, so a rename copies first. */
export function changedPaths(before: CartFiles, after: CartFiles): string[] {
  return [...new Set([...after.keys(), ...before.keys()])].filter((path) => before.get(path) !== after.get(path));
}

export function withFile(files: CartFiles, path: string, bytes: Uint8Array | undefined): CartFiles {
  return withFiles(files, [{ path, bytes }]);
}

export function withFiles(files: CartFiles, changes: readonly Omit<Write, "base">[]): CartFiles {
  const next = new Map(files);
  for (const { path, bytes } of changes) {
    if (bytes) next.set(path, bytes);
    else next.delete(path);
  }
  return next;
}
