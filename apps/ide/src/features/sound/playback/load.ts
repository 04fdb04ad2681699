import { fromText } from "@amberdeck/cart-lisp/language";
import { bareCart, type Cart, cartsOf } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";
import type { Score } from "@amberdeck/runtime/sound";
import { FORM_HEADS, type SoundName } from "../source/definitions.ts";

// A score is always made by the deck itself, from text, so what is heard here is what the game plays.

/** Loads whichever cart has the file of an effect or a tune, `main` or one that it uses, and gives the score. */
export function loadScore(main: Cart, { kind, name, file }: SoundName): Score {
  const cart = cartsOf(main).find(({ sources }) => sources.some(({ path }) => path === file));
  if (!cart) throw new Error(`The cart does not load ${file}.`);
  const session = new Session(cart, { init: "nil", painting: false });
  const { error } = session.start();
  const score = session.deck.carts.at(0)?.defs[kind === "tune" ? "music" : "sfx"].find(fromText(name));
  // In a whole cart, a mistake that comes after the sound need not stop it.
  const owners = [`${FORM_HEADS[kind]} ${name}:`, FORM_HEADS.instrument];
  if (error && owners.some((owner) => error.message.startsWith(owner))) throw new Error(error.message);
  if (score) return score;
  throw new Error(`The cart stops loading before it has made this sound${error ? `: ${error.message}` : "."}`);
}

/** The score of an effect or a tune, in text that needs nothing else. */
export function scoreIn(text: string, played: Omit<SoundName, "file">): Score {
  const file = "sound.lsp";
  return loadScore(bareCart("sound", [{ path: file, bytes: new TextEncoder().encode(text) }]), { ...played, file });
}
