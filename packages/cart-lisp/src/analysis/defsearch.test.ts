import { expect, it } from "vitest";
import { findings } from "./testing/cart.ts";

const BOARD =
  "(let prize 0) (defsurface board mode (command EVAL prize nil)) (defn cart-init () (push-surface 'board))";

it.each([
  ["(defsearch board (score prize) (moves '(EVAL)) (guess (set prize (rand)) (notify 1)))", []],
  ["(defsearch baord (score 1))", ["error unknown-name: baord"]],
  ["(defsearch board (scroe 1))", ["error definition: scroe"]],
  ["(defsearch board (score (notify 1)))", ["error wrong-place: notify"]],
])("%s", (source, expected) => {
  expect(findings(`${BOARD} ${source}`)).toEqual(expected);
});
