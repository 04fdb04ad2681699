import fc from "fast-check";
import { expect, it } from "vitest";
import { statusLine } from "./chrome.ts";
import { CODE_PAGE } from "./code-page.ts";
import { hintLine } from "./key-hints.ts";

const read = (glyphs) => Array.from(glyphs, (glyph) => CODE_PAGE[glyph.charCodeAt(0) & 0xff] ?? "?").join("");
const chrome = { tick: 1500, kind: "tactical", title: "LOCK", notice: "TRACED", credits: -300, hints: [] };

it("shows the timer, kind, title, notice and credits in row 0", () => {
  expect(read(statusLine(chrome))).toMatch(/^ \? T\+01:15 │ TACTICAL │ LOCK +░▒▓█ TRACED █▓▒░ +│ ¤ -300 $/);
});

it("keeps row 0 at 128 columns, with the credits last, however long the texts", () => {
  const text = fc.string({ maxLength: 300, size: "max" });
  fc.assert(
    fc.property(text, fc.option(text), fc.integer(), fc.nat(), (title, notice, credits, tick) => {
      const line = read(statusLine({ ...chrome, title, notice, credits, tick }));
      return line.length === 128 && line.endsWith(`¤ ${credits} `);
    }),
    { seed: 1 },
  );
});

it("names each key and gesture with its label in row 74", () => {
  const hints = [
    { keys: ["EVAL", "CAR"], label: "PING" },
    { keys: ["INFO"], gesture: "long-press", label: "HINT" },
    { keys: ["CDR"], gesture: "double-tap", label: "SKIP" },
  ];
  expect(read(hintLine(hints))).toBe(" EVAL/CAR:PING │ HOLD INFO:HINT │ 2x CDR:SKIP");
});

it("shortens hints before it drops any, and counts those it drops", () => {
  const hints = (count) => Array(count).fill({ keys: ["PAD-4"], label: "STRAFE TO THE LEFT" });
  expect(read(hintLine(hints(9)))).toBe(` ${Array(9).fill("←:STRAFE T..").join("│")}`);
  expect(read(hintLine(hints(70)))).toBe(` ${"←:STRA│".repeat(17)}+53`);
});
