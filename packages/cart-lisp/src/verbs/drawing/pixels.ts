import {
  ALIGNS,
  drawBitmap,
  drawGauge,
  drawLink,
  drawPanel,
  drawText,
  LINK_STYLES,
  MAX_WEIGHT,
  MIRROR_X,
  MIRROR_Y,
  type Pen,
  spriteFrame,
  textWidth,
} from "@amberdeck/runtime/display";
import { flag, glyphText, mapParam, mapped, scaleParam, shownText, spriteParam } from "../art/params.ts";
import { MOTH } from "../art/sprites.ts";
import type { CartContext } from "../context.ts";
import { p, verb } from "../declare/index.ts";
import { CAVE } from "../maps/form.ts";

const FLIPS = { x: MIRROR_X, y: MIRROR_Y, xy: MIRROR_X | MIRROR_Y };

const look = {
  scale: p.optional(scaleParam, 1),
  align: p.optional(p.choice("align", ALIGNS), "top-left"),
  invert: p.optional(flag("invert"), false),
  fade: p.optional(p.number("fade"), 0),
};

function penOf({ deck }: CartContext): Pen {
  return deck.screen.display.composer.pen;
}

export const PIXEL_VERBS = [
  verb({
    name: "draw-sprite",
    params: [spriteParam(), p.point()],
    options: {
      frame: p.optional(p.number("frame"), 0),
      flip: p.optional(
        mapped(p.choice("flip", ["x", "y", "xy"]), (flip) => FLIPS[flip]),
        0,
      ),
      ...look,
    },
    where: "drawing",
    doc: "Draws a sprite in the content area, which is 1024 by 584 pixels. `frame` is floored and wraps both ways. `align` names the point of the scaled picture that lands on (x, y). `invert` swaps lit and black inside the mask, and `fade`, from 0 to 1, leaves pixels out by the dither.",
    example: { code: `${MOTH}\n(draw-sprite 'moth 512 292 'frame (/ (ticks) 4) 'scale 4 'align 'center)` },
    run(cx, sprite, { x, y }, style) {
      drawBitmap(penOf(cx), spriteFrame(sprite, style.frame), x, y, style);
    },
  }),
  verb({
    name: "draw-text",
    params: [glyphText("value"), p.point()],
    options: look,
    where: "drawing",
    doc: "Draws any value as `princ` would write it, in glyphs of 8 by 8 pixels times `scale`. Only the lit pixels are drawn, unless `invert` makes it black on lit. `\\n` starts a new line, and each line is aligned on its own.",
    example: { code: `(draw-text (format "SCORE %d" 120) 512 40 'scale 3 'align 'top)` },
    run(cx, text, { x, y }, style) {
      drawText(penOf(cx), text, Math.floor(x), Math.floor(y), style);
    },
  }),
  verb({
    name: "draw-map",
    params: [mapParam, p.point()],
    where: "drawing",
    doc: "Draws a map with its top left at (x, y). Only the tiles in sight cost anything.",
    example: { code: `${CAVE}\n(draw-map 'cave 64 64)` },
    run(cx, map, { x, y }) {
      map.draw(penOf(cx), Math.floor(x), Math.floor(y));
    },
  }),
  verb({
    name: "draw-link",
    params: [p.point("x1", "y1"), p.point("x2", "y2")],
    options: {
      style: p.optional(p.choice("style", LINK_STYLES), "solid"),
      weight: p.optional(p.integer("weight", 1, MAX_WEIGHT), 1),
      phase: p.optional(p.number("phase"), 0),
    },
    where: "drawing",
    doc: "Draws a line, with both ends included, `weight` pixels thick. `phase` moves its dashes or dots that many pixels towards the second end.",
    example: { code: "(draw-link 100 300 400 120 'style 'dashed 'weight 2 'phase (ticks))" },
    run(cx, from, to, link) {
      drawLink(penOf(cx), from, to, link);
    },
  }),
  verb({
    name: "draw-gauge",
    params: [p.point(), p.point("w", "h"), p.number("fraction")],
    where: "drawing",
    doc: "Draws a bar that fills from the left; the fraction is clamped to 0 to 1. It has a border unless a side is under 6 pixels.",
    example: { code: "(draw-gauge 312 280 400 24 0.6)" },
    run(cx, { x, y }, size, fraction) {
      drawGauge(penOf(cx), x, y, size.x, size.y, fraction);
    },
  }),
  verb({
    name: "draw-panel",
    params: [p.point(), p.point("w", "h"), p.optional(shownText("title"), null)],
    where: "drawing",
    doc: "Draws a box, black inside a border of 2 pixels. A title goes in a lit bar over its top 26 pixels, at scale 2.",
    example: { code: '(draw-panel 312 192 400 200 "VAULT")' },
    run(cx, { x, y }, size, title) {
      drawPanel(penOf(cx), x, y, size.x, size.y, title);
    },
  }),
  verb({
    name: "text-width",
    params: [glyphText("value"), p.optional(scaleParam, 1)],
    where: "anywhere",
    doc: "Gives the width in pixels of the longest line that `draw-text` would draw.",
    example: { code: '(text-width "café" 2)', gives: "64" },
    run: (_, text, scale) => textWidth(text, scale),
  }),
];
