import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { DeckStateError, readDeck, writeDeck } from "./format.ts";

const SAMPLE = readFileSync(new URL("fixtures/deck-1.json", import.meta.url), "utf8");

it("opens a version 1 deck whole", () => {
  expect(JSON.parse(writeDeck(readDeck(SAMPLE)))).toEqual(JSON.parse(SAMPLE));
});

it.each([
  ["a newer version", SAMPLE.replace('"version": 1', '"version": 2'), /version 2, from a newer Amberdeck/],
  ["half a file", SAMPLE.slice(0, 90), /not deck state/],
  ["other JSON", '{"name":"x"}', /version is missing/],
  ["a key that would be lost", SAMPLE.replace('"handle"', '"extra": 1, "handle"'), /extra is not part of deck state/],
  ["a fraction of a credit", SAMPLE.replace("300", "0.5"), /credits: must be a whole number/],
  ["an outcome outside its schema", SAMPLE.replace("}, 3,", "}, 100,"), /carts.0.schemas.0: .*does not fit/],
  ["deep nesting", SAMPLE.replace("0.1", `${"[".repeat(5000)}1${"]".repeat(5000)}`), /nests more than 200/],
])("refuses %s", (_, text, message) => {
  expect(() => readDeck(text)).toThrow(DeckStateError);
  expect(() => readDeck(text)).toThrow(message);
});
