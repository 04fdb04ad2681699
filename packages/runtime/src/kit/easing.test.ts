import { expect, test } from "vitest";
import { CURVES, ease } from "./easing.ts";

test("there is linear, and three curves of each of seven families", () => {
  expect(CURVES).toHaveLength(22);
});

test.each(CURVES)("%s goes from 0 to 1 without a jump, and stays there", (curve) => {
  expect([-1, 0, 1, 2].map((t) => ease(curve, t))).toEqual([0, 0, 1, 1]);
  for (let i = 0; i < 1000; i++)
    expect(Math.abs(ease(curve, (i + 1) / 1000) - ease(curve, i / 1000))).toBeLessThan(0.02);
});

test.each([
  ["in-quad", 0.5, 0.25],
  ["out-cubic", 0.5, 0.875],
  ["in-out-quad", 0.75, 0.875],
  ["in-sine", 0.5, 0.292893],
  ["out-expo", 0.5, 0.96875],
  ["in-back", 0.5, -0.087698],
  ["in-out-back", 0.25, -0.099682],
  ["out-bounce", 0.5, 0.765625],
  ["out-bounce", 0.8, 0.94],
  ["out-elastic", 0.5, 1.015625],
  ["in-out-elastic", 0.25, 0.011969],
])("%s at %f has its customary value", (curve, t, value) => {
  expect(ease(curve, t)).toBeCloseTo(value, 5);
});
