import fc from "fast-check";
import { expect, it } from "vitest";
import { CODE_PAGE, ICONS, missingGlyphs, toGlyphs } from "./code-page.ts";
import { FONT_ROWS } from "./font-rows.ts";
import { bytesOf } from "./testing/look.ts";
import { textWidth } from "./text.ts";

const codes = (bytes) => Array.from(toGlyphs(bytes), (glyph) => glyph.charCodeAt(0) & 0xff);

it("maps each run of the code page from its first code to its last", () => {
  expect(codes(bytesOf("♠★ ~─╬▁█▀▓▏▉Àï←⊕¥✖"))).toEqual([
    0x01, 0x0f, 0x20, 0x7e, 0x80, 0x95, 0x96, 0x9d, 0xa0, 0xa7, 0xa8, 0xae, 0xb0, 0xde, 0xe0, 0xef, 0xf0, 0xf6,
  ]);
});

it("has a picture of its own for each character and icon", () => {
  const pictures = new Map(CODE_PAGE.flatMap((character, code) => (character ? [[character, FONT_ROWS[code]]] : [])));
  const all = [...pictures.values(), ...Object.values(ICONS).map((code) => FONT_ROWS[code])];
  expect(new Set(all).size).toBe(all.length);
});

it("maps é and λ, and draws one box for a curly quote or an emoji", () => {
  expect(codes(bytesOf("éλ“😀"))).toEqual([0xd8, 0x0d, 0x08, 0x08]);
  expect(missingGlyphs(bytesOf("é“😀“□"))).toEqual(["“", "😀"]);
});

it("draws accents the same composed or decomposed, on the page or off it", () => {
  const text = "Crème brûlée Å ≠ ñ ệ 한";
  expect(toGlyphs(bytesOf(text.normalize("NFD")))).toBe(toGlyphs(bytesOf(text.normalize("NFC"))));
  expect(codes(bytesOf("e\u0301q\u0301♥\ufe0f"))).toEqual([0xd8, 0x08, 0x03]);
});

it("takes low bytes, and bytes that are not valid UTF-8, as codes", () => {
  expect(codes("\x01\x13\x14\x7f\x80\xe0A\xc3\xc0\x80\xed\xa0\x80")).toEqual([
    1, 0x13, 8, 8, 0x80, 0xe0, 0x41, 0xc3, 0xc0, 0x80, 0xed, 0xa0, 0x80,
  ]);
});

it("starts a new line at a newline, and not at ▼, which has the same code", () => {
  expect(textWidth(toGlyphs(bytesOf("a▼b")), null)).toBe(24);
  expect(textWidth(toGlyphs(bytesOf("é\nabcd\n")), null)).toBe(32);
});

it("gives one glyph for a letter under a hundred thousand marks", () => {
  expect(codes(bytesOf(`a${"\u0301\u0316".repeat(50_000)}b`))).toEqual([0x08, 0x62]);
});

it("never gives more glyphs than there were bytes", () => {
  const bytes = fc.uint8Array({ min: 1, maxLength: 30 }).map((array) => String.fromCharCode(...array));
  fc.assert(
    fc.property(bytes, (text) => toGlyphs(text).length <= text.length),
    { seed: 1, numRuns: 500 },
  );
});
