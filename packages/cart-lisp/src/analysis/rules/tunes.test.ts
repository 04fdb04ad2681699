import { expect, test } from "vitest";
import { cart, findings } from "../testing/cart.ts";

test.each([
  [
    "(channel 0 C4 D4 E4) (channel 1 C3 _)",
    "channel 1 has 2 notes and channel 0 has 3, so it is silent for the last 1 note",
  ],
  ["(channel 0 C4 D4 E4) (channel 1 C3 _) (voice 1 (repeat))", "its last repeat is cut off after 1 note"],
  ["(once) (pattern a (channel 0 C4) (channel 0 D4) (channel 2 kick))", "channel 2 has 1 note and channel 0 has 2"],
])("the lengths of %s do not fit", (clauses, message) => {
  expect(cart(`(defmusic m ${clauses})`).analysis.diagnostics).toMatchObject([
    { severity: "warning", code: "uneven-channels", message: expect.stringContaining(message) },
  ]);
});

test.each([
  "(channel 0 C4 D4) (channel 1 C3) (channel 1 D3)",
  "(voice 2 (repeat)) (pattern a (channel 0 C4 D4 E4 F4) (channel 2 kick hat)) (pattern b (channel 1 C4))",
  "(pattern a (voice 2 (repeat)) (channel 0 ~C4 D4+3+7) (channel 2 kick)) (order a a) (loop 1) (key F# minor)",
  "(once) (channel 0 C4 D4) (channel 1 C3)",
  "(channel 0 C4 D4) (channel 1 C3) (channel (+ 0 1) C3)",
])("there is nothing to say of %s", (clauses) => {
  expect(findings(`(defmusic m ${clauses})`)).toEqual([]);
});

test("the quick fix adds the missing rests", () => {
  const { analysis, edited } = cart("(defmusic m (channel 0 C4 D4 E4) (channel 1 C3))");
  expect(edited(analysis.diagnostics[0].fixes[0].edits)).toBe("(defmusic m (channel 0 C4 D4 E4) (channel 1 C3 - -))");
});

test("instruments, patterns and waves are known by name", () => {
  const source = `(definstrument bass (envelope sow))
    (defmusic m (voice 0 (instrument base)) (pattern verse (channel 0 C2))
      (order verse vers))`;
  expect(findings(source)).toEqual(["sow", "base", "vers"].map((name) => `error unknown-name: ${name}`));
});
