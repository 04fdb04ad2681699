import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { sectionsOf } from "../apps/ide/build/manual.ts";
import { readManual } from "../apps/ide/build/manual-pages.ts";
import { finderOf } from "../apps/ide/src/manual/finder.ts";

const find = finderOf(sectionsOf(readManual(fileURLToPath(new URL("..", import.meta.url)))));

it.each([
  ["draw-sprite", "docs/verbs.html#draw-sprite"],
  ["tween-set!", "docs/verbs.html#tween-set"],
  ["your first cart", "docs/tutorial.html#your-first-cart"],
])("a search for %s gives its own section first", (words, address) => {
  expect(find(words)[0].address).toBe(address);
});

it("the search takes the start of a word, and a slip in a long one", () => {
  for (const words of ["breakpoi", "breakpointts"]) expect(find(words)[0].excerpt).toMatch(/breakpoint/i);
});

it("a result shows the words round the match", () => {
  expect(find("IndexedDB")[0].excerpt).toContain("IndexedDB");
  expect(find("zzyzx")).toEqual([]);
});
