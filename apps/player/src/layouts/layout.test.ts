import { expect, test } from "vitest";
import { layoutFor } from "./layout.ts";

test.each([
  [1280, 720, false, 3, "desk"],
  [1366, 640, false, 3, "low"],
  [640, 400, false, 3, "low"],
  [360, 560, true, 14, "upright"],
  [560, 360, true, 3, "row"],
  [560, 360, true, 14, "corner"],
  [844, 390, true, 14, "sides"],
  [1024, 768, true, 8, "row"],
])("%i x %i, touch %s, with %i keys is laid out as %s", (width, height, isTouch, keys, arrangement) => {
  expect(layoutFor({ width, height, isTouch, keys, buttons: 2 }).arrangement).toBe(arrangement);
});
