import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { lisp } from "../packages/cart-lisp/src/language/testing/lisp.ts";

it("the language page's examples give what they say", () => {
  const page = readFileSync(new URL("language.md", import.meta.url), "utf8");
  const code = [...page.matchAll(/^```lisp\n(.*?)^```/gms)].map((match) => match[1]).join("");
  const cases = [...code.matchAll(/(.*?); => ([^\n]*)/gs)];
  const { run } = lisp();
  expect(cases.length).toBeGreaterThan(10);
  expect(cases.map(([, source]) => run(source))).toEqual(cases.map(([, , gives]) => gives));
});
