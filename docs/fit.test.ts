import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { DECK } from "../packages/cart-lisp/src/fit/index.ts";
import { modelled } from "../packages/cart-lisp/src/fit/testing/modelled.ts";

it("the examples on fitting the deck take what they say", () => {
  const page = readFileSync(new URL("fit.md", import.meta.url), "utf8");
  const examples = [...page.matchAll(/^```lisp\n(.*?)^; (\d+) (cells|roots)\n```/gms)];
  const taken = examples.map(([, source, , unit]) => {
    const { cells, roots } = modelled().cost(source);
    return unit === "roots" ? roots : cells - DECK.languageCells;
  });
  expect(examples).toHaveLength(page.split("```lisp").length - 1);
  expect(taken).toEqual(examples.map(([, , figure]) => Number(figure)));
});
