import { Pair, preview, Sym, type Value } from "@amberdeck/cart-lisp/language";
import { plainNumber } from "@amberdeck/cart-lisp/verbs";
import { didYouMean } from "@amberdeck/runtime/fault";
import { DECK_KEYS, type DeckInput, type DeckKey, isDeckKey } from "@amberdeck/runtime/input";
import { toText } from "@amberdeck/runtime/text";
import { isSearchingBot, THINK_RANGE } from "./bot-names.ts";

/** What a tick can be given: input, a move of a tunable, or a change of who plays (null takes the input back). */
export type Action =
  | DeckInput
  | { readonly kind: "set"; readonly name: string; readonly value: number }
  | { readonly kind: "bot"; readonly name: string | null; readonly think?: number };

/** An action is not written as one should be. */
export class ActionError extends Error {}

const USAGE: Readonly<Record<string, string>> = {
  tap: "(tap KEY)",
  down: "(down KEY)",
  up: "(up KEY)",
  point: "(point DX DY), in whole pixels",
  set: "(set NAME NUMBER)",
  bot: "(bot NAME), or (bot planner THINK) with a whole number of ticks",
};

const ACTION_NAMES = Object.keys(USAGE);

export function tap(key: DeckKey): DeckInput[] {
  return [
    { kind: "down", key },
    { kind: "up", key },
  ];
}

export function readKey(value: Value): DeckKey {
  if (value instanceof Sym && isDeckKey(value.name)) return value.name;
  const hint = value instanceof Sym ? didYouMean(toText(value.name), DECK_KEYS) : "";
  throw new ActionError(`the deck has no key ${preview(value)}${hint}`);
}

function isPixels(value: Value): value is number {
  return typeof value === "number" && value === (value | 0);
}

function isThink(value: Value): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= THINK_RANGE[0] && value <= THINK_RANGE[1];
}

/** Reads one action of a replay or a bot. `others` are the other words that may stand in its place. */
export function readAction(form: Value, others: readonly string[] = []): Action[] {
  const words: Value[] = [];
  let rest = form;
  for (; rest instanceof Pair && words.length < 4; rest = rest.cdr) words.push(rest.car);
  const [head, first, second] = words;
  const name = head instanceof Sym ? toText(head.name) : "";
  if (!ACTION_NAMES.includes(name)) {
    const known = [...ACTION_NAMES, ...others];
    throw new ActionError(
      `${preview(form)} is not an action${didYouMean(name, known) || `; there are ${known.join(", ")}`}`,
    );
  }
  const count = rest === null ? words.length - 1 : -1;
  if (name === "tap" && count === 1) return tap(readKey(first));
  if ((name === "down" || name === "up") && count === 1) return [{ kind: name, key: readKey(first) }];
  if (name === "point" && count === 2 && isPixels(first) && isPixels(second)) {
    return [{ kind: name, dx: first + 0, dy: second + 0 }];
  }
  if (name === "set" && count === 2 && first instanceof Sym && Number.isFinite(second)) {
    return [{ kind: name, name: toText(first.name), value: plainNumber(second as number) }];
  }
  if (name === "bot" && count === 1 && (first === null || first instanceof Sym)) {
    return [{ kind: name, name: first && toText(first.name) }];
  }
  if (name === "bot" && count === 2 && first instanceof Sym && isSearchingBot(first.name) && isThink(second)) {
    return [{ kind: name, name: first.name, think: second }];
  }
  throw new ActionError(`expected ${USAGE[name]}, got ${preview(form)}`);
}
