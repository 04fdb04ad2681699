import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { compileBitmap } from "./bitmap.ts";
import { Composer } from "./composer.ts";
import { drawFrame } from "./draw-frame.ts";
import { GLYPHS } from "./font.ts";
import { Framebuffer } from "./framebuffer.ts";
import { drawLink, LINK_STYLES } from "./link.ts";
import { Pen } from "./pen.ts";
import { bitmapPicture, pictureOf, rowsPicture } from "./pictures.ts";
import { outlineShape, polygonShape, ringShape } from "./shape.ts";
import { shapeBitmap } from "./shape-blit.ts";
import { compileFont } from "./sheet-font.ts";
import { ALIGNS, INKS, PLAIN } from "./style.ts";
import { litCount, look, sameBytes } from "./testing/look.ts";
import { CONTENT, naivePlot, naiveShape, naiveSprite } from "./testing/naive-draw.ts";
import { drawText } from "./text.ts";

/** It covers the chrome too, so each comparison also shows that the chrome was left alone. */
const BACKGROUND = Uint16Array.from({ length: 1024 * 600 }, (_, i) => (Math.imul(i, i + 7) % 7 < 3 ? 0xe504 : 0));
const frame = new Framebuffer();
const composer = new Composer(frame);
const { pen } = composer;
const expected = BACKGROUND.slice();

const between = (min, max) => fc.integer({ min, max });
const sometimes = (usual, other) => fc.oneof(fc.constant(usual), other);
const near = (edge) => fc.oneof(between(-30, 40), fc.nat(edge), between(edge - 40, edge + 30));
const level = fc.nat(16).map((n) => n / 16);
const inking = { ink: fc.constantFrom(...INKS), shade: sometimes(1, level), fade: sometimes(0, level) };
const style = fc.record({
  ...inking,
  scale: fc.oneof(
    between(1, 3),
    between(0, 300).map((n) => Math.fround(n / 97)),
  ),
  size: sometimes(null, fc.record({ x: between(0, 70), y: between(0, 70) })),
  angle: fc.oneof(
    fc.constant(0),
    between(-4, 8).map((n) => Math.fround((n * Math.PI) / 2)),
    between(-700, 700).map((n) => n / 101),
  ),
  align: fc.constantFrom(...ALIGNS),
  flip: fc.nat(3),
  invert: fc.boolean(),
});
const part = sometimes(
  null,
  fc.record({ x: between(-3, 20), y: between(-3, 9), width: between(1, 40), height: between(1, 12) }),
);
/** An anchor on the screen, a camera, and a clip that is placed from the anchor. */
const view = fc.record({
  x: near(1024),
  y: near(584),
  camera: fc.tuple(between(-2000, 2000), between(-2000, 2000)),
  clip: sometimes(null, fc.tuple(between(-50, 10), between(-50, 10), between(-2, 90), between(-2, 90))),
});

/** `draw` gets the anchor as a cart under the camera would give it, and `naive` as it is on the screen. */
function agree({ x, y, camera: [cameraX, cameraY], clip }, draw, naive) {
  frame.pixels.set(BACKGROUND);
  expected.set(BACKGROUND);
  const [left, top, width, height] = clip ?? [-1e9, -1e9, 2e9, 2e9];
  const [worldX, worldY] = [x + cameraX, y + cameraY];
  pen.shifted(cameraX, cameraY, () =>
    composer.clipped(worldX + left, worldY + top, width, height, () => draw(worldX, worldY)),
  );
  naive(x, y, { x: x + left, y: y + top, width, height });
  return sameBytes(frame.pixels, expected);
}

function blank() {
  frame.pixels.fill(0);
  return pen;
}

