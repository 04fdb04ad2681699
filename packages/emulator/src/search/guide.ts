// What a cart's `defsearch` says of the game as it stands. A clause that fails throws its `LispError`.
import { LispError, Pair, preview, Sym, toText, type Value } from "@amberdeck/cart-lisp/language";
import type { CartContext } from "@amberdeck/cart-lisp/verbs";
import type { OpenSurface, SearchDef } from "@amberdeck/runtime";
import { DOUBLE_TAP_TICKS } from "@amberdeck/runtime/input";
import { type Action, ActionError, readAction, readKey, tap } from "../session/actions.ts";
import type { Session } from "../session/index.ts";
import { contextOf } from "../session/run-state.ts";
import type { Move } from "./moves.ts";
import type { Guide } from "./player.ts";

const MOST_MOVES = 10_000;
const MOST_ACTIONS = 1000;
const LONGEST_WAIT = 1000;

const HINTS = {
  score: "score gives a number, or nil",
  moves: "moves gives a list such as '((CDR CDR EVAL) ((down PAD-6) (wait 8) (up PAD-6)))",
};

export function hasClause({ cart, def }: OpenSurface, clause: keyof SearchDef): boolean {
  return (cart.defs.search.find(def.name)?.[clause] ?? null) !== null;
}

export function hasScoreAndMoves(surface: OpenSurface): boolean {
  return hasClause(surface, "score") && hasClause(surface, "moves");
}

/** Runs a clause as a bot is run: on a budget and dice of its own, and with all that it writes undone. */
function ask<T>(
  session: Session,
  surface: OpenSurface,
  clause: keyof typeof HINTS,
  read: (value: Value, cx: CartContext) => T,
): T | undefined {
  const { cart, def } = surface;
  const fn = cart.defs.search.find(def.name)?.[clause] ?? null;
  if (fn === null) return undefined;
  const cx = contextOf(cart);
  const answer = (): T | undefined => {
    const value = cart.call(fn, [], "bot", null) as Value;
    return value === null ? undefined : read(value, cx);
  };
  try {
    return session.tentatively(() => cx.machine.processor.withBudget(answer));
  } catch (error) {
    if (!(error instanceof ActionError)) throw error;
    throw new LispError(`defsearch ${toText(def.name)}: ${clause}: ${error.message}`, {
      span: cx.definitions.find("search", def.name)?.span,
      hint: HINTS[clause],
    });
  }
}

function readScore(value: Value): number {
  if (typeof value === "number" && Number.isFinite(value)) return value;
  throw new ActionError(`${preview(value)} is not a finite number`);
}

/** The ticks of a `(wait TICKS)`, if that is what the item is. */
function readWait(item: Value): number | undefined {
  if (!(item instanceof Pair && item.car instanceof Sym && item.car.name === "wait")) return undefined;
  const ticks = item.cdr instanceof Pair && item.cdr.cdr === null ? item.cdr.car : null;
  if (typeof ticks === "number" && Number.isInteger(ticks) && ticks >= 1 && ticks <= LONGEST_WAIT) return ticks;
  throw new ActionError(`expected (wait TICKS), from 1 to ${LONGEST_WAIT}, got ${preview(item)}`);
}

function readInput(item: Value): Action[] {
  const actions = item instanceof Pair ? readAction(item, ["wait"]) : tap(readKey(item));
  const isInput = (action: Action): boolean => action.kind === "point" || ("key" in action && action.key !== "SYS");
  if (!actions.every(isInput)) throw new ActionError(`${preview(item)} is not input that a surface gets`);
  return actions;
}

/** All that stands between two waits is made in one tick. */
function readMove(move: Value, { machine, deck }: CartContext): Move {
  const items = move === null || move instanceof Pair ? machine.items(move) : [move];
  if (items.length > MOST_ACTIONS) throw new ActionError("a move has more than 1,000 actions");
  const steps: { actions: Action[]; ticks: number }[] = [];
  let actions: Action[] = [];
  for (const item of items) {
    const ticks = readWait(item);
    if (ticks === undefined) {
      actions.push(...readInput(item));
    } else {
      steps.push({ actions, ticks });
      actions = [];
    }
  }
  if (actions.length === 0 && steps.length > 0) return steps;
  const mayDouble = deck.router.top.def.commands.some(
    ({ key, gesture }) => gesture === "double-tap" && actions.some((action) => "key" in action && action.key === key),
  );
  return [...steps, { actions, ticks: mayDouble ? 1 + DOUBLE_TAP_TICKS : 1 }];
}

function readMoves(value: Value, cx: CartContext): Move[] {
  if (!(value instanceof Pair)) throw new ActionError(`${preview(value)} is not a list`);
  const moves = cx.machine.items(value);
  if (moves.length > MOST_MOVES) throw new ActionError("there are more than 10,000 moves");
  return moves.map((move) => readMove(move, cx));
}

/** The nearest open surface that has a `score`. It goes on being scored under a menu that it has opened. */
export function scoredSurface(session: Session): OpenSurface | undefined {
  return session.deck.router.stack.findLast((surface) => hasClause(surface, "score"));
}

export function scoreOf(session: Session, surface: OpenSurface | undefined): number | undefined {
  return surface && ask(session, surface, "score", readScore);
}

/** The moves that the top surface lists, if it lists any. */
export function movesOf(session: Session): Move[] | undefined {
  return ask(session, session.deck.router.top, "moves", readMoves);
}

/** Undefined if no cart has a `defsearch`. */
export function guideOf(session: Session): Guide | undefined {
  if (session.deck.carts.every(({ defs }) => defs.search.size === 0)) return undefined;
  return { score: () => scoreOf(session, scoredSurface(session)), moves: () => movesOf(session) };
}
