import { expect, test } from "vitest";
import { matching } from "./matching.ts";

const entries = ["Restart and run", "Run the tests", "Run", "Pause"].map((title) => ({ title, group: "Deck" }));
const titles = (query: string) => matching(entries, query).map(({ title }) => title);

test("an exact title comes first, then one that starts with the query", () => {
  expect(titles("run")).toEqual(["Run", "Run the tests", "Restart and run"]);
});

test("words match in any order, in the title or the group", () => {
  expect(titles(" tests deck ")).toEqual(["Run the tests"]);
});
