import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CORE_FUNCTIONS } from "../language/builtins/core/functions.ts";
import { BUILTINS } from "../language/builtins/table.ts";
import { builtinSignatures, LispError, typeOf } from "../language/index.ts";
import { lisp } from "../language/testing/lisp.ts";
import { PRELUDE, randomMain } from "../language/testing/random-programs.ts";
import { CORE_MACROS } from "./core-macros.ts";
import { modelled } from "./testing/modelled.ts";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 86), numRuns: Number(process.env.FUZZ_RUNS ?? 100) };
const CONFORMANCE = new URL("../language/fixtures/conformance/", import.meta.url);

/** Gives what a source does on the machine and on the model. A run that fails has no steps to compare. */
function pair() {
  const [machine, deck] = [lisp(), modelled()];
  const outcome = ({ run, output }, source, steps) => {
    try {
      return { source, value: run(source), steps: steps(), printed: output() };
    } catch (error) {
      if (!(error instanceof LispError)) throw error;
      return { source, value: "an error", printed: output() };
    }
  };
  const taken = () => deck.model.steps - deck.model.expansionSteps;
  return (source) => {
    const before = taken();
    return [outcome(machine, source, () => machine.machine.stepsUsed), outcome(deck, source, () => taken() - before)];
  };
}

/** Arguments for each type of parameter, and for a few parameters by name, chosen to take every branch. */
const SAMPLES = {
  any: ["nil", "2", "'b", '"b"', "'(1 (2) 3)", "'(1 (2 4))", '(error "x")'],
  number: ["0", "2", "-1", "1.5", "7"],
  byte: ["9", "13", "32", "50", "65", "95", "98", "125"],
  list: ["nil", "'(2)", "'(3 1 2 5 4)"],
  alist: ["nil", "'((a . 1) (b . 2) (2 . 3))"],
  string: ['""', '"b"', '"Ab, c~"', '"%d %u %x %c %s %% %q 5%"'],
  symbol: ["'a", "'b", "'c"],
  function: ["list", "(fn (a b) (and (number? a) (< a (or b 3))))"],
  vector: ["(vector)", "(vector 1 2 3)"],
  matrix: ["(make-matrix 2 3 1)"],
  "hash table": ["(make-hash-table)", "(alist->hash '((a . 1) (b . 2)))"],
};

function argumentLists(name, [param, ...others]) {
  if (!param) return [""];
  if (param.rest) return ["", "1", "9 66 1 67 5"];
  const samples = SAMPLES[name === "merge" ? "alist" : param.name] ?? SAMPLES[param.type];
  const given = samples.flatMap((sample) => argumentLists(name, others).map((rest) => `${sample} ${rest}`));
  return param.optional ? ["", ...given] : given;
}

describe("the machine and the model of the deck", () => {
  const core = builtinSignatures().filter(({ name }) => CORE_FUNCTIONS.includes(`(defn ${name} `));

  it("have the same core functions and macros", () => {
    const { machine } = lisp();
    const ofType = (type) => [...BUILTINS.keys()].filter((name) => typeOf(machine.builtin(name)) === type);
    expect(core.map(({ name }) => name)).toEqual(ofType("fn"));
    expect(ofType("macro").filter((name) => !CORE_MACROS.includes(`(defmacro ${name} `))).toEqual([]);
  });

  it("give the same results in the same steps for every core function", () => {
    const both = pair();
    const calls = core.flatMap(({ name, params }) => argumentLists(name, params).map((args) => `(${name} ${args})`));
    const outcomes = calls.map(both).filter(([a, b]) => JSON.stringify(a) !== JSON.stringify(b));
    expect(calls.length).toBeGreaterThan(1000);
    expect(outcomes.slice(0, 8)).toEqual([]);
  });

  it("agree on the example of every built-in", () => {
    const both = pair();
    // The machine's own macros make no gensym and take no steps.
    const examples = builtinSignatures().filter(({ name }) => !name.startsWith("macroexpand"));
    const outcomes = examples.map(({ example }) => both(example.code));
    expect(outcomes.map(([, onModel]) => onModel)).toEqual(outcomes.map(([onMachine]) => onMachine));
  });

  it.each(readdirSync(CONFORMANCE))("give the same values for the cases of %s", (file) => {
    const both = pair();
    // The cases of depth go past what the model follows, and those of length are slow on it.
    const lines = readFileSync(new URL(file, CONFORMANCE), "utf8")
      .split("\n")
      .filter((line) => !/\((depth|endless) \d|range 0 20000/.test(line));
    const outcomes = lines.map((line) => both(line.includes(";=>") ? `(try (fn () ${line.split(";=>")[0]}))` : line));
    expect(outcomes.filter(([a, b]) => a.value !== b.value)).toEqual([]);
  });

  it("do the same in the same steps on random programs", () => {
    const call = "(list (main 5) (run-kept) a b c)";
    fc.assert(
      fc.property(randomMain, (main) => {
        const both = pair();
        for (const source of [PRELUDE + main, call, call, call]) {
          const [onMachine, onModel] = both(source);
          // Where a caught error cuts a form short, the machine may have counted all of its operands.
          expect(onMachine).toEqual(
            /try|ignore-errors/.test(main) && onModel.steps ? { ...onModel, steps: expect.any(Number) } : onModel,
          );
        }
      }),
      RUNS,
    );
  });
});
