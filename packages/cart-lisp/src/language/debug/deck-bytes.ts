import type { Traced, Walk } from "@amberdeck/runtime/snapshot";
import { Unit } from "../compile/unit.ts";
import type { Machine } from "../machine.ts";
import { Closure } from "../procedures.ts";
import { Pair, Sym } from "../values.ts";
import { Env } from "../vm/env.ts";

const CELL_BYTES = 16;
const STRING_BYTES_IN_CELL = 7;

function cellsOfString(text: string): number {
  return Math.max(1, Math.ceil(text.length / STRING_BYTES_IN_CELL));
}

/** The cells that an object takes on the deck, beside those of what it holds. */
function cellsOf(object: object): number {
  if (object instanceof Pair) return 1;
  // A symbol is a cell, a pair of its name and value, and the name. A variable is a pair in a list.
  if (object instanceof Sym) return object.protected ? 0 : 2 + cellsOfString(object.name);
  if (object instanceof Env) return 2 * object.size;
  if (object instanceof Closure) return 1;
  return object instanceof Unit ? 0 : 1;
}

/**
 * The cart's live data in the deck's terms: 16 bytes for each pair, number, closure and 7 bytes of string. It counts
 * what the cart's globals reach, the code of its functions included, and `held`: the values that the host keeps for it.
 */
export function deckBytes(machine: Machine, held: Iterable<unknown> = []): number {
  let cells = 0;
  const seen = new Set<object>();
  const walk: Walk = {
    visit(value) {
      if (typeof value === "number") cells++;
      else if (typeof value === "string") cells += cellsOfString(value);
      else if (typeof value === "object" && value !== null && "trace" in value && "stamp" in value) seen.add(value);
    },
  };
  for (const symbol of machine.symbols.all) {
    // The verbs are the firmware's, not the cart's.
    if (symbol.bound && !(typeof symbol.value === "object" && symbol.value && Object.isFrozen(symbol.value)))
      walk.visit(symbol);
  }
  for (const value of held) walk.visit(value);
  // A Set's iteration takes in what is added meanwhile.
  for (const object of seen) {
    cells += cellsOf(object);
    (object as Traced).trace(walk);
  }
  return cells * CELL_BYTES;
}
