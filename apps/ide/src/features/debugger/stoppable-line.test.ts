import { expect, test } from "vitest";
import { stoppableLine } from "./stoppable-line.ts";

const SOURCE = `; (a comment)
(defn lift (pin)
  "a (string)"
  (set tries 1))
(defn one () (lift 1))
(defsurface lock tactical
  (on-draw ()
    (draw))
  (command (INFO long-press) "HINT"
    (hint)))
`;

test("a breakpoint slides from comments, strings and a function's head to the first form that runs", () => {
  expect([1, 2, 3, 4, 5, 7, 9, 11].map((line) => stoppableLine(SOURCE, line))).toEqual([
    4,
    4,
    4,
    4,
    5,
    8,
    10,
    undefined,
  ]);
  expect(stoppableLine(SOURCE.replaceAll("\n", "\r\n"), 7)).toBe(8);
});
