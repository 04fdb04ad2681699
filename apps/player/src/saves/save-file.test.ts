import { NEW_DECK, withSavedValue, writeDeck } from "@amberdeck/runtime/state";
import { expect, test } from "vitest";
import { readSave } from "./save-file.ts";

const fileOf = (...keys) =>
  writeDeck({ revision: 0, state: keys.reduce((deck, key) => withSavedValue(deck, key, "best", 9), NEW_DECK) });

test("of a deck with many games, a page takes its own cart and those that it uses", () => {
  const { carts } = readSave(fileOf("other", "job", "safe"), ["job", "safe"], () => true);
  expect(carts.map(({ key }) => key)).toEqual(["job", "safe"]);
});

test.each([
  ["another game's", fileOf("other"), true, "another game, called other"],
  ["that of a game which uses the same cart", fileOf("other", "safe"), true, "another game, called other"],
  ["a namesake's with other outcomes", fileOf("job"), false, "another game"],
  ["a newer Amberdeck's", '{"version": 2}', true, "from a newer Amberdeck"],
  ["cut short", fileOf("job").slice(0, 40), true, "this is not deck state"],
])("a save that is %s is refused", (_, text, resembles, cause) => {
  expect(() => readSave(text, ["job", "safe"], () => resembles)).toThrow(cause);
});
