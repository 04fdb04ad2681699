import type { KeyboardEvent } from "react";

/** The home row is the white keys from C, and the row above it the black ones. */
export const PIANO_KEYS = "AWSEDFTGYHUJKOLP";

/** The semitones above C that a key plays. It goes by the key's position, so that every layout has the same piano. */
export function pianoKeyOf({ code, ctrlKey, metaKey, altKey }: KeyboardEvent): number | undefined {
  const at = [...PIANO_KEYS].findIndex((letter) => code === `Key${letter}`);
  return at < 0 || ctrlKey || metaKey || altKey ? undefined : at;
}
