import {
  drawText,
  type Font,
  splitAtGlyphs,
  textHeight,
  textWidth,
  wrapBytes,
  wrapGlyphs,
} from "@amberdeck/runtime/display";
import { DeckFault } from "@amberdeck/runtime/fault";
import { ascii, type ByteString, byteString } from "@amberdeck/runtime/text";
import { Sym, type Value } from "../../language/index.ts";
import { deffont, fontParam } from "../art/fonts.ts";
import { chargeMapping, flag, floored, glyphsOf, mapped, scaleParam } from "../art/params.ts";
import type { CartContext } from "../context.ts";
import { type Param, p, type Verb, verb } from "../declare/index.ts";
import { penOf, STYLE } from "./options.ts";
import { withShortcut } from "./shortcut.ts";

/** Each line that is made takes about this many steps, and a text may have one for each byte. */
const WRAP_STEPS_A_BYTE = 4;
const SPLIT_STEPS_A_BYTE = 6;
const LONGEST_USUAL = 4096;
const WIDEST_PADDING = 65_536;

/** All the digits of a whole number. `princ` gives an exponent from ten million on, and a sign to a negative zero. */
function digitsOf(whole: number): ByteString {
  return String(Number.isSafeInteger(whole) ? whole : BigInt(whole)) as ByteString;
}

/** Any value as `princ` would write it, but for a whole number. */
function textOf({ machine }: CartContext, value: Value): ByteString {
  if (typeof value === "string") return value;
  return typeof value === "number" && Number.isInteger(value) ? digitsOf(value) : machine.display(value);
}

const textParam: Param<ByteString> = mapped(p.any("value"), (value, cx) => textOf(cx, value));

const LAYOUT = {
  scale: p.optional(scaleParam, 1),
  width: p.optional(p.number("width"), null),
  font: p.optional(fontParam, null),
};

/** The glyph string that is drawn for a text: in the font's codes, and wrapped if there is a width. */
function laidOut(cx: CartContext, text: ByteString, font: Font | null, width: number | null, scale: number): string {
  const glyphs = glyphsOf(cx, "value", text, font);
  if (width === null) return glyphs;
  cx.machine.charge(WRAP_STEPS_A_BYTE * glyphs.length);
  return wrapGlyphs(glyphs, width / scale, font);
}

const optionalScale = p.optional(scaleParam, null);

/** A scale that comes straight after the text, where an option's name may stand instead. */
const leadingScale: Param<number | null> = {
  signature: optionalScale.signature,
  read: (args, cx) => (args.hasMore && args.values[args.at] instanceof Sym ? null : optionalScale.read(args, cx)),
};

function measure(side: "width" | "height", doc: string, example: Verb["example"]): Verb {
  const sizeOf = side === "width" ? textWidth : textHeight;
  return verb({
    name: `text-${side}`,
    params: [textParam, leadingScale],
    options: LAYOUT,
    where: "anywhere",
    doc,
    example,
    run(cx, text, given, { scale, width, font }) {
      return (given ?? scale) * sizeOf(laidOut(cx, text, font, width, given ?? scale), font);
    },
  });
}

function glyphCount(cx: CartContext, name: string, text: ByteString): number {
  if (chargeMapping(cx, name, text)) return text.length;
  cx.machine.charge(SPLIT_STEPS_A_BYTE * text.length);
  return splitAtGlyphs(text).length;
}

function padder(side: "left" | "right", example: Verb["example"]): Verb {
  return verb({
    name: `pad-text-${side}`,
    params: [textParam, floored("columns", undefined, WIDEST_PADDING), p.optional(p.text("glyph"), ascii(" "))],
    where: "anywhere",
    doc: `Gives the text with spaces, or with another glyph, added on the ${side} until it is \`columns\` glyphs long. \`pad-${side}\` counts bytes instead, of which \`é\` or \`♥\` has several.`,
    example,
    run(cx, text, columns, glyph) {
      if (glyphCount(cx, "glyph", glyph) !== 1) throw new DeckFault("the glyph to pad with must be one character");
      const count = Math.max(0, columns - glyphCount(cx, "value", text));
      cx.machine.allocate(text.length + count * glyph.length);
      cx.machine.charge((count * glyph.length) >> 4);
      const padding = glyph.repeat(count) as ByteString;
      return side === "left" ? byteString`${padding}${text}` : byteString`${text}${padding}`;
    },
  });
}

