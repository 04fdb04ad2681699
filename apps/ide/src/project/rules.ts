import type { CartFiles } from "@amberdeck/emulator/cart";
import { digestOf } from "./digest.ts";

const known = new WeakMap<CartFiles, string>();

/** Whether a file can change a game, which a cart's replays and their goldens cannot. */
export function isRuleFile(path: string): boolean {
  return !/^replays\//i.test(path);
}

export function ruleFiles(files: CartFiles): CartFiles {
  return new Map([...files].filter(([path]) => isRuleFile(path)));
}

/** Names a cart's revision by all that can change a game. */
export function rulesOf(files: CartFiles): string {
  const cached = known.get(files);
  if (cached) return cached;
  const paths = [...ruleFiles(files).keys()].sort();
  const listing = JSON.stringify(paths.map((path) => [path, digestOf(files.get(path))]));
  const rules = digestOf(new TextEncoder().encode(listing));
  known.set(files, rules);
  return rules;
}

export function isEdited(before: CartFiles, after: CartFiles): boolean {
  return rulesOf(before) !== rulesOf(after);
}
