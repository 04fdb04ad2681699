// Row 74 lists a surface's commands and controls, but an `on-key` handler and the trackpoint are declared nowhere. This
// finds them in the surface's code, without running any of it.
import { Closure, HashTable, Pair, Procedure, Sym, type Value, Vector } from "@amberdeck/cart-lisp/language";
import { type Deck, keyHandler } from "@amberdeck/runtime";
import { CART_KEYS, type CartKey } from "@amberdeck/runtime/input";
import type { Session } from "./session.ts";

/** A cart's data may be large, and its key names are near the handler. */
const MOST_VALUES = 50_000;

const DIGITS = CART_KEYS.filter((key) => key.startsWith("PAD-"));
const ARROWS: readonly CartKey[] = ["PAD-2", "PAD-4", "PAD-6", "PAD-8"];
const POINTER_VERBS = ["pointer-dx", "pointer-dy", "pointer-x", "pointer-y"];

/** What the top surface answers to. */
export interface Listening {
  /** The keys of its commands in the order declared, whether or not they are enabled now. */
  readonly commanded: readonly CartKey[];
  /** The keys that its `on-key` seems to take. */
  readonly heard: readonly CartKey[];
  /** Whether it reads the trackpoint. */
  readonly steers: boolean;
}

export const DEAF: Listening = { commanded: [], heard: [], steers: false };

function partsOf(value: Value): Iterable<Value> {
  if (value instanceof Pair) return [value.car, value.cdr];
  if (value instanceof Sym) return value.protected ? [] : [value.value];
  if (value instanceof Closure) return value.proto.source.body;
  if (value instanceof Procedure && "expander" in value) return [value.expander as Closure];
  if (value instanceof Vector) return value.items;
  return value instanceof HashTable ? [...value.entries].flat() : [];
}

/** The symbols and strings in some code, and in the functions and data that it names, however indirectly. */
function namesReachedFrom(roots: readonly Value[]): Set<string> {
  const reached = new Set(roots);
  const names = new Set<string>();
  for (const value of reached) {
    if (value instanceof Sym) names.add(value.name);
    if (typeof value === "string") names.add(value);
    if (reached.size < MOST_VALUES) for (const part of partsOf(value)) reached.add(part);
  }
  return names;
}

/** The arrows and the digits come as whole sets, since the few that a cart names may be the answer to its puzzle. */
function keysHeardBy(handler: Value, hasCommands: boolean): CartKey[] {
  if (!(handler instanceof Closure)) return [];
  const names = namesReachedFrom([handler]);
  const named = CART_KEYS.filter((key) => names.has(key));
  const [key] = handler.proto.names;
  if (named.length === 0) {
    // It either works something out from the key's name, or takes any key alike.
    if (key instanceof Sym && names.has(key.name)) return [...DIGITS, "EVAL"];
    return hasCommands ? [] : ["EVAL"];
  }
  const pad = named.filter((each) => DIGITS.includes(each));
  const wholeSet = pad.every((each) => ARROWS.includes(each)) ? ARROWS : DIGITS;
  return [...new Set([...named, ...(pad.length > 0 ? wholeSet : [])])];
}

function findListening(deck: Deck): Listening {
  const { commands, onTick, onDraw, onHud, kind } = deck.router.top.def;
  const reached = namesReachedFrom(kind === "experience" ? ([onTick, onDraw, onHud] as Value[]) : []);
  return {
    commanded: [...new Set(commands.map(({ key }) => key))],
    heard: kind === "experience" ? [] : keysHeardBy(keyHandler(deck) as Value, commands.length > 0),
    steers: POINTER_VERBS.some((verb) => reached.has(verb)),
  };
}

/** Only a cache, by the open surface, so that a host may ask in every tick. An edit gives the session another cart. */
const found = new WeakMap<object, { readonly cart: Session["cart"]; readonly listening: Listening }>();

export function listeningOf({ cart, deck, error }: Session): Listening {
  if (deck.menu || error) return DEAF;
  const known = found.get(deck.router.top);
  if (known?.cart === cart) return known.listening;
  const listening = findListening(deck);
  found.set(deck.router.top, { cart, listening });
  return listening;
}
