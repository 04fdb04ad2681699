import type { CartFiles } from "@amberdeck/emulator/cart";
import { layered, PLAIN_VOICE } from "@amberdeck/runtime/sound";
import { instrumentsFor } from "../source/definitions.ts";
import { changed, isComputed, isSame, type Settings } from "../source/model.ts";
import { readSettings, Uneditable, unlessUneditable } from "../source/read.ts";

/** Offered wherever an instrument is chosen. Choosing one writes it into the cart. */
export const STOCK_INSTRUMENTS: Readonly<Record<string, Settings>> = {
  lead: { volume: [13], decay: [0.5], sustain: [11], vibrato: [6, 0.25, 4] },
  bass: { envelope: ["saw"] },
  "soft-bass": { envelope: ["triangle"] },
  pluck: { volume: [13], decay: [1.2] },
  flute: { attack: [1.5], vibrato: [5, 0.2, 5] },
  bell: { volume: [13], decay: [0.6], arpeggio: [0, 12], "arpeggio-speed": [0.4] },
  pad: { volume: [10], attack: [4], vibrato: [4, 0.12] },
  glide: { slide: [0.75], vibrato: [6, 0.3, 6] },
};

/** The settings of each instrument that a sound can name. */
export type Instruments = ReadonlyMap<string, Settings>;

/** The heads of the clauses that an instrument may have. */
const VOICE_HEADS = Object.keys(PLAIN_VOICE);

/** Whether a clause has an amount for each step. */
export function isList(head: string): boolean {
  return head === "volume" || head === "noise";
}

export function readInstruments(files: CartFiles, file: string): Instruments {
  const entries = [...instrumentsFor(files, file)].map(([name, { form }]): [string, Settings] => {
    const settings = unlessUneditable(() => readSettings(form));
    return [name, settings instanceof Uneditable ? {} : settings];
  });
  return new Map(entries);
}

/** All that holds where voices are laid over each other, from the widest to the nearest. */
export function inEffect(layers: readonly Settings[], instruments: Instruments): Settings {
  return { ...PLAIN_VOICE, ...layered<Settings>(layers, (name) => instruments.get(name)) };
}

/** The part of a voice that can be sounded without the cart: its plain amounts, and the first of each list. */
export function soundable(voice: Settings): Settings {
  const heads = VOICE_HEADS.filter((head) => !isComputed(voice, head));
  return Object.fromEntries(heads.map((head) => [head, isList(head) ? voice[head]?.slice(0, 1) : voice[head]]));
}

/** The clauses of an instrument that sounds as a voice does. */
export function asInstrument(voice: Settings): Settings {
  const plain: Settings = PLAIN_VOICE;
  return Object.fromEntries(
    Object.entries(soundable(voice)).filter(([head, written]) => !isSame(written, plain[head])),
  );
}

/** A voice that names an instrument, or none. Its own clauses would hide the instrument's, so the plain ones go. */
export function withInstrument(voice: Settings, name: string | undefined): Settings {
  const hiding = VOICE_HEADS.filter((head) => !isList(head) && !isComputed(voice, head));
  const cleared = name === undefined ? {} : Object.fromEntries(hiding.map((head) => [head, undefined]));
  return changed(voice, { ...cleared, instrument: name === undefined ? undefined : [name] });
}
