import { expect, test } from "vitest";
import { numberProblem } from "./number-problem.ts";

test.each([
  [" 12 ", undefined],
  ["1e2", undefined],
  ["", "Type a number."],
  ["1,000", "Write it with no commas or spaces, as in 1000."],
  ["1 000", "Write it with no commas or spaces, as in 1000."],
  ["ten", "ten is not a number."],
  ["0", "0 is too low: the least is 1."],
  ["2000", "2000 is too high: the most is 1024."],
  ["2.5", "2.5 is not a whole number."],
])("%j as a whole number from 1 to 1024", (typed, problem) => {
  expect(numberProblem(typed, { min: 1, max: 1024 })).toBe(problem);
});

test("a field of any step takes fractions", () => {
  expect(numberProblem("2.5", { min: 1, max: 3, step: "any" })).toBeUndefined();
});
