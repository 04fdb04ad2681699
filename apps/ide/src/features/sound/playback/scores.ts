import { eachNode, headOf, itemsOf, type ListNode, nameOf, textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import type { CartFiles } from "@amberdeck/emulator/cart";
import type { Score } from "@amberdeck/runtime/sound";
import { instrumentsFor, keyOf, type SoundDefinition, type SoundName } from "../source/definitions.ts";
import { hasComputed } from "../source/model.ts";
import { readSettings, readTune, unlessUneditable } from "../source/read.ts";
import { scoreIn } from "./load.ts";
import { scoreInCart } from "./whole-cart.ts";

/** What an instrument plays to show itself. */
const PHRASE = "C4 _ E4 _ G4 _ _ _ _ _ _ _";
const LOW_PHRASE = "C2 _ E2 _ G2 _ _ _ _ _ _ _";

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
  const played: SoundName = kind === "instrument" ? { kind: "effect", name: "%phrase", file } : { kind, name, file };
  const phrase = `\n(defsfx %phrase (bpm 120) (instrument ${name}) (notes ${isLow ? LOW_PHRASE : PHRASE}))`;
  const extra = kind === "instrument" ? phrase : "";
  const known = instrumentsFor(files, file);
  const needed = [sound, ...instrumentsNamedIn(form).map((each) => known.get(each))];
  const broken = needed.find((each) => each?.fault);
  if (broken) throw new Error(`${broken.name} cannot be read: ${broken.fault}`);
  // Forms are loaded alone where they can be, so that a mistake elsewhere in the cart does not stop them.
  if (needed.every((each): each is SoundDefinition => each !== undefined && !needsCart(each))) {
    return scoreIn(needed.map((each) => textOf(each.form)).join("\n") + extra, played);
  }
  const all = extra ? new Map(files).set(file, new TextEncoder().encode(form.source.text + extra)) : files;
  return scoreInCart(keyOf(sound), all, played);
}

let latest: { files: CartFiles; sound: SoundDefinition; score: Promise<Score> } | undefined;

/** The score of a definition. For an instrument, it is that of a short phrase. */
export function scoreOf(files: CartFiles, sound: SoundDefinition): Promise<Score> {
  if (latest?.files !== files || latest.sound !== sound) latest = { files, sound, score: compile(files, sound) };
  return latest.score;
}
