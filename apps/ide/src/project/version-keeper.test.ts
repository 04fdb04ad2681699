import { expect, test } from "vitest";
import { bytes } from "./testing/tabs.ts";
import { VersionKeeper } from "./version-keeper.ts";

const LINES = Array.from({ length: 75 }, (_, i) => `(line ${i})\n`);
const TYPED = `${LINES.join("")}(defn mine ()\n  (one)\n  (two))\n`;

/** The versions that are left, within one minute, once `TYPED` has been typed. */
function versionsAfter(...texts: string[]) {
  const keeper = new VersionKeeper(() => 0);
  const all = [LINES.join(""), TYPED, ...texts].map(bytes);
  const versions = all.slice(1).flatMap((next, i) => keeper.versionsOf("a.lsp", all[i], next, "edited"));
  return versions.slice(1).map((version) => new TextDecoder().decode(version.bytes));
}

test("deleting or writing over several lines keeps the text from just before", () => {
  expect(versionsAfter(LINES.slice(0, 39).join(""))).toEqual([TYPED]);
  expect(versionsAfter(TYPED.replace(LINES[3] + LINES[4], ""))).toEqual([TYPED]);
  expect(versionsAfter(TYPED.replace(/\(defn.*/s, "(let a-longer-name 1)\n(let b 2)\n(let c 3)\n"))).toEqual([TYPED]);
});

test("deleting them a character at a time keeps it once", () => {
  expect(versionsAfter(...Array.from({ length: 200 }, (_, i) => TYPED.slice(0, -1 - i)))).toEqual([TYPED]);
});

test("mending a line, joining two and indenting keep nothing", () => {
  const joined = TYPED.replace("(one)\n ", "(one)");
  expect(versionsAfter(joined, joined.replace("mine", "m"), joined.replace(/^\(line/gm, " (line"))).toEqual([]);
});
