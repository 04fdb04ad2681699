// How long a cart can keep its host busy: each built-in is called in an endless loop, with arguments chosen to be slow.
import {
  builtinSignatures,
  DEFAULT_LIMITS,
  fromText,
  LispError,
  Machine,
  toBytes,
} from "@amberdeck/cart-lisp/language";
import fc from "fast-check";
import { hostileValues } from "../packages/cart-lisp/src/language/testing/hostile.ts";

/** Loops run on small budgets first, and the slowest on the real ones. */
const TRIAL_STEPS = 50_000;
const TRIAL_MEMORY = 1 << 20;
const TRIALS_EACH = Number(process.env.FUZZ_RUNS ?? 25);
const SHOWN = 12;
const { setup, values } = hostileValues(2000);

const PROGRAMS = [
  "(while t)",
  "(defn f () (while t (try f))) (f)",
  '(let s "x") (while t (set s (str s s)))',
  "(let xs nil) (while t (set xs (cons (rand) xs)))",
  "(let xs (range 0 1e6)) (let v (make-vector 5.9e6 0.5)) (while t (make-blob 1e6))",
  "(print doubled)",
  "(equal? doubled doubled)",
  "(while t (fn () 1))",
  "(defmacro m () (list 'do '(m) (list 'm))) (m)",
  "(defmacro m (n) (if (< n 99) `(do (m ,(+ n 1)) (m ,(+ n 1))))) (m 0)",
  "(defmacro m () (let x 1) (dotimes (i 19) (set x (list 'f x x))) x) (defn f ()) (m)",
];

function seconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Gives a way to time sources, each from the same start, with so many steps of the budget left. */
function stopwatch(memory: number): (source: string, steps: number) => { seconds: number; ending: string } {
  const machine = new Machine({ limits: { memory } });
  machine.load("setup.lsp", toBytes(fromText(setup)));
  const start = machine.history.snapshot();
  return (source, steps) => {
    start.restore();
    machine.startBudget();
    machine.charge(DEFAULT_LIMITS.steps - steps);
    const began = seconds();
    let ending = "a value";
    try {
      machine.evaluateSource("cart.lsp", toBytes(fromText(source)));
    } catch (error) {
      if (!(error instanceof LispError)) throw error;
      ending = error.message;
    }
    return { seconds: seconds() - began, ending };
  };
}

const trial = stopwatch(TRIAL_MEMORY);
const time = stopwatch(DEFAULT_LIMITS.memory);
const slowest = builtinSignatures()
  .filter(({ kind }) => kind === "function")
  .map(({ name, params }, seed) => {
    const maxLength = params.length + (params.at(-1)?.rest ? 1 : 0);
    const args = fc.array(fc.constantFrom(...values), {
      minLength: params.filter((p) => !p.optional && !p.rest).length,
      maxLength,
    });
    const loops = [
      ...new Set(fc.sample(args, { seed, numRuns: TRIALS_EACH }).map((given) => `(${[name, ...given].join(" ")})`)),
    ];
    const trials = loops.map((call) => {
      const source = `(while t (try (fn () (while t ${call}))))`;
      return { call, source, seconds: Math.min(...[1, 2].map(() => trial(source, TRIAL_STEPS).seconds)) };
    });
    return trials.sort((a, b) => b.seconds - a.seconds)[0];
  })
  .sort((a, b) => b.seconds - a.seconds);

console.log("| Run until it is stopped | Seconds | Ends in |\n|---|---|---|");
for (const { call, source } of [...PROGRAMS.map((source) => ({ call: source, source })), ...slowest.slice(0, SHOWN)]) {
  const { seconds, ending } = time(source, DEFAULT_LIMITS.steps);
  console.log(`| \`\` ${call} \`\` | ${seconds.toFixed(2)} | ${ending} |`);
}
console.log(`\nThe process took at most ${Math.round(process.resourceUsage().maxRSS / 1024)} MB.`);
