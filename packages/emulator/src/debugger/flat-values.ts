import { Pair, type Value } from "@amberdeck/cart-lisp/language";
import type { Session } from "../session/index.ts";
import { childrenOf, globals, isRecord, summary } from "./values.ts";

const DEEPEST = 2;
const MOST_PARTS = 4096;

/**
 * The carts' global data as text, by path, so that two moments can be compared. A record, vector or table is taken
 * apart, as in `tools.spike` and `seen.4`. A plain list stays whole, since its items change places.
 */
export function flatGlobals(session: Session): Map<string, string> {
  const flat = new Map<string, string>();
  let room = 0;
  const add = (path: string, value: Value, depth: number): void => {
    const before = room;
    const hasParts = depth < DEEPEST && (!(value instanceof Pair) || isRecord(value));
    for (const part of hasParts ? childrenOf(value) : []) {
      if (room-- <= 0) break;
      add(`${path}.${part.label}`, part.value, depth + 1);
    }
    if (room === before) flat.set(path, summary(value));
  };
  for (const { label, value } of globals(session, false, "")) {
    room = MOST_PARTS;
    add(label, value, 0);
  }
  return flat;
}
