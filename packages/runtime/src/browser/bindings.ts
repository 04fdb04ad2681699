import * as v from "valibot";
import { DECK_KEYS, type DeckKey } from "../input/index.ts";

export const POINT_DIRECTIONS = {
  "POINT-UP": [0, -1],
  "POINT-LEFT": [-1, 0],
  "POINT-DOWN": [0, 1],
  "POINT-RIGHT": [1, 0],
} as const;

type PointDirection = keyof typeof POINT_DIRECTIONS;

/** What a PC key can work: a deck key, or a push on the trackpoint. */
export type Bindable = DeckKey | PointDirection;

/** PC keys by physical position (`KeyboardEvent.code`), the one to show first. */
export type Bindings = Readonly<Record<Bindable, readonly string[]>>;

/** The Lisp keys lie under the left hand as on the deck, and the numeric pad works by position: its 8 is up. */
export const DEFAULT_BINDINGS: Bindings = {
  QUOTE: ["KeyQ"],
  LAMBDA: ["KeyW"],
  EQ: ["KeyE"],
  ATOM: ["KeyR"],
  APPLY: ["KeyA"],
  INFO: ["KeyS"],
  LINK: ["KeyD"],
  BACK: ["KeyF", "Backspace"],
  CAR: ["KeyZ"],
  CDR: ["KeyX"],
  CONS: ["KeyC"],
  NIL: ["KeyV"],
  EVAL: ["Space"],
  ENTER: ["Enter", "NumpadEnter"],
  "PAD-1": ["Digit1", "Numpad7"],
  "PAD-2": ["ArrowUp", "Digit2", "Numpad8"],
  "PAD-3": ["Digit3", "Numpad9"],
  "PAD-4": ["ArrowLeft", "Digit4", "Numpad4"],
  "PAD-5": ["Digit5", "Numpad5"],
  "PAD-6": ["ArrowRight", "Digit6", "Numpad6"],
  "PAD-7": ["Digit7", "Numpad1"],
  "PAD-8": ["ArrowDown", "Digit8", "Numpad2"],
  "PAD-9": ["Digit9", "Numpad3"],
  "PAD-0": ["Digit0", "Numpad0"],
  SYS: ["Escape", "KeyP"],
  TERM: ["Backquote"],
  "POINT-UP": ["KeyI"],
  "POINT-LEFT": ["KeyJ"],
  "POINT-DOWN": ["KeyK"],
  "POINT-RIGHT": ["KeyL"],
};

const BINDABLES: readonly Bindable[] = [...DECK_KEYS, ...(Object.keys(POINT_DIRECTIONS) as PointDirection[])];

export function boundTo(bindings: Bindings, code: string): Bindable | undefined {
  return BINDABLES.find((target) => bindings[target].includes(code));
}

/** Tab must always lead out of the display, and these modifiers make the host's shortcuts. */
export function canBind(code: string): boolean {
  return !/^(Tab$|Control|Alt|Meta|Unidentified$|$)/.test(code);
}

/**
 * Makes `code` the first key of `target`, in place of its old first key. If that takes the only key of another target,
 * that target gets the old key.
 */
export function rebind(bindings: Bindings, target: Bindable, code: string): Bindings {
  const [old, ...others] = bindings[target];
  const next = { ...bindings, [target]: [code, ...others.filter((other) => other !== code)] };
  const loser = boundTo(bindings, code);
  if (loser && loser !== target) {
    const left = bindings[loser].filter((other) => other !== code);
    next[loser] = left.length === 0 && old ? [old] : left;
  }
  return next;
}

const STORAGE_KEY = "amberdeck.bindings";
const VERSION = 1;
const Versioned = v.pipe(v.string(), v.parseJson(), v.looseObject({ version: v.number() }));
const Stored = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), keys: v.record(v.picklist(BINDABLES), v.array(v.string())) }),
);

type BindingStorage = Pick<Storage, "getItem" | "setItem">;

/** The player's own bindings, or `otherwise` if there are none that this version can read. */
export function loadBindings(storage: BindingStorage, otherwise = DEFAULT_BINDINGS): Bindings {
  const stored = v.safeParse(Stored, storage.getItem(STORAGE_KEY));
  return stored.success ? { ...DEFAULT_BINDINGS, ...stored.output.keys } : otherwise;
}

export function saveBindings(storage: BindingStorage, keys: Bindings): void {
  const stored = v.safeParse(Versioned, storage.getItem(STORAGE_KEY));
  if (stored.success && stored.output.version > VERSION) {
    throw new Error("the stored keys are from a newer Amberdeck, and were left as they are");
  }
  storage.setItem(STORAGE_KEY, JSON.stringify({ version: VERSION, keys }));
}
