import { describe, expect, it } from "vitest";
import { DECK } from "../../fit/index.ts";
import { modelled } from "../../fit/testing/modelled.ts";
import { cart } from "../testing/cart.ts";

const times = (n, text) => Array.from({ length: n }, (_, i) => text(i)).join(" ");

function warnings(source) {
  const { analysis, textAt } = cart(source);
  return analysis.diagnostics.filter(({ code }) => code === "deck-stack").map((each) => textAt(each).slice(0, 5));
}

describe("the warning of a form that is too much for the deck's stack", () => {
  it.each([
    ["case", 12, (n) => `(case 0 ${times(n, (i) => `(${i} ${i})`)})`],
    ["cond", 18, (n) => `(cond ${times(n, (i) => `((is 0 ${i}) ${i})`)})`],
    ["`(a a", 20, (n) => `\`(${times(n, () => "a")})`],
    ["list", 128, (n) => `(list ${times(n, (i) => `(+ ${i} 1)`)})`],
    ["vecto", 254, (n) => `(vector ${times(n, (i) => `${i}`)})`],
  ])("begins for %s at %i items, where running it overflows", (marked, least, source) => {
    expect([warnings(source(least - 2)), warnings(source(least + 1))]).toEqual([[], [marked]]);
    expect(modelled().cost(source(least - 2)).roots).toBeLessThanOrEqual(DECK.roots);
    expect(modelled().cost(source(least + 1)).roots).toBeGreaterThan(DECK.roots);
  });

  const sums = times(140, (i) => `(+ ${i} 1)`);

  it.each([
    ["a function", `(defn f () (when t (print (list ${sums}))))`, "list"],
    ["a handler", `(defsurface s tactical (command CAR "GO" (print (list ${sums}))))`, "list"],
    ["what a macro makes", `(defmacro all items (cons 'list items)) (defn f () (all ${sums}))`, "all"],
    ["a function's parameters", `(defn f (${times(130, (i) => `p${i}`)}) 1)`, "defn"],
  ])("is given once, in %s", (_, source, marked) => {
    expect(warnings(source)).toEqual([marked]);
  });

  it("is not given for quoted data or for art", () => {
    expect(warnings(`(let table '(${sums})) (defsprite tall (rows ${times(300, () => '"#"')}))`)).toEqual([]);
  });
});
