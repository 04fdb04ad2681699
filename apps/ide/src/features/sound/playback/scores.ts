import { eachNode, headOf, itemsOf, type ListNode, nameOf, textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { fromText } from "@amberdeck/cart-lisp/language";
import { bareCart, type Cart, type CartFiles, cartsOf, readCart } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";
import type { Score } from "@amberdeck/runtime/sound";
import { FORM_HEADS, instrumentsFor, type SoundDefinition } from "../source/definitions.ts";
import { hasComputed } from "../source/model.ts";
import { readSettings, readTune, unlessUneditable } from "../source/read.ts";

// A score is always made by the deck itself, from text, so what is heard here is what the game plays.

type Played = Pick<SoundDefinition, "kind" | "name">;

/** What an instrument plays to show itself. */
const PHRASE = "C4 _ E4 _ G4 _ _ _ _ _ _ _";
const LOW_PHRASE = "C2 _ E2 _ G2 _ _ _ _ _ _ _";

function load(cart: Cart, file: string, { kind, name }: Played): Score {
  const session = new Session(cart, { init: "nil", painting: false });
  const { error } = session.start();
  const at = cartsOf(cart).findIndex(({ sources }) => sources.some(({ path }) => path === file));
  const score = session.deck.carts[at]?.defs[kind === "tune" ? "music" : "sfx"].find(fromText(name));
  // In a whole cart, a mistake that comes after the sound need not stop it.
  const owners = [`${FORM_HEADS[kind]} ${name}:`, FORM_HEADS.instrument];
  const isOwnError = owners.some((owner) => error?.message.startsWith(owner));
  if (isOwnError || !score) throw new Error(error?.message ?? `The cart does not load ${file}.`);
  return score;
}

/** The score of an effect or a tune, in text that needs nothing else. */
export function scoreIn(text: string, played: Played): Score {
  return load(bareCart("sound", [{ path: "sound.lsp", bytes: new TextEncoder().encode(text) }]), "sound.lsp", played);
}

function needsCart({ kind, form }: SoundDefinition): boolean {
  const isComputed = unlessUneditable(() => {
    if (kind !== "tune") return hasComputed(readSettings(form));
    const tune = readTune(form);
    return [tune, ...tune.patterns].some(({ settings, voices }) => [settings, ...voices].some(hasComputed));
  });
  return isComputed !== false;
}

function instrumentsNamedIn(form: ListNode): string[] {
  const names = new Set<string>();
  eachNode(form, (node) => headOf(node) === "instrument" && names.add(nameOf(itemsOf(node)[1]) ?? ""));
  return [...names];
}

async function compile(files: CartFiles, sound: SoundDefinition): Promise<Score> {
  const { kind, name, file, form } = sound;
  const isLow = /\(envelope\s+(saw|triangle)/.test(textOf(form));
  const played: Played = kind === "instrument" ? { kind: "effect", name: "%phrase" } : sound;
  const phrase = `\n(defsfx %phrase (bpm 120) (instrument ${name}) (notes ${isLow ? LOW_PHRASE : PHRASE}))`;
  const extra = kind === "instrument" ? phrase : "";
  const known = instrumentsFor(files, file);
  const needed = [sound, ...instrumentsNamedIn(form).map((each) => known.get(each))];
  // Forms are loaded alone where they can be, so that a mistake elsewhere in the cart does not stop them.
  if (needed.every((each): each is SoundDefinition => each !== undefined && !needsCart(each))) {
    return scoreIn(needed.map((each) => textOf(each.form)).join("\n") + extra, played);
  }
  const main = await readCart(new Map(files).set(file, new TextEncoder().encode(form.source.text + extra)));
  return load(cartsOf(main).find(({ sources }) => sources.some(({ path }) => path === file)) ?? main, file, played);
}

let latest: { files: CartFiles; sound: SoundDefinition; score: Promise<Score> } | undefined;

/** The score of a definition. For an instrument, it is that of a short phrase. */
export function scoreOf(files: CartFiles, sound: SoundDefinition): Promise<Score> {
  if (latest?.files !== files || latest.sound !== sound) latest = { files, sound, score: compile(files, sound) };
  return latest.score;
}
