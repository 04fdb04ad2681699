/** A number, or else the text that stands there: a name, a note, or an expression. */
export type Argument = number | string;

/** Clauses that stand once, by their heads. An effect, an instrument and a voice are no more than this. */
export type Settings = Readonly<Record<string, readonly Argument[] | undefined>>;

interface Voiced {
  readonly settings: Settings;
  /** By channel. */
  readonly voices: readonly Settings[];
}

export interface Pattern extends Voiced {
  readonly name: string;
  /** The words of each channel: one for each step. */
  readonly channels: readonly (readonly string[])[];
}

export interface Tune extends Voiced {
  readonly patterns: readonly Pattern[];
}

/** The name of the one pattern of a tune whose channels stand in the form itself. It has no settings or voices. */
export const UNNAMED = "";
export const NO_VOICES: readonly Settings[] = [{}, {}, {}];

/** The clauses whose arguments are taken as they are written. */
const QUOTING = new Set(["notes", "instrument", "envelope", "key", "order", "loop"]);

/** Whether a clause has an argument that only running the cart can give. The editor never changes such a clause. */
export function isComputed(settings: Settings, head: string): boolean {
  return !QUOTING.has(head) && (settings[head] ?? []).some((argument) => typeof argument === "string");
}

export function hasComputed(settings: Settings): boolean {
  return Object.keys(settings).some((head) => isComputed(settings, head));
}

export function isSame(a: readonly Argument[] | undefined, b: readonly Argument[] | undefined): boolean {
  return a?.length === b?.length && (a ?? []).every((argument, i) => argument === b?.[i]);
}

export function isEmpty(settings: Settings): boolean {
  return Object.values(settings).every((written) => written === undefined);
}

/** With some clauses set, and those that are given as undefined taken out. */
export function changed(settings: Settings, changes: Settings): Settings {
  return Object.fromEntries(Object.entries({ ...settings, ...changes }).filter(([, written]) => written));
}

/** A list whose last amount stands, without the repeats at its end. */
export function shortened(amounts: readonly Argument[]): Argument[] {
  return amounts.slice(0, amounts.findLastIndex((amount) => amount !== amounts.at(-1)) + 2);
}

export function lengthOf({ channels }: Pattern): number {
  return Math.max(...channels.map((words) => words.length));
}
