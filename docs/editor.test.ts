import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DIAGNOSTIC_CODES } from "../packages/cart-lisp/src/analysis/survey/findings.ts";
import { findings } from "../packages/cart-lisp/src/analysis/testing/cart.ts";

const page = readFileSync(new URL("editor.md", import.meta.url), "utf8");
const rows = Array.from(page.matchAll(/^\| `([a-z-]+)` \| (?:(`+) ?(.*?) ?\2 )?\|/gm), ([, code, , example]) => [
  code,
  example,
]);

test("the table has every diagnostic", () => {
  expect(rows.map(([code]) => code).sort()).toEqual(DIAGNOSTIC_CODES.toSorted());
});

test.each(rows.filter(([, example]) => example))("the example of %s gives it", (code, example) => {
  expect(findings(example)).toEqual([expect.stringContaining(` ${code}: `)]);
});
