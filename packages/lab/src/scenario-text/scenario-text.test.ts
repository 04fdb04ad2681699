import { applyEdits, parse, Source } from "@amberdeck/cart-lisp/analysis/syntax";
import { expect, it } from "vitest";
import { play } from "../../../emulator/src/session/testing/play.ts";
import { clausesOfScenario, clausesOfStart, scenarioText, seedsEdit } from "./scenario-text.ts";

const CART = "(deftunable guards 2 (range 0 9)) (deftunable dogs 0 (range 0 9)) (defsurface vault mode)\n";
const SEEDS = Array.from({ length: 30 }, (_, i) => i - 3);

const formOf = (text) => parse(new Source("main.lsp", text)).forms[0];
const scenarioIn = (text) =>
  play(CART + text)
    .catalogue()
    .scenarios.at(-1);

it("copies a scenario with other seeds, and with the sliders in place of its own settings", () => {
  const text = '(defscenario busy (about "Busy") (surface vault 3) (set guards 7) (set dogs 1) (seeds 9))';
  const settings = [["guards", 4]];
  expect(
    scenarioIn(scenarioText("hard", clausesOfScenario(text, formOf(text), settings), settings, SEEDS)),
  ).toMatchObject({
    name: "hard",
    surface: "vault",
    tunables: [
      ["dogs", 1],
      ["guards", 4],
    ],
    seeds: SEEDS,
  });
});

it("starts a surface whose arguments end in a comment", () => {
  const start = clausesOfStart({ kind: "surface", name: "vault", args: "3 ; floors" });
  expect(scenarioIn(scenarioText("deep", start, [], [5]))).toMatchObject({ surface: "vault", seeds: [5] });
});

it.each(["(defscenario busy (seeds 9) ; kept\n)", "(defscenario busy ; kept\n)"])(
  "gives %j new seeds in place",
  (text) => {
    const edited = applyEdits(text, [seedsEdit(formOf(text), SEEDS)]);
    expect([scenarioIn(edited).seeds, edited.includes("; kept")]).toEqual([SEEDS, true]);
  },
);
