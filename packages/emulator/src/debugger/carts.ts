import type { Machine, Probe } from "@amberdeck/cart-lisp/language";
import { readInCart, type Session } from "../session/index.ts";

/** The name of the used cart whose code a hook was called from. */
export function usedCartOf(session: Session, probe: Probe): string | undefined {
  const index = session.machines.findIndex((machine) => machine.probe === probe);
  return index > 0 ? session.catalogue().carts[index].name : undefined;
}

/** A global's full name, `PREFIX/NAME`. */
const FULL_NAME = /^\s*([^\s()/]+)\/([^\s()]+)\s*$/;

/** Lisp that the author typed, with the used cart that it is meant for, if it names one. */
export function addressed(session: Session, written: string): { text: string; prefix?: string; machine?: Machine } {
  const [, owner, name] = FULL_NAME.exec(written) ?? [];
  const { prefix, code: text } = readInCart(written) ?? { prefix: owner, code: name };
  const index = prefix ? session.catalogue().carts.findIndex((cart) => cart.prefix === prefix) : -1;
  return index < 0 ? { text: written } : { text, prefix, machine: session.machines[index] };
}
