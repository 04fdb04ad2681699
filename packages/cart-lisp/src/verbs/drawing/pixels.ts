import { drawGauge, drawLink, drawPanel, LINK_STYLES, MAX_WEIGHT } from "@amberdeck/runtime/display";
import { shownText } from "../art/params.ts";
import { p, verb } from "../declare/index.ts";
import { drawSprite } from "./draw-sprite.ts";
import { INKING, penOf } from "./options.ts";

export const PIXEL_VERBS = [
  drawSprite,
  verb({
    name: "draw-link",
    params: [p.point("x1", "y1"), p.point("x2", "y2")],
    options: {
      style: p.optional(p.choice("style", LINK_STYLES), "solid"),
      weight: p.optional(p.integer("weight", 1, MAX_WEIGHT), 1),
      phase: p.optional(p.number("phase"), 0),
      ...INKING,
    },
    where: "drawing",
    doc: "Draws a line, with both ends included, `weight` pixels thick. `phase` moves its dashes or dots that many pixels towards the second end. `ink`, `shade` and `fade` are as for `draw-sprite`.",
    example: { code: "(draw-link 20 90 260 20 'style 'dashed 'weight 2 'phase (ticks))" },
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
    example: { code: '(draw-panel 362 240 300 100 "VAULT")' },
    run(cx, { x, y }, size, title) {
      drawPanel(penOf(cx), x, y, size.x, size.y, title);
    },
  }),
];