const declaredDrawText = verb({
  name: "draw-text",
  params: [textParam, p.point()],
  options: { ...LAYOUT, outline: p.optional(flag("outline"), false), ...STYLE },
  where: "drawing",
  doc: "Draws any value as `princ` would write it, but a whole number with all its digits. A glyph is 8 by 8 pixels times `scale`, unless `font` names a font of the cart's. `\\n` starts a new line, `width` wraps lines to that many pixels, and each line is aligned on its own. Only the lit pixels are drawn, unless `invert` makes the text black on lit. `outline` puts a black rim around the glyphs, or a lit one if `ink` is black. `ink`, `shade` and `fade` are as for `draw-sprite`.",
  example: {
    code: `(draw-text (format "SCORE %d" 120) 512 40 'scale 3 'align 'top)\n(draw-text "The door is locked from within." 512 80 'scale 2 'align 'top 'width 300)`,
  },
  run(cx, text, { x, y }, style) {
    const glyphs = laidOut(cx, text, style.font, style.width, style.scale);
    drawText(penOf(cx), glyphs, Math.floor(x), Math.floor(y), style);
  },
});

export const TEXT_VERBS = [
  withShortcut(declaredDrawText, "text", (cx, pen, value, call) => {
    const isUsual = typeof value === "string" ? value.length <= LONGEST_USUAL : typeof value === "number";
    if (isUsual) drawText(pen, glyphsOf(cx, "value", textOf(cx, value), null), call.x, call.y, call);
    return isUsual;
  }),
  measure("width", "Gives the width in pixels of the longest line that `draw-text` would draw with these options.", {
    code: '(text-width "café" 2)',
    gives: "64",
  }),
  measure("height", "Gives the height in pixels of all the lines that `draw-text` would draw with these options.", {
    code: "(text-height \"two short lines\" 'scale 2 'width 160)",
    gives: "32",
  }),
  deffont,
  verb({
    name: "wrap-text",
    params: [textParam, floored("columns", 1)],
    where: "anywhere",
    doc: "Gives a text as a list of lines, each of at most `columns` glyphs. It breaks at each `\\n`, and at spaces, which it drops there. A word that is longer than a line is cut.",
    example: { code: '(wrap-text "crème brûlée for two" 12)', gives: '("crème brûlée" "for two")' },
    run(cx, text, columns) {
      const { machine } = cx;
      const isPlain = chargeMapping(cx, "value", text);
      machine.charge((WRAP_STEPS_A_BYTE + (isPlain ? 0 : SPLIT_STEPS_A_BYTE)) * text.length);
      machine.allocate(text.length);
      return machine.list(wrapBytes(text, columns));
    },
  }),
  verb({
    name: "text-length",
    params: [textParam],
    where: "anywhere",
    doc: "Gives the number of glyphs in a text. `string-length` counts its bytes.",
    example: { code: '(text-length "café")', gives: "4" },
    run: (cx, text) => glyphCount(cx, "value", text),
  }),
  padder("left", { code: '(pad-text-left "♥♥" 5 "○")', gives: '"○○○♥♥"' }),
  padder("right", { code: '(pad-text-right "café" 6)', gives: '"café  "' }),
  verb({
    name: "whole->string",
    params: [p.number("n")],
    where: "anywhere",
    steps: 4,
    doc: "Rounds a number to the nearest whole one, and gives all its digits, with no exponent and never as `-0`. Numbers are 32-bit floats, so past 16,777,216 not every whole number exists.",
    example: { code: "(list (whole->string 12500000) (whole->string -0.2))", gives: '("12500000" "0")' },
    run({ machine }, n) {
      const digits = digitsOf(Math.sign(n) * Math.round(Math.abs(n)));
      machine.allocate(digits.length);
      return digits;
    },
  }),
];
