import { expect, test } from "vitest";
import { play } from "../testing/play.ts";

test.each([
  "(defsprite a (box 4 4) (scale 4))",
  "(defsurface a tactical (on-drw () nil))",
  "(defmap a (nil))",
  "(defsprite a nil)",
])("a name that %s takes as it is written is not said to be unbound", (source) => {
  const { error } = play(source);
  expect(error.message).toContain("is not a clause here");
  expect(error.hint ?? "").not.toContain("not bound");
});

test("a name that a clause evaluates is still said to be unbound", () => {
  expect(play("(let side 4) (defsprite a (box sides 4))").error.hint).toBe("sides is not bound; did you mean side?");
});

test.each([
  ['(defmission j (goal a primary "A" (reward credits 1 later)))', "only on-complete can stand here, not later"],
])("a place that takes one word says which: %s", (source, message) => {
  expect(play(source).error.message).toContain(message);
});
