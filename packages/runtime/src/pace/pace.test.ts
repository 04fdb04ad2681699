import { expect, test } from "vitest";
import { Pace } from "./index.ts";

function ticksAt(hertz, seconds) {
  const pace = new Pace();
  return Array.from({ length: hertz * seconds + 1 }, (_, frame) => pace.due(1234.5 + (frame * 1000) / hertz));
}

test.each([10, 30, 60, 144, 165])("a %d Hz monitor gets 20 ticks a second, the remainder carried", (hertz) => {
  const total = ticksAt(hertz, 600).reduce((sum, ticks) => sum + ticks);
  expect(total).toBeGreaterThanOrEqual(11_999);
  expect(total).toBeLessThanOrEqual(12_000);
});

test.each([30, 60, 144, 165])("at %d Hz no frame runs two ticks", (hertz) => {
  expect(Math.max(...ticksAt(hertz, 60))).toBe(1);
});

test("a minute without frames is followed by no burst of ticks", () => {
  const pace = new Pace();
  pace.due(0);
  expect([60_000, 60_016, 60_033, 60_050].map((now) => pace.due(now))).toEqual([1, 0, 0, 1]);
});

test("time before a reset is forgotten", () => {
  const pace = new Pace();
  pace.due(0);
  pace.due(49);
  pace.reset();
  expect([120, 169, 170].map((now) => pace.due(now))).toEqual([0, 0, 1]);
});
