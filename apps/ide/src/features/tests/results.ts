import type { CartFiles } from "@amberdeck/emulator/cart";
import type { ReplayResult } from "@amberdeck/emulator/suite";
import { create } from "zustand";
import { changedPaths } from "../../project/home.ts";
import { isRuleFile } from "../../project/rules.ts";

export interface Tested extends ReplayResult {
  /** The cart that it was run on. */
  readonly files: CartFiles;
}

interface Tests {
  results: ReadonlyMap<string, Tested>;
  /** The replay that is running, then those that wait. */
  queue: readonly string[];
  /** Whether each edit runs them again. */
  watching: boolean;
}

export const useTests = create<Tests>(() => ({ results: new Map(), queue: [], watching: false }));

/** Whether the cart, the replay or one of its goldens has changed since it was run. */
export function isStale(tested: Tested, files: CartFiles): boolean {
  const own = [tested.path, ...tested.shots.map(({ golden }) => golden)];
  return changedPaths(tested.files, files).some((path) => own.includes(path) || isRuleFile(path));
}
