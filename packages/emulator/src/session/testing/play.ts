import { preview } from "@amberdeck/cart-lisp/language";
import type { DeckKey } from "@amberdeck/runtime/input";
import { bareCart, type Cart } from "../../cart/index.ts";
import { type Action, Session, type SessionOptions, tap } from "../index.ts";

export function cartOf(source: string, name = "test") {
  const sources = [{ path: "src/main.lsp", bytes: new TextEncoder().encode(source) }];
  return { ...bareCart(name, sources), title: name.toUpperCase() };
}

/** A one-file cart that uses others, each of which is in a folder beside it. */
export function usingCarts(source: string, uses: Record<string, Cart>) {
  const beside = (cart: Cart) => ({
    ...cart,
    sources: cart.sources.map(({ path, bytes }) => ({ path: `../${cart.name}/${path}`, bytes })),
  });
  return { ...cartOf(source), uses: new Map(Object.entries(uses).map(([alias, cart]) => [alias, beside(cart)])) };
}

/** A started session of a one-file cart. */
export function play(source: string, options: SessionOptions = {}) {
  const session = new Session(cartOf(source), options);
  session.start();
  return session;
}

/** Runs that many ticks; the first takes the actions. */
export function run(session: Session, ticks: number, ...actions: Action[]) {
  for (let i = 0; i < ticks; i++) session.tick(i === 0 ? actions : []);
  return session;
}

/** One tick that taps the keys. */
export function press(session: Session, ...keys: DeckKey[]) {
  return session.tick(keys.flatMap(tap));
}

export const down = (key: DeckKey): Action => ({ kind: "down", key });
export const up = (key: DeckKey): Action => ({ kind: "up", key });

/** The printed value of an expression, or `error: MESSAGE`. It changes nothing. */
export function look(session: Session, code: string) {
  const seen = session.peek(code, (value) => preview(value, 10_000));
  return seen.error ? `error: ${seen.error.message}` : seen.value;
}
