import type { ByteString } from "../text/index.ts";
import { glyphsFor } from "./code-page.ts";
import { COLS } from "./screen.ts";
import { fitGlyphs } from "./text.ts";

/** A command or a control, as row 74 shows it. Its label is a byte string in the firmware, and text for a host. */
export interface KeyHint<Label extends string = string> {
  readonly keys: readonly string[];
  readonly gesture?: "tap" | "double-tap" | "long-press";
  readonly label: Label;
}

interface Wording {
  readonly between: string;
  readonly brief: boolean;
  readonly longestLabel: number;
}

/** From the fullest to the tightest. The first that fits is used. */
const WORDINGS: readonly Wording[] = [
  { between: glyphsFor(" │ "), brief: false, longestLabel: COLS },
  { between: "  ", brief: false, longestLabel: COLS },
  { between: "  ", brief: true, longestLabel: COLS },
  ...[COLS, 96, 48, 32, 24, 16, 12, 10, 8, 5, 4].map((longestLabel) => ({
    between: glyphsFor("│"),
    brief: true,
    longestLabel,
  })),
];

const ARROWS: Readonly<Record<string, string>> = { "PAD-2": "↑", "PAD-8": "↓", "PAD-4": "←", "PAD-6": "→" };

export function sameHints(a: readonly KeyHint<ByteString>[], b: readonly KeyHint<ByteString>[]): boolean {
  return (
    a.length === b.length &&
    a.every(
      ({ keys, gesture, label }, i) =>
        label === b[i].label &&
        gesture === b[i].gesture &&
        keys.length === b[i].keys.length &&
        keys.every((key, k) => key === b[i].keys[k]),
    )
  );
}

function hintText({ keys, gesture, label }: KeyHint<ByteString>, { brief, longestLabel }: Wording): string {
  const names = brief ? keys.slice(0, 1).map((key) => ARROWS[key] ?? key.replace("PAD-", "")) : [...new Set(keys)];
  const how = gesture === "long-press" ? "HOLD " : gesture === "double-tap" ? "2x " : "";
  return `${how}${glyphsFor(names.join("/"))}:${fitGlyphs(label, longestLabel)}`;
}

/** Row 74, as a glyph string. Hints are made to fit by closing up, then by shortening, and last by counting the rest. */
export function hintLine(hints: readonly KeyHint<ByteString>[]): string {
  const candidates = hints.filter(({ label }) => label !== "");
  const lineOf = (count: number, wording: Wording): string => {
    const texts = candidates.slice(0, count).map((hint) => hintText(hint, wording));
    if (count < candidates.length) texts.push(`+${candidates.length - count}`);
    return ` ${texts.join(wording.between)}`;
  };
  let count = Math.min(candidates.length, COLS / 4);
  for (const wording of WORDINGS) {
    const line = lineOf(count, wording);
    if (line.length <= COLS) return line;
  }
  const tightest = WORDINGS[WORDINGS.length - 1];
  while (lineOf(count, tightest).length > COLS) count--;
  return lineOf(count, tightest);
}
