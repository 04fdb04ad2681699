import { textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { cartRootOf } from "../../project/cart-roots.ts";
import { currentProject } from "../../project/index.ts";
import { askText } from "../../widgets/index.ts";
import { addForm } from "./changes.ts";
import { openSound, useSoundChoice } from "./choice.ts";
import { PRESETS } from "./effect/presets.ts";
import {
  FORM_HEADS,
  freeName,
  nameProblem,
  type SoundDefinition,
  type SoundKind,
  soundsKnownTo,
} from "./source/definitions.ts";
import { type Lines, printBlock, printTune } from "./source/print.ts";
import { blankPattern } from "./tune/order.ts";
import { STOCK_INSTRUMENTS } from "./voice/instruments.ts";

const SUGGESTED: Readonly<Record<SoundKind, string>> = { effect: "coin", tune: "theme", instrument: "keys" };
const FIRST_INSTRUMENTS = ["lead", "bass"];
const FIRST_LENGTH = 32;

/** New sounds go into the project's own cart, unless the one on show is in a cart that it only uses. */
function homeCart(): string {
  const { files } = currentProject();
  const { sound } = useSoundChoice.getState();
  return !sound || soundsKnownTo(files, "").some(({ file }) => file === sound.file)
    ? ""
    : cartRootOf(files, sound.file);
}

/** The sounds of a kind whose names a new one must not have. */
export function takenNames(kind: SoundKind, root = homeCart()): SoundDefinition[] {
  return soundsKnownTo(currentProject().files, root).filter((each) => each.kind === kind);
}

export function askName(kind: SoundKind, title: string, suggested: string, root?: string): Promise<string | undefined> {
  const initial = freeName(suggested, takenNames(kind, root));
  return askText({
    title,
    label: "Name",
    initial,
    confirm: "Create",
    check: (name) => nameProblem(name, takenNames(kind, root)),
  });
}

/** Writes a new definition, and shows it. */
export function addSound(kind: SoundKind, name: string, lines: Lines, root = homeCart()): void {
  openSound({ kind, name, file: addForm(root, lines) });
}

function firstTune(name: string): Lines {
  const known = takenNames("instrument");
  const missing = FIRST_INSTRUMENTS.filter((each) => !known.some((other) => other.name === each));
  const instruments = missing.flatMap((each) => printBlock(FORM_HEADS.instrument, each, STOCK_INSTRUMENTS[each]));
  const tune = printTune(name, {
    settings: { bpm: [120], key: ["C", "major"] },
    voices: [...FIRST_INSTRUMENTS.map((each) => ({ instrument: [each] })), {}],
    patterns: [blankPattern("a", FIRST_LENGTH)],
  });
  return instruments.length > 0 ? [...instruments, "", ...tune] : tune;
}

export async function createSound(kind: SoundKind): Promise<void> {
  const name = await askName(kind, `New ${kind}`, SUGGESTED[kind]);
  if (name === undefined) return;
  // An effect that is named after a preset starts as that one.
  const preset = Object.entries(PRESETS).find(([title]) => name.startsWith(title.toLowerCase()))?.[1] ?? PRESETS.Blip;
  const settings = kind === "effect" ? preset(Math.random) : STOCK_INSTRUMENTS.pluck;
  addSound(kind, name, kind === "tune" ? firstTune(name) : printBlock(FORM_HEADS[kind], name, settings));
}

export async function duplicateSound({ kind, name: original, file, form }: SoundDefinition): Promise<void> {
  const root = cartRootOf(currentProject().files, file);
  const name = await askName(kind, `Duplicate ${original}`, original, root);
  if (name === undefined) return;
  const rest = textOf({ ...form, start: form.items[1].end });
  addSound(kind, name, `(${FORM_HEADS[kind]} ${name}${rest}`.split(/\r?\n/), root);
}
