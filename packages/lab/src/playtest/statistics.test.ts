import { expect, it } from "vitest";
import { mean, pairedRate, quantile, rate } from "./statistics.ts";

const near = (value, low, high) => ({
  value: expect.closeTo(value, 3),
  low: expect.closeTo(low, 3),
  high: expect.closeTo(high, 3),
});

it("gives Wilson's interval for a rate", () => {
  expect(rate(50, 100)).toMatchObject(near(0.5, 0.4038, 0.5962));
  expect(rate(0, 10)).toMatchObject(near(0, 0, 0.2775));
  expect(rate(10, 10)).toMatchObject(near(1, 0.7225, 1));
});

it("gives Student's interval for a mean", () => {
  expect(mean([1, 3])).toMatchObject(near(2, 2 - 12.7062, 2 + 12.7062));
  // The standard deviation of 1 to 10 is 3.0277, and t for 9 degrees of freedom is 2.2622.
  expect(mean([1, 2, 3, 4, 5, 6, 7, 8, 9, 10])).toMatchObject(near(5.5, 3.3341, 7.6659));
});

it("does not claim certainty when no paired game changed", () => {
  expect(pairedRate(0, 0, 98)).toMatchObject(near(0, -0.0196, 0.0196));
});

it("interpolates quantiles", () => {
  expect([0, 0.1, 0.5, 1].map((share) => quantile([0, 10, 20, 100], share))).toEqual([0, expect.closeTo(3), 15, 100]);
});
