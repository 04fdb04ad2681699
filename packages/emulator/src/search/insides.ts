// What a search reads of a session's machines and firmware. Nothing here changes them.

import { Closure, type Machine, Pair, type Span, Sym, type Value } from "@amberdeck/cart-lisp/language";
import { keyHandler } from "@amberdeck/runtime";
import type { ByteString } from "@amberdeck/runtime/text";
import type { Session } from "../session/index.ts";

/** The forms that define players, whose code is no part of the game. */
const PLAYER_FORMS = ["defbot", "defsearch"];

/** How often the cart has asked for the time, and for the trackpoint. Restoring does not undo it. */
export function readsOf({ deck }: Session): Readonly<Session["deck"]["chassis"]["reads"]> {
  return { ...deck.chassis.reads };
}

/** Whether a global is one that the cart has set, and not the language's or a verb. */
export function isCartGlobal(machine: Machine, symbol: Sym): boolean {
  return symbol.bound && !symbol.protected && machine.hostDefinitions.get(symbol) !== symbol.value;
}

export function hasKeyHandler(session: Session): boolean {
  return keyHandler(session.deck) !== null;
}

function mentions(form: Value, name: Value): boolean {
  let rest = form;
  for (let looked = 0; rest instanceof Pair && looked < 10_000; rest = rest.cdr, looked++)
    if (mentions(rest.car, name)) return true;
  return rest === name;
}

/** Whether the top surface's `on-key` may use the time of the press, which is its third argument. */
export function keyHandlerReadsClock(session: Session): boolean {
  const handler = keyHandler(session.deck);
  if (!(handler instanceof Closure)) return handler !== null;
  const { names, hasRest, source } = handler.proto;
  const time = hasRest && names.length < 3 ? names.at(-1) : names.at(2);
  return time !== undefined && source.body.some((form) => mentions(form, time));
}

/** The ticks until each timer and task is due. `isOwn` marks a timer of the top surface. */
export function jobsDue({ deck }: Session): { readonly ticks: number; readonly isOwn: boolean }[] {
  return deck.scheduler.pending().flatMap((job) => {
    const owner = job.kind === "timer" ? job.owner : null;
    return owner && owner !== deck.router.top ? [] : { ticks: job.due - deck.clock, isOwn: owner !== null };
  });
}

/** Whether some open surface is still to give an outcome, of another schema than the one with this full name. */
export function awaitsOtherOutcome({ deck }: Session, schema: string): boolean {
  const awaited = deck.router.stack.flatMap(({ cart, def }) =>
    def.outcome === null ? [] : cart.shownName(def.outcome),
  );
  return awaited.length > 0 && !awaited.includes(schema);
}

/** The goals of every mission. */
export function goalsOf({ deck }: Session): { readonly name: string; readonly isLatent: boolean }[] {
  return deck.carts.flatMap((cart) =>
    [...cart.defs.mission.values()].flatMap(({ goals }) =>
      goals.map(({ name, latent }) => ({ name: cart.shownName(name), isLatent: latent })),
    ),
  );
}

/** Where the carts define their bots and their help for searches. */
export function playerSpans(session: Session): Span[] {
  return session.machines.flatMap(({ program }) =>
    program.forms.flatMap(({ unit: { form }, span }) =>
      form instanceof Pair && form.car instanceof Sym && PLAYER_FORMS.includes(form.car.name) ? { ...span } : [],
    ),
  );
}

/** Every name that the main cart's source, the language or the verbs mention, as bytes. */
export function namesOf(session: Session): ByteString[] {
  return session.machines[0].symbols.all.map(({ name }) => name);
}
