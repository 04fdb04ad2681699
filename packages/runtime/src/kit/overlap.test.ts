import { expect, test } from "vitest";
import { circleOverlapsRect, circlesOverlap, rectsOverlap, segmentOverlapsCircle } from "./overlap.ts";

const BOX = { x: 0, y: 0, w: 10, h: 10 };
const DISC = { x: 0, y: 0, r: 5 };

test.each([
  ["two rectangles", (by) => rectsOverlap(BOX, { ...BOX, x: 10 - by, y: 3 })],
  ["two circles", (by) => circlesOverlap(DISC, { x: 6, y: 8, r: 5 + by })],
  ["a circle and a side", (by) => circleOverlapsRect({ x: 15, y: 5, r: 5 + by }, BOX)],
  ["a circle and a corner", (by) => circleOverlapsRect({ x: 13, y: 14, r: 5 + by }, BOX)],
  ["a segment's middle and a circle", (by) => segmentOverlapsCircle({ x: -8, y: 5 - by }, { x: 8, y: 5 - by }, DISC)],
  ["a segment's end and a circle", (by) => segmentOverlapsCircle({ x: 20, y: 0 }, { x: 5 - by, y: 0 }, DISC)],
])("%s overlap only once they do more than touch", (_, overlaps) => {
  expect([-0.01, 0, 0.01].map(overlaps)).toEqual([false, false, true]);
});

test("shapes that touch in float32 arithmetic do not overlap", () => {
  const floor = { x: 0, y: 80, w: 100, h: 16 };
  for (let tenths = 10; tenths < 160; tenths++) {
    const size = Math.fround(tenths / 10);
    const [above, below] = [Math.fround(80 - size), Math.fround(96 + size)];
    expect([
      rectsOverlap({ x: 2, y: above, w: 8, h: size }, floor),
      rectsOverlap({ x: 80, y: 0, w: 8, h: 8 }, { x: above, y: 0, w: size, h: 8 }),
      circleOverlapsRect({ x: 50, y: above, r: size }, floor),
      circleOverlapsRect({ x: 50, y: below, r: size }, floor),
    ]).toEqual([false, false, false, false]);
  }
});

test("a point overlaps what it is inside", () => {
  const point = { x: 2, y: 2, r: 0 };
  expect([
    circlesOverlap(point, DISC),
    circleOverlapsRect(point, BOX),
    segmentOverlapsCircle(point, point, DISC),
  ]).toEqual([true, true, true]);
});

test("an empty rectangle, or a circle of negative radius, overlaps nothing", () => {
  expect(rectsOverlap(BOX, { x: 5, y: 5, w: -2, h: 2 })).toBe(false);
  expect(circlesOverlap(DISC, { ...DISC, r: -1 })).toBe(false);
});
