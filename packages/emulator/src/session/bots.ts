import { fromText, LispError, Pair, Sym, type Value } from "@amberdeck/cart-lisp/language";
import type { CartContext } from "@amberdeck/cart-lisp/verbs";
import { keyHandler, legalKeys } from "@amberdeck/runtime";
import { CART_KEYS } from "@amberdeck/runtime/input";
import { type Action, ActionError, readAction, readKey, tap } from "./actions.ts";
import { refusal } from "./setup.ts";

const MOST_ACTIONS = 1000;
const POINTER_REACH = 24;

/** Taps any key that does something. On an experience it holds and lets go of keys, and shakes the trackpoint. */
function playRandomly({ deck, botStream }: CartContext): Action[] {
  const { activity } = deck;
  deck.activity = "bot";
  const legal = legalKeys(deck);
  deck.activity = activity;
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
    const why = refusal(cx, action);
    if (why) throw new ActionError(why);
  }
  return actions;
}

/** What a bot does in the coming tick. It runs on a budget of its own. */
export function askBot(cx: CartContext, name: string): Action[] {
  const { deck, machine } = cx;
  const bot = deck.defs.bot.find(fromText(name));
  return machine.withBudget(() => {
    if (!bot) return name === "random" ? playRandomly(cx) : [];
    const move = deck.run(bot.run, [machine.intern(deck.router.top.def.name)], "bot", null) as Value;
    try {
      return readMove(cx, move);
    } catch (error) {
      if (!(error instanceof ActionError)) throw error;
      throw new LispError(`the bot ${name} gave a wrong move: ${error.message}`, {
        span: cx.definitions.find("bot", fromText(name))?.span,
        hint: "a bot gives a key such as 'EVAL, a list of actions such as '((down PAD-6) (point 3 0)), or nil",
      });
    }
  });
}
