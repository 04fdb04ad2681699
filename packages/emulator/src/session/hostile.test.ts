import type { ParamSignature } from "@amberdeck/cart-lisp/signature";
import { type ClauseDef, type Part, VERBS } from "@amberdeck/cart-lisp/verbs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { cartOf, play, run } from "./testing/play.ts";

const RUNS = Number(process.env.FUZZ_RUNS ?? 12);
const SEED = Number(process.env.FUZZ_SEED ?? 86);

/** All on line 1, with a `known` definition of each kind, so that a well-typed call gets past the name checks. */
const PRELUDE = `
(let ring (list 1 2)) (setcdr (cdr ring) ring)
(let knot (list 1)) (setcar knot knot)
(defn deep () (let x nil) (dotimes (i 20000) (set x (list x))) x)
(let shared '(1)) (dotimes (i 60) (set shared (cons shared shared)))
(let long (string-repeat "x" 200000))
(let tween (make-tween 1)) (let world (make-world 0 0 200 200 0 1))
(let body (spawn-body world 50 50 9 nil)) (let other (spawn-body world 55 50 9 nil)) (let timer (after 99 list))
(defsprite known (disc 5) (animation known) (slice known 1 1 4 4)) (deffont known known "x") (defmap known (tile-size 11 11) (tile "#" known solid) (rows "###" "#.#" "###"))
(defoutcome known (field known int (default 0))) (defsurface known tactical (outcome known))
(defmission known (goal known primary "") (phase known known)) (deftask known (every 1))
(definstrument known) (defsfx known (notes C4)) (defmusic known (channel 0 C4))`.replaceAll("\n", " ");

const NUMBERS = [
  "0",
  "1",
  "3",
  "-1",
  "0.5",
  "-0.5",
  "17",
  "500",
  "4096",
  "65536",
  "1e9",
  "-1e9",
  "3e38",
  "-3e38",
  "1e-40",
];
const HOSTILE = [
  ...NUMBERS,
  "inf",
  "-inf",
  "nan",
  "nil",
  "t",
  '""',
  "long",
  "ring",
  "knot",
  "(deep)",
  "shared",
  "'(1 . 2)",
  "'(nan . 1e9)",
].concat([
  "'stranger",
  "'known",
  "car",
  "when",
  "(fn () (raise 1))",
  "(vector)",
  "tween",
  "world",
  "body",
  "timer",
  '"\\n\\né"',
]);

const number = fc.constantFrom(...NUMBERS);
const vec = fc.tuple(number, number).map(([x, y]) => `(cons ${x} ${y})`);
const anything = fc.constantFrom(...HOSTILE);

function fitting({ type, choices }: ParamSignature): fc.Arbitrary<string> {
  if (choices) return fc.constantFrom(...choices.map((choice) => `'${choice}`));
  switch (type) {
    case "number":
    case "integer":
      return number;
    case "point":
      return fc.oneof(
        vec,
        fc.tuple(number, number).map((both) => both.join(" ")),
      );
    case "vec":
      return vec;
    case "number or vec":
      return fc.oneof(number, vec);
    case "list or name":
      return words([number, number, number, number]).map((sides) => `(list ${sides})`);
    case "name":
    case "symbol":
      return fc.constant("'known");
    case "string":
      return fc.constantFrom('"#"', '"#.o"', '""', "long");
    case "function":
      return fc.oneof(
        anything.map((value) => `(fn all ${value})`),
        anything.map((value) => `(fn all (list 'consume ${value} 1))`),
      );
    case "tween":
    case "world":
    case "body":
    case "timer":
      return fc.constant(type);
    default:
      return anything;
  }
}

const words = (parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((all) => all.join(" "));

function argument(param: ParamSignature): fc.Arbitrary<string> {
  const one = fc.oneof({ weight: 6, arbitrary: fitting(param) }, { weight: 1, arbitrary: anything });
  return param.rest ? fc.array(one, { maxLength: 4 }).map((all) => all.join(" ")) : one;
}

function written(part: Part): fc.Arbitrary<string> {
  if (part.mode === "clause") return form(part.clause);
  const value = argument(part.param.signature);
  if (part.mode === "handler") return value.map((body) => `() ${body}`);
  if (part.mode === "type")
    return fc.oneof(
      fc.constant("int"),
      words([anything, anything]).map((range) => `(list (int ${range}))`),
    );
  return part.mode === "quoted" ? value.map((text) => text.replaceAll("'", "")) : value;
}

function form(def: ClauseDef): fc.Arbitrary<string> {
  const clauses = def.clauses ? fc.array(fc.oneof(...def.clauses.map(form)), { maxLength: 4 }) : fc.constant([]);
  return words([...def.parts.map(written), clauses.map((all) => all.join(" "))]).map(
    (inside) => `(${def.name} ${inside})`,
  );
}

const STAGES = {
  cells: "(defsurface stage mode (on-enter (args) (attempt)))",
  drawing: "(defsurface stage tactical (on-draw () (attempt)))",
  commit:
    "(defoutcome staged (commit (o) (attempt))) (defsurface stage mode (outcome staged) (on-enter (args) (resolve)))",
  other: `(defsurface stage experience (outcome known) (control known "" EVAL) (on-enter (args) (attempt))
    (on-tick () (step-world world)) (on-draw () (draw-map 'known 0 0) (draw-sprite 'known 9 9)))`,
};

const session = play(`${PRELUDE}\n(defn attempt () nil)`);
const fresh = session.snapshot();

/** Any exception but a Lisp error passes through the session and fails the test; a hang runs into its time limit. */
function survives(code: string, stage: string) {
  fresh.restore();
  const { error } = session.reload(cartOf(`${PRELUDE}\n${code}\n${stage.replaceAll("\n", " ")} (push-surface 'stage)`));
  const failure = error ?? run(session, 3).error;
  if (failure)
    expect(failure, code).toMatchObject({
      file: "src/main.lsp",
      message: expect.not.stringMatching(/undefined|NaN|\[object/),
    });
  if (failure && failure.line === 1) expect(failure.column, code).toBeGreaterThan(1);
  expect(session.report().steps.peak, code).not.toBeNaN();
  return failure;
}

it.each(Object.entries(STAGES))("the %s stage makes the call, and is sound without it", (_, stage) => {
  expect(survives("(defn attempt () nil)", stage)).toBeNull();
  expect(survives('(defn attempt () (raise "reached"))', stage)).toMatchObject({ message: "reached", line: 2 });
});

it.each(VERBS.map((entry) => [entry.name, entry] as const))(
  "%s gives a result or a Lisp error for any arguments",
  (_, entry) => {
    const options = entry.options?.map((option) =>
      fc.option(
        argument(option).map((value) => `'${option.name} ${value}`),
        { nil: "", freq: 2 },
      ),
    );
    const code =
      "defines" in entry
        ? form(entry)
        : words([...entry.params.map(argument), ...(options ?? [])]).map(
            (args) => `(defn attempt () (${entry.name} ${args}))`,
          );
    const stage = STAGES["where" in entry ? entry.where : ""] ?? STAGES.other;
    fc.assert(
      fc.property(code, (text) => void survives(text, stage)),
      { seed: SEED, numRuns: RUNS, endOnFailure: true },
    );
  },
);
