import fc from "fast-check";
import { expect, it } from "vitest";
import { bitAt } from "./bitmap.ts";
import { makeCells, paintCells, storeRun } from "./cells.ts";
import { toGlyphs } from "./code-page.ts";
import { dimContent } from "./composer.ts";
import { GLYPHS } from "./font.ts";
import { Framebuffer } from "./framebuffer.ts";
import { crossAt } from "./line.ts";
import { drawLink, LINK_STYLES } from "./link.ts";
import { Pen } from "./pen.ts";
import { pictureOf } from "./pictures.ts";
import { PLAIN } from "./style.ts";
import { sameBytes } from "./testing/look.ts";
import { naiveBlit } from "./testing/naive-blit.ts";
import { paintRemains } from "./transition.ts";

const frame = new Framebuffer();
const expected = new Uint16Array(frame.pixels.length);
const between = (min, max) => fc.integer({ min, max });
const solid = (width, height) => pictureOf(width, height, () => 2);
const noise = (salt) => pictureOf(1024, 584, (x, y) => 1 + ((((x * x + salt) ^ (y * salt)) >> 2) & 1));

function blank() {
  frame.pixels.fill(0);
  frame.touched = true;
  expected.fill(0);
  return new Pen(frame, 8, 592);
}

it("paints kept cells as a naive blit of each glyph would, where big ones are cut or written over", () => {
  const run = fc.record({
    col: fc.oneof(between(-20, 20), between(110, 130)),
    row: fc.oneof(between(1, 12), between(66, 73)),
    glyphs: fc.string({ unit: fc.nat(255).map((code) => String.fromCharCode(code)), maxLength: 5 }),
    fg: fc.boolean(),
    bg: fc.boolean(),
    scale: between(1, 16),
  });
  fc.assert(
    fc.property(fc.array(run, { maxLength: 6 }), (runs) => {
      blank();
      const cells = makeCells();
      for (const each of runs) {
        storeRun(cells, each);
        const { col, row, glyphs, fg, bg, scale } = each;
        for (let i = 0; i < glyphs.length; i++) {
          const { ink } = GLYPHS[glyphs.charCodeAt(i)];
          const glyph = pictureOf(8, 8, (x, y) => ((bitAt(ink, 1, x, y) ? fg : bg) ? 2 : 1));
          naiveBlit(expected, glyph, 8 * (col + i * scale), 8 * (row - 1), 0, scale);
        }
      }
      paintCells(frame, cells);
      return sameBytes(frame.pixels, expected);
    }),
    { seed: 1, numRuns: 100 },
  );
});

it("draws a link as a naive blit of each of its points would, under any camera and fade", () => {
  const point = fc.tuple(between(-200, 1200), between(-200, 800));
  const phase = fc.oneof(between(-50, 50), fc.constantFrom(0.5, 3e12, -3e12));
  const look = fc.tuple(fc.constantFrom(...LINK_STYLES), between(1, 9), phase, fc.oneof(fc.constant(0), fc.nat(16)));
  fc.assert(
    fc.property(point, point, between(-90, 90), look, ([x1, y1], [x2, y2], camera, [style, weight, phase, fade]) => {
      const pen = Object.assign(blank(), { fade, originX: -camera, originY: 8 - camera });
      drawLink(pen, { x: x1, y: y1 }, { x: x2, y: y2 }, { ...PLAIN, style, weight, phase });
      const steep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
      const [a1, b1, a2, b2] = steep ? [y1, x1, y2, x2] : [x1, y1, x2, y2];
      const stretch = Math.sqrt(1 + ((b2 - b1) / (a2 - a1) || 0) ** 2);
      const across = Math.round(weight * stretch);
      const [on, period] = {
        solid: [1, 1],
        dashed: [3 * weight + 3, 5 * weight + 5],
        dotted: [weight, 2 * weight + 2],
      }[style];
      const run = steep ? solid(across, 1) : solid(1, across);
      for (let a = Math.min(a1, a2); a <= Math.max(a1, a2); a++) {
        if (((Math.floor(Math.abs(a - a1) * stretch - phase) % period) + period) % period >= on) continue;
        const b = crossAt(a1, b1, a2, b2, a) - (across >> 1);
        naiveBlit(expected, run, (steep ? b : a) - camera, (steep ? a : b) - camera, 0, 1, false, fade);
      }
      return sameBytes(frame.pixels, expected);
    }),
    { seed: 2, numRuns: 400 },
  );
});

it("dims the scene as a naive blit with that fade would paint it", () => {
  const picture = pictureOf(1024, 8, (x, y) => 1 + Number((x + y) % 5 > 0));
  for (let fade = 0; fade <= 16; fade++) {
    blank();
    naiveBlit(frame.pixels, picture, 0, 576);
    dimContent(frame, fade);
    naiveBlit(expected, picture, 0, 576, 0, 1, false, fade);
    expect(sameBytes(frame.pixels, expected), `fade ${fade}`).toBe(true);
  }
});

it("mixes a transition as a naive blit of the old picture, faded, over the new", () => {
  const pictures = [noise(3), noise(7)];
  const [old, shown] = pictures.map((picture) => {
    blank();
    naiveBlit(frame.pixels, picture, 0, 0);
    return frame.packed();
  });
  expected.set(frame.pixels);
  paintRemains(frame, shown, old, 1);
  naiveBlit(expected, pictures[0], 0, 0, 0, 1, false, 6);
  expect(sameBytes(frame.pixels, expected)).toBe(true);
});

it("maps a text to the same glyphs whether or not it is remembered", () => {
  for (const i of [...Array(1200).keys(), 1199, 0]) expect(toGlyphs(`${i}\xe2\x94\x80`)).toBe(`${i}\u0180`);
});
