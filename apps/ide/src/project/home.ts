import type { CartFiles } from "@amberdeck/emulator/cart";

/** Where a project's files are kept: this browser, or a folder on disk. Others may be writing there too. */
export interface Home {
  /** The files as they are there now. Those that `known` already has keep its very bytes. */
  read(known: CartFiles): Promise<CartFiles>;
  /** Writes a file, or deletes it if there are no bytes. Gives false, and does nothing, if it is no longer `base`. */
  write(path: string, bytes: Uint8Array | undefined, base: string): Promise<boolean>;
  /** Calls `changed` when someone else may have written. */
  watch(changed: () => void, signal: AbortSignal): void;
}

/** The paths at which two sets of files differ. Those that `after` lacks come last, so a rename copies first. */
export function changedPaths(before: CartFiles, after: CartFiles): string[] {
  return [...new Set([...after.keys(), ...before.keys()])].filter((path) => before.get(path) !== after.get(path));
}

export function withFile(files: CartFiles, path: string, bytes: Uint8Array | undefined): CartFiles {
  const next = new Map(files);
  if (bytes) next.set(path, bytes);
  else next.delete(path);
  return next;
}
