import type { CartFiles } from "@amberdeck/emulator/cart";
import { digestOf } from "../../project/digest.ts";

const known = new WeakMap<CartFiles, string>();

/** Names a cart's revision by all that can change a game, which its replays cannot. */
export function rulesOf(files: CartFiles): string {
  const cached = known.get(files);
  if (cached) return cached;
  const paths = [...files.keys()].filter((path) => !/^replays\//i.test(path)).sort();
  const listing = JSON.stringify(paths.map((path) => [path, digestOf(files.get(path))]));
  const rules = digestOf(new TextEncoder().encode(listing));
  known.set(files, rules);
  return rules;
}

export function isEdited(before: CartFiles, after: CartFiles): boolean {
  return rulesOf(before) !== rulesOf(after);
}
