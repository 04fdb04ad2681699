import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bitAt, compileBitmap, masksOverlap } from "./bitmap.ts";
import { blit } from "./blit.ts";
import { drawFrame } from "./draw-frame.ts";
import { GLYPHS } from "./font.ts";
import { Framebuffer } from "./framebuffer.ts";
import { Pen } from "./pen.ts";
import { pictureOf } from "./pictures.ts";
import { PLAIN } from "./style.ts";
import { sameBytes } from "./testing/look.ts";
import { naiveBlit } from "./testing/naive-blit.ts";
import { drawText } from "./text.ts";

const BACKGROUND = Uint16Array.from({ length: 1024 * 600 }, (_, i) => (Math.imul(i, i + 7) % 7 < 3 ? 0xe504 : 0));

function setUp() {
  const frame = new Framebuffer();
  frame.pixels.set(BACKGROUND);
  return { frame, pen: new Pen(frame, 8, 592), expected: BACKGROUND.slice() };
}

const picture = fc
  .tuple(
    fc.integer({ min: 1, max: 70 }),
    fc.integer({ min: 1, max: 9 }),
    fc.array(fc.nat(2), { minLength: 1, maxLength: 41 }),
  )
  .map(([w, h, values]) => pictureOf(w, h, (x, y) => values[(x + y * w) % values.length]));
const near = (edge) =>
  fc.oneof(fc.integer({ min: -80, max: 40 }), fc.nat(edge), fc.integer({ min: edge - 80, max: edge + 4 }));
const fade = fc.oneof(fc.constant(0), fc.nat(16));

describe("the blit", () => {
  it("paints what a naive blit paints, whatever the place, flip, scale, inversion and fade", () => {
    const { frame, pen, expected } = setUp();
    const scale = fc.oneof(fc.constant(1), fc.integer({ min: 1, max: 16 }));
    const call = fc.tuple(near(1024), near(584), fc.nat(3), scale, fc.boolean(), fade);
    fc.assert(
      fc.property(picture, fc.array(call, { minLength: 1, maxLength: 6 }), (art, calls) => {
        frame.pixels.set(BACKGROUND);
        expected.set(BACKGROUND);
        const bitmap = compileBitmap(art);
        for (const [x, y, flip, scale, invert, fade] of calls) {
          pen.fade = fade;
          blit(pen, bitmap, x, y, flip, scale, invert);
          naiveBlit(expected, art, x, y, flip, scale, invert, fade);
        }
        return sameBytes(frame.pixels, expected);
      }),
      { seed: 1, numRuns: 600 },
    );
  });

  it("matches the naive blit flipped and half off each edge, at widths 1 to 17", () => {
    const { frame, pen, expected } = setUp();
    for (let width = 1; width <= 17; width++) {
      const art = pictureOf(width, 6, (x, y) => (x * x + y * 5 + width) % 3);
      const bitmap = compileBitmap(art);
      for (const flip of [0, 1, 2, 3]) {
        const along = 30 * width + 7 * flip;
        const places = [
          [-0.5, -0.5],
          [-width / 2, along],
          [1024 - width / 2, along],
          [along, -3],
          [along, 581],
        ];
        for (const [x, y] of places) {
          drawFrame(pen, bitmap, Math.floor(x), Math.floor(y), { ...PLAIN, flip });
          naiveBlit(expected, art, Math.floor(x), Math.floor(y), flip);
        }
        expect(sameBytes(frame.pixels, expected), `width ${width}, flip ${flip}`).toBe(true);
      }
    }
  });

  it("paints the same once its cache is spent, and caches no more", () => {
    const { frame, pen, expected } = setUp();
    const art = pictureOf(16, 16, (x, y) => (x ^ y) % 3);
    const bitmap = compileBitmap(art);
    frame.stampBytesLeft = 0;
    blit(pen, bitmap, 33, 41, 1, 2, false);
    naiveBlit(expected, art, 33, 41, 1, 2);
    expect(sameBytes(frame.pixels, expected)).toBe(true);
    expect(bitmap.stamps).toEqual([]);
  });

  it("draws nothing at a coordinate that would wrap into the screen as a 32-bit integer", () => {
    const { frame, pen } = setUp();
    const bitmap = compileBitmap(pictureOf(8, 8, () => 2));
    for (const far of [2 ** 32, -(2 ** 32), 3e38]) {
      blit(pen, bitmap, far, 0, 0, 1, false);
      blit(pen, bitmap, 0, far, 0, 1, false);
    }
    expect(sameBytes(frame.pixels, BACKGROUND)).toBe(true);
    expect(pen.takeWork()).toBe(0);
  });
});

it("fills a rectangle as a naive blit of a solid picture would", () => {
  const { frame, pen, expected } = setUp();
  fc.assert(
    fc.property(near(1024), near(584), fc.nat(400), fc.nat(12), fc.boolean(), fade, (x, y, w, h, lit, fade) => {
      pen.fade = fade;
      pen.fill(x, y, w, h, lit);
      naiveBlit(
        expected,
        pictureOf(w, h, () => 2),
        x,
        y,
        0,
        1,
        !lit,
        fade,
      );
      return sameBytes(frame.pixels, expected);
    }),
    { seed: 2, numRuns: 300 },
  );
});

it("finds that two masks overlap exactly when they share a pixel", () => {
  fc.assert(
    fc.property(
      picture,
      picture,
      fc.integer({ min: -72, max: 72 }),
      fc.integer({ min: -9, max: 9 }),
      (a, b, dx, dy) => {
        const shared = a.pixels.some((pixel, i) => {
          const [x, y] = [(i % a.width) - dx, Math.floor(i / a.width) - dy];
          return pixel > 0 && x >= 0 && x < b.width && y >= 0 && y < b.height && b.pixels[y * b.width + x] > 0;
        });
        return masksOverlap(compileBitmap(a), compileBitmap(b), dx, dy) === shared;
      },
    ),
    { seed: 3, numRuns: 500 },
  );
});

it("draws text as a naive blit of each glyph would, whole or cut by an edge", () => {
  const { frame, pen, expected } = setUp();
  const text = fc.string({ minLength: 1 });
  fc.assert(
    fc.property(
      text,
      near(1024),
      near(584),
      fc.integer({ min: 1, max: 5 }),
      fc.boolean(),
      fade,
      (text, x, y, scale, invert, fade) => {
        drawText(pen, text, x, y, { ...PLAIN, scale, invert, fade: fade / 16 });
        for (const [i, character] of [...text].entries()) {
          const { ink } = GLYPHS[character.charCodeAt(0)];
          const glyph = pictureOf(8, 8, (col, row) => (bitAt(ink, 1, col, row) ? 2 : Number(invert)));
          naiveBlit(expected, glyph, x + 8 * i * scale, y, 0, scale, invert, fade);
        }
        return sameBytes(frame.pixels, expected);
      },
    ),
    { seed: 4, numRuns: 300 },
  );
});
