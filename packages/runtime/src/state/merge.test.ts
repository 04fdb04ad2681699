import { expect, test } from "vitest";
import { cartState, NEW_DECK, withMission, withOutcome, withPayment, withSavedValue } from "./deck-state.ts";
import { withChange } from "./merge.ts";

const pick = { name: "pick", fields: [{ name: "tries", type: { kind: "int" } }] };

function win(state, cart, tries) {
  const recorded = withOutcome(state, cart, pick, { surface: "lock", values: [tries] });
  return withSavedValue(withPayment(recorded, { credits: 300, reputation: 1 }), cart, `best-${tries}`, tries);
}

const start = win(NEW_DECK, "lock", 1);

test("a change made on the state it came from gives its own result", () => {
  const after = { ...win(start, "lock", 2), handle: "CASE" };
  expect(withChange(start, start, after)).toEqual(after);
  expect(withChange(after, after, start)).toEqual(start);
});

test.each(["lock", "other"])("two wins at once, one of them in the cart %s, are as two wins in turn", (cart) => {
  const theirs = win(start, cart, 2);
  expect(withChange(theirs, start, win(start, "lock", 3))).toEqual(win(theirs, "lock", 3));
});

test("a mission that ends replaces its own unfinished record, and not the other player's mission", () => {
  const mission = (name, result) => ({ name, result, phases: [], goals: [], escrow: { credits: 0, reputation: 0 } });
  const begun = mission("mine", "unfinished");
  const before = withMission(start, "lock", begun, null);
  const theirs = withMission(before, "lock", mission("theirs", "failure"), null);
  const merged = withChange(theirs, before, withMission(before, "lock", mission("mine", "success"), begun));
  expect(cartState(merged, "lock").missions).toEqual([mission("theirs", "failure"), mission("mine", "success")]);
});
