import { LispError, Pair, Sym, type Value } from "@amberdeck/cart-lisp/language";
import type { CartContext } from "@amberdeck/cart-lisp/verbs";
import { type Deck, keyHandler, legalKeys, type MountedCart } from "@amberdeck/runtime";
import { CART_KEYS } from "@amberdeck/runtime/input";
import { type ByteString, fromText } from "@amberdeck/runtime/text";
import { type Action, ActionError, readAction, readKey, tap } from "./actions.ts";
import { isSearchingBot } from "./bot-names.ts";
import { refusal } from "./refusals.ts";
import { contextOf, type RunState } from "./run-state.ts";
import { askSearcher } from "./searching.ts";

const MOST_ACTIONS = 1000;
const POINTER_REACH = 24;

/** Taps any key that does something. On an experience it holds and lets go of keys, and shakes the trackpoint. */
function playRandomly(deck: Deck): Action[] {
  const botStream = contextOf(deck.main).dice.bot;
  deck.chassis.history.touch(botStream);
  const legal = legalKeys(deck);
  const keys = legal.length === 0 && keyHandler(deck) !== null ? CART_KEYS : legal;
  const key = keys.length > 0 ? keys[botStream.below(keys.length)] : undefined;
  const letGo = CART_KEYS.filter((each) => deck.input.isDown(each));
  if (deck.router.top.def.kind !== "experience") {
    return [...letGo.map((held) => ({ kind: "up", key: held }) as const), ...(key ? tap(key) : [])];
  }
  const shake = (): number => botStream.below(2 * POINTER_REACH + 1) - POINTER_REACH;
  const actions: Action[] = [{ kind: "point", dx: shake(), dy: shake() }];
  if (key && botStream.below(3) === 0) actions.push({ kind: letGo.includes(key) ? "up" : "down", key });
  return actions;
}

function readMove(cx: CartContext, move: Value): Action[] {
  if (move !== null && !(move instanceof Pair)) return tap(readKey(move));
  const items = cx.machine.items(move);
  if (items.length > MOST_ACTIONS) throw new ActionError("more than 1,000 actions in one tick");
  const actions: Action[] = [];
  for (const item of items) actions.push(...(item instanceof Sym ? tap(readKey(item)) : readAction(item)));
  for (const action of actions) {
    const why = refusal(cx.deck, action);
    if (why) throw new ActionError(why);
  }
  return actions;
}

/** The cart whose bot plays: the top surface's own if it has one of that name, or else the nearest cart beneath that has. */
function cartWithBot({ router }: Deck, name: ByteString): MountedCart | undefined {
  return router.stack.findLast(({ cart }) => cart.defs.bot.find(name))?.cart;
}

function decide(deck: Deck, shownName: string): Action[] {
  const name = fromText(shownName);
  const cart = cartWithBot(deck, name);
  if (!cart) return name === "random" ? playRandomly(deck) : [];
  const cx = contextOf(cart);
  const move = cart.call(cart.defs.bot.get(name).run, [cx.symbol(cart.nameFor(deck.router.top))], "bot", null);
  try {
    return readMove(cx, move as Value);
  } catch (error) {
    if (!(error instanceof ActionError)) throw error;
    throw new LispError(`the bot ${shownName} gave a wrong move: ${error.message}`, {
      span: cx.definitions.find("bot", name)?.span,
      hint: "a bot gives a key such as 'EVAL, a list of actions such as '((down PAD-6) (point 3 0)), or nil",
    });
  }
}

/** What a bot does in the coming tick. It has budgets of its own, and the game sees nothing that it writes. */
export function askBot(state: RunState, name: string): readonly Action[] {
  if (isSearchingBot(name) && !cartWithBot(state.deck, fromText(name))) return askSearcher(state, name);
  state.searchNotes = undefined;
  const { processor, chassis } = state.rig;
  const { memory } = processor;
  let room = state.botRoom;
  chassis.activity = "bot";
  try {
    return state.botWrites.turn(() =>
      processor.withBudget(() => {
        memory.room = room;
        const actions = decide(state.deck, name);
        room = memory.room;
        return actions;
      }),
    );
  } finally {
    chassis.activity = "handler";
    state.botRoom = room;
  }
}