describe("clipped, flipped and under a camera, it paints what a naive version does", () => {
  it("for a picture at any size and angle, in part, and in any ink, shade and fade", () => {
    const picture = fc
      .tuple(between(1, 40), between(1, 12), fc.array(fc.nat(2), { minLength: 1, maxLength: 41 }))
      .map(([w, h, values]) => pictureOf(w, h, (x, y) => values[(x + y * w) % values.length]));
    fc.assert(
      fc.property(picture, style, part, view, (art, style, part, view) =>
        agree(
          view,
          (x, y) => drawFrame(pen, compileBitmap(art), x, y, style, part),
          (x, y, clip) => naiveSprite(expected, art, x, y, style, part, clip),
        ),
      ),
      { seed: 1, numRuns: 1000 },
    );
  });

  it("for discs, rings, boxes, outlines and polygons", () => {
    const thickness = sometimes(Number.POSITIVE_INFINITY, between(1, 4));
    const corner = fc.tuple(between(-200, 500), between(-200, 500)).map((both) => both.map((n) => Math.fround(n / 13)));
    const shape = fc.oneof(
      fc.tuple(fc.nat(15), thickness).map(([r, thick]) => ringShape(r, thick)),
      fc.tuple(between(1, 30), between(1, 30), thickness).map(([w, h, thick]) => outlineShape(w, h, thick)),
      fc.array(corner, { minLength: 3, maxLength: 7 }).map((corners) => polygonShape(corners.flat())),
    );
    fc.assert(
      fc.property(shape, style, part, view, (shape, style, part, view) => {
        const bitmap = shapeBitmap(shape);
        const isUpright = Math.cos(style.angle) > 1 - 1e-9;
        const isEnlarged = shape.kind !== "polygon" && isUpright && !style.size && Number.isInteger(style.scale);
        return agree(
          view,
          (x, y) => drawFrame(pen, bitmap, x, y, style, part),
          (x, y, clip) =>
            isEnlarged
              ? naiveSprite(expected, bitmapPicture(bitmap), x, y, style, part, clip)
              : naiveShape(expected, shape, x, y, style, part, clip),
        );
      }),
      { seed: 2, numRuns: 500 },
    );
  });

  it("for text in any ink, with an outline, and in a cart's font", () => {
    const sheet = [["#.#", "###", "#.#"], ["#", "#"], ["#..#.##"]].map(rowsPicture);
    const font = compileFont(sheet.map(compileBitmap), ["H", "I", "-"], { isFixed: false, spacing: 2 });
    const textStyle = fc.record({
      ...inking,
      scale: between(1, 4),
      outline: fc.boolean(),
      font: sometimes(null, fc.constant(font)),
    });
    const text = fc.string({ unit: fc.constantFrom("H", "I", "-"), minLength: 1 });
    fc.assert(
      fc.property(text, textStyle, view, (text, look, view) => {
        const lit = new Set<string>();
        let left = 0;
        for (const each of text) {
          const glyph = look.font ? sheet["HI-".indexOf(each)] : bitmapPicture(GLYPHS[each.charCodeAt(0)]);
          for (const [i, pixel] of glyph.pixels.entries()) {
            if (pixel) lit.add(`${left + (i % glyph.width)} ${Math.floor(i / glyph.width)}`);
          }
          left += glyph.width + (look.font ? 2 : 0);
        }
        const touches = (x, y) => [-1, 0, 1].some((dx) => [-1, 0, 1].some((dy) => lit.has(`${x + dx} ${y + dy}`)));
        const rim = { ink: "lit", shade: 1, fade: look.fade } as const;
        const naive = (x, y, clip) => {
          for (let v = -look.scale; v < 9 * look.scale; v++) {
            for (let u = -look.scale; u < (left + 1) * look.scale; u++) {
              const [col, row] = [Math.floor(u / look.scale), Math.floor(v / look.scale)];
              if (lit.has(`${col} ${row}`)) naivePlot(expected, x + u, y + v, true, look, clip);
              else if (look.outline && touches(col, row))
                naivePlot(expected, x + u, y + v, look.ink === "black", rim, clip);
            }
          }
        };
        return agree(view, (x, y) => drawText(pen, text, x, y, { ...PLAIN, ...look }), naive);
      }),
      { seed: 3, numRuns: 120 },
    );
  });

  it("for a link in any ink, on the pixels that a plain one lights", () => {
    const plain = new Pen(new Framebuffer(), 8, 592);
    const link = fc.record({
      ...inking,
      style: fc.constantFrom(...LINK_STYLES),
      weight: between(1, 5),
      phase: fc.nat(9),
    });
    fc.assert(
      fc.property(between(-60, 60), between(-60, 60), link, view, (dx, dy, link, view) => {
        const draw = (pen, x, y, look) => drawLink(pen, { x, y }, { x: x + dx, y: y + dy }, look);
        const naive = (x, y, clip) => {
          plain.frame.pixels.fill(0);
          draw(plain, x, y, { ...link, ...PLAIN });
          for (let v = y - 70; v < y + 70; v++) {
            for (let u = x - 70; u < x + 70; u++) {
              if (plain.frame.pixels[(v + 8) * 1024 + u]) naivePlot(expected, u, v, true, link, clip);
            }
          }
        };
        return agree(view, (x, y) => draw(pen, x, y, link), naive);
      }),
      { seed: 4, numRuns: 200 },
    );
  });
});

it("leaves no gap and no overlap between polygons that share edges, at any scale and angle", () => {
  const jitter = fc.array(between(-36, 36), { minLength: 50, maxLength: 50 });
  const unit = fc.constantFrom(1, 2, 7);
  fc.assert(
    fc.property(jitter, unit, style, (moves, unit, { scale, angle }) => {
      // Whole and half coordinates put many pixels' centres exactly on an edge.
      const moved = (n, i) => Math.fround(20 * n - 30 + Math.round((moves[i] * unit) / 9) / unit);
      const at = (col, row) => [moved(col, 10 * row + 2 * col), moved(row, 10 * row + 2 * col + 1)];
      const draw = (corners, ink) =>
        drawFrame(pen, polygonShape(corners.flat()), 500, 300, { ...PLAIN, scale, angle, ink });
      const steps = [0, 1, 2, 3];
      const border = [(i) => at(i, 0), (i) => at(4, i), (i) => at(4 - i, 4), (i) => at(0, 4 - i)].flatMap((side) =>
        steps.map(side),
      );
      const [xor, lit, whole] = ["xor", "lit", null].map((ink) => {
        blank();
        for (const row of ink ? steps : []) {
          for (const col of steps) {
            draw([at(col, row), at(col + 1, row), at(col + 1, row + 1)], ink);
            draw([at(col, row), at(col, row + 1), at(col + 1, row + 1)], ink);
          }
        }
        if (!ink) draw(border, "lit");
        return frame.pixels.slice();
      });
      return sameBytes(xor, whole) && sameBytes(lit, whole);
    }),
    { seed: 5, numRuns: 100 },
  );
});

