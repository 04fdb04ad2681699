import {
  type Font,
  MAX_SCALE,
  mapsToItself,
  type Sprite,
  type SpriteFrame,
  toFontGlyphs,
  toGlyphs,
} from "@amberdeck/runtime/display";
import { DeckFault } from "@amberdeck/runtime/fault";
import type { ByteString } from "@amberdeck/runtime/text";
import { Handle, Pair } from "../../language/index.ts";
import type { CartContext } from "../context.ts";
import { type Param, p, param } from "../declare/index.ts";

const LONGEST_TEXT = 1024 * 1024;

/** A parameter whose argument is worked on after it has been checked. */
export function mapped<T, U>(inner: Param<T>, change: (value: T, cx: CartContext) => U): Param<U> {
  return { signature: inner.signature, read: (args, cx) => change(inner.read(args, cx), cx) };
}

export function floored(name: string, low?: number, high?: number): Param<number> {
  return mapped(p.number(name, low, high), Math.floor);
}

/** Anything but nil is true. */
export function flag(name: string): Param<boolean> {
  const { signature, read } = mapped(p.any(name), (value) => value !== null);
  return { signature: { ...signature, isFlag: true }, read };
}

/** Charges for mapping a text to glyphs, and says whether it is its own glyph string. */
export function chargeMapping({ machine }: CartContext, name: string, text: ByteString): boolean {
  if (text.length > LONGEST_TEXT) throw new DeckFault(`${name} must be at most 1 MB, got ${text.length} bytes`);
  const plain = mapsToItself(text);
  machine.charge(plain ? text.length >> 2 : 2 * text.length);
  return plain;
}

/** A text as a glyph string of a font, charged for. Null is the deck's own font. */
export function glyphsOf(cx: CartContext, name: string, text: ByteString, font: Font | null): string {
  if (chargeMapping(cx, name, text)) return text;
  return font === null ? toGlyphs(text) : toFontGlyphs(font, text);
}

/** Any value, as text that the display will map. */
export function shownText(name: string): Param<ByteString> {
  return mapped(p.text(name), (text, cx) => {
    chargeMapping(cx, name, text);
    return text;
  });
}

/** Any value, as a glyph string. */
export function glyphText(name: string): Param<string> {
  return {
    signature: p.text(name).signature,
    read: (args, cx) => glyphsOf(cx, name, cx.machine.display(args.next(name)), null),
  };
}

/** A sprite's name, or what `make-sprite` gave. */
export function spriteParam(name = "sprite"): Param<Sprite<SpriteFrame>> {
  const { signature, read } = p.named(name, "sprite", ({ cart }, sprite) => cart.defs.sprite.get(sprite));
  return {
    signature,
    read(args, cx) {
      const value = args.hasMore ? args.values[args.at] : null;
      if (!(value instanceof Handle && value.kind === "sprite")) return read(args, cx);
      args.at++;
      return value.target as Sprite<SpriteFrame>;
    },
  };
}

export const scaleParam = p.integer("scale", 1, MAX_SCALE);

const row = param({ name: "row", type: "any" }, "a string or a list of strings", (value, { machine }) => {
  const rows = value instanceof Pair ? machine.items(value) : [value];
  return rows.every((each) => typeof each === "string") ? rows : undefined;
});

/** The rows of a frame or a map. A list of strings counts as that many rows, so that rows can be computed. */
export const rowsParam: Param<ByteString[]> = mapped(p.rest(row), (rows) => rows.flat());
