import { cartState, NEW_DECK, withSavedValue } from "@amberdeck/runtime/state";
import { expect, test } from "vitest";
import { ownerOf, viewOf, withView } from "./save-owners.ts";

const FIRST = { key: "first", name: "game", id: "mine", sources: ["desk"], addresses: ["/a"] };

test.each([
  ["from the same folder, at a new address", { source: "desk" }, "/b", false, "first"],
  ["from another computer, at the same address", { source: "ci" }, "/a", true, "first"],
  ["with the same id, from anywhere", { id: "mine", source: "ci" }, "/b", false, "first"],
  ["from another folder, at another address", { source: "ci" }, "/b", true, "new"],
  ["at the same address, with other outcomes", { source: "ci" }, "/a", false, "new"],
  ["with another id", { id: "yours", source: "desk" }, "/a", true, "new"],
  ["with another name", { name: "other", source: "desk" }, "/a", true, "new"],
])("a game %s", (_, provenance, address, fits, key) => {
  expect(ownerOf({ name: "game", ...provenance }, address, [FIRST], () => fits, "new").key).toBe(key);
});

test("a game that moves one step at a time is known at each", () => {
  const moved = ownerOf({ name: "game", source: "ci" }, "/a", [FIRST], () => true, "new");
  expect(ownerOf({ name: "game", source: "ci" }, "/b", [moved], () => true, "new").key).toBe("first");
});

test("a save under the bare name is copied by a game that resembles it, and stays as it was", () => {
  const stored = withSavedValue(withSavedValue(NEW_DECK, "game", "best", 9), "other", "best", 1);
  expect(viewOf(stored, [FIRST], () => false).carts).toEqual([]);
  const view = viewOf(stored, [FIRST], () => true);
  expect(view.carts).toEqual([cartState(stored, "game")]);
  const after = withView(stored, [FIRST], withSavedValue(view, "game", "best", 10));
  expect(after.carts.map(({ key, saved }) => [key, saved[0].value])).toEqual([
    ["game", 9],
    ["other", 1],
    ["first", 10],
  ]);
});