it("stretches, aligns and flips a polygon by its corners, though they lie within a pixel", () => {
  const drawn = (corners, style) => {
    drawFrame(blank(), shapeBitmap(polygonShape(corners)), 300, 300, { ...PLAIN, ...style });
    return frame.pixels.slice();
  };
  const large = [-20, -10, 40, 0, 0, 30];
  const unit = large.map((n) => n / 64);
  for (const align of ALIGNS) {
    for (const flip of [0, 1, 2, 3]) {
      const [placed, size] = [
        { align, flip },
        { x: 60, y: 40 },
      ];
      expect(sameBytes(drawn(unit, { ...placed, scale: 64 }), drawn(large, placed))).toBe(true);
      expect(sameBytes(drawn(unit, { ...placed, size }), drawn(large, placed))).toBe(true);
    }
  }
});

it("draws a shape at its own size as its bitmap, and a disc the same at every angle", () => {
  for (const [radius, angle] of [0, 1, 2, 7, 40, 200].flatMap((r) => [0, 0.3, 2].map((angle) => [r, angle]))) {
    const bitmap = shapeBitmap(ringShape(radius, 3));
    const size = { x: bitmap.width, y: bitmap.height };
    drawFrame(blank(), bitmap, 300, 300, { ...PLAIN, align: "center" });
    drawFrame(pen, bitmap, 300, 300, { ...PLAIN, align: "center", size, angle, ink: "xor" });
    expect(litCount(frame), `radius ${radius}, angle ${angle}`).toBe(0);
  }
});

it("turns a picture clockwise about its anchor, exactly at each quarter", () => {
  const bitmap = compileBitmap(rowsPicture(["###", "#.."]));
  const turned = [1, 2, 3].map((quarters) => {
    drawFrame(blank(), bitmap, 3, 3, { ...PLAIN, angle: Math.fround((quarters * Math.PI) / 2) });
    return look(frame, 0, 0, 6, 6).join(" ");
  });
  expect(turned).toEqual([
    "...... ...... ...... .##... ..#... ..#...",
    "...... ..#... ###... ...... ...... ......",
    "...#.. ...#.. ...##. ...... ...... ......",
  ]);
});

it("keeps to the clip and to a bounded cost with huge, tiny and negative numbers, and costs the same unpainted", () => {
  const wild = fc.constantFrom(0, 1, 3, -1, 0.5, 1e-40, 300, 65536, 2 ** 32, 1e9, -1e9, 3e38, -3e38);
  const whole = wild.map(Math.floor);
  const art = fc.oneof(
    fc.constantFrom(
      compileBitmap(rowsPicture(["#o#", "##."])),
      shapeBitmap(ringShape(9, 2)),
      shapeBitmap(outlineShape(5, 5, 9)),
    ),
    fc.array(wild, { minLength: 8, maxLength: 8 }).map(polygonShape),
  );
  const wildStyle = fc.record({
    scale: sometimes(1, wild),
    angle: wild,
    size: sometimes(null, fc.record({ x: wild, y: wild })),
    align: fc.constantFrom(...ALIGNS),
    flip: fc.nat(3),
  });
  const wildPart = sometimes(null, fc.record({ x: whole, y: whole, width: whole, height: whole }));
  fc.assert(
    fc.property(art, whole, whole, wildStyle, wildPart, (art, x, y, style, part) => {
      frame.pixels.set(BACKGROUND);
      const [off, on] = [false, true].map((painting) => {
        frame.painting = painting;
        pen.takeWork();
        drawFrame(pen, art, x, y, { ...PLAIN, ...style, ink: "xor" }, part);
        return pen.takeWork();
      });
      expect(on).toBe(off);
      expect(Number.isInteger(on) && on < 120_000).toBe(true);
      const chrome = (pixels) => [...[0, 592].map((top) => pixels.subarray(top * 1024, (top + 8) * 1024))];
      return chrome(frame.pixels).every((rows, i) => sameBytes(rows, chrome(BACKGROUND)[i]));
    }),
    { seed: 6, numRuns: 500 },
  );
});

it("fills the content area with the middle of a picture that is stretched far past it", () => {
  for (const art of [compileBitmap(rowsPicture(["...", ".#.", "..."])), shapeBitmap(ringShape(4, 9))]) {
    for (const angle of [0, 1]) {
      drawFrame(blank(), art, 512, 292, { ...PLAIN, size: { x: 1e9, y: 1e9 }, align: "center", angle });
      expect(litCount(frame)).toBe(CONTENT.width * CONTENT.height);
    }
  }
});
