import type { Deck, MountedCart } from "@amberdeck/runtime";
import { didYouMean } from "@amberdeck/runtime/fault";
import { type ByteString, fromText, toText } from "@amberdeck/runtime/text";

export type HostNameKind = "surface" | "tunable" | "scenario";

/** One of a cart's things. `name` is what that cart calls it. */
interface Named {
  readonly cart: MountedCart;
  readonly name: ByteString;
}

const MOST_LISTED = 40;

/** All that a host may name. Of a used cart's surfaces, that is those it offers. */
function allNamed(deck: Deck, kind: HostNameKind): Named[] {
  return deck.carts.flatMap((cart) => {
    const isOpenToHosts = (name: ByteString): boolean =>
      kind !== "surface" || cart === deck.main || cart.defs.surface.get(name).offer !== null;
    return [...cart.defs[kind].names()].filter(isOpenToHosts).map((name) => ({ cart, name }));
  });
}

/** The one thing with that full name, or else all that have it as a bare name. */
function matches(deck: Deck, kind: HostNameKind, given: string): Named[] {
  const wanted = fromText(given);
  if (deck.main.defs[kind].find(wanted)) return [{ cart: deck.main, name: wanted }];
  const all = allNamed(deck, kind);
  const exact = all.find(({ cart, name }) => cart.fullName(name) === wanted);
  return exact ? [exact] : all.filter(({ name }) => name === wanted);
}

/** What a host means by a full name, or by a bare name that only one cart has. */
export function findNamed(deck: Deck, kind: HostNameKind, given: string): Named | undefined {
  const found = matches(deck, kind, given);
  return found.length === 1 ? found[0] : undefined;
}

export function noSuch(noun: string, name: string, names: readonly string[]): string {
  const hint =
    didYouMean(name, names) || (names.length > 0 ? `; it has ${names.slice(0, MOST_LISTED).join(", ")}` : "");
  return `the cart has no ${noun} named ${name}${hint}`;
}

/** Why `findNamed` finds nothing. */
export function whyNotNamed(deck: Deck, kind: HostNameKind, given: string): string {
  const shown = ({ cart, name }: Named): string => cart.shownName(name);
  const found = matches(deck, kind, given);
  if (found.length > 1) return `several carts have a ${kind} named ${given}; say ${found.map(shown).join(" or ")}`;
  const hidden = deck.carts.find((cart) =>
    [...cart.defs[kind].names()].some((name) => [cart.shownName(name), toText(name)].includes(given)),
  );
  if (hidden) return `${given} is not offered; its defsurface in ${toText(hidden.names.name)} needs (offer)`;
  const all = allNamed(deck, kind);
  const isBare = !given.includes("/");
  return noSuch(kind, given, all.map(isBare ? (each) => shortest(deck, kind, each) : shown));
}

function shortest(deck: Deck, kind: HostNameKind, { cart, name }: Named): string {
  return findNamed(deck, kind, toText(name))?.cart === cart ? toText(name) : cart.shownName(name);
}
