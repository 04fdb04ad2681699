import fc from "fast-check";
import { expect, test } from "vitest";
import { fitDisplay } from "./fit.ts";

test("at 110% zoom a deck pixel is still one whole device pixel", () => {
  const fit = fitDisplay(1200, 800, 1.1);
  expect(fit.scale).toBe(1);
  expect(fit.cssWidth * 1.1).toBeCloseTo(1024);
});

test("a panel smaller than the display is filled, and keeps its shape", () => {
  const fit = fitDisplay(768, 600, 1);
  expect(fit.cssWidth).toBeCloseTo(768, 0);
  expect(fit.cssHeight).toBeCloseTo(450, 0);
});

test("the scale is the largest whole one that fits, whenever one does", () => {
  const side = fc.integer({ min: 1100, max: 5000 });
  const law = fc.property(side, side, fc.constantFrom(1, 1.1, 1.25, 1.5, 2, 3), (width, height, ratio) => {
    const { scale, cssWidth, cssHeight } = fitDisplay(width, height, ratio);
    expect(Number.isInteger(scale)).toBe(true);
    expect(Math.max(cssWidth - width, cssHeight - height)).toBeLessThan(0.1);
    expect((scale + 1) * 1024 > width * ratio || (scale + 1) * 600 > height * ratio).toBe(true);
  });
  fc.assert(law, { seed: 1 });
});

test("a phone on its side is filled when that is asked for, and a laptop keeps its whole scale", () => {
  expect(fitDisplay(640, 375, 3).cssWidth).toBeCloseTo(1024 / 3);
  expect(fitDisplay(640, 375, 3, true).cssWidth).toBeCloseTo(640, 0);
  expect(fitDisplay(1280, 660, 2, true).scale).toBe(2);
});
