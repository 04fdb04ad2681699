// How the language's fixed costs grow at ten times the usual source and live data.
import { fromText, Machine, toBytes } from "@amberdeck/cart-lisp/language";

const ROUNDS = 7;
const USUAL_LINES = 2000;
const USUAL_PAIRS = 25_000;
const LINES_EACH = 8;

function milliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** The least time that `action` takes, each on something newly prepared. */
function best<T>(prepare: () => T, action: (prepared: T) => unknown, repeats = 1): number {
  const times = Array.from({ length: ROUNDS }, () => {
    const prepared = prepare();
    globalThis.gc?.();
    const began = milliseconds();
    for (let i = 0; i < repeats; i++) action(prepared);
    return (milliseconds() - began) / repeats;
  });
  return Math.min(...times);
}

/** The megabytes of the host's heap that something keeps. */
function megabytes(make: () => object): number {
  globalThis.gc?.();
  const before = process.memoryUsage().heapUsed;
  const kept = [make()];
  globalThis.gc?.();
  const after = process.memoryUsage().heapUsed;
  kept.pop();
  return (after - before) / 2 ** 20;
}

function bytesOf(text: string): Uint8Array {
  return toBytes(fromText(text));
}

function sourceOf(lines: number, limit = 9): Uint8Array {
  const rules = Array.from(
    { length: lines / LINES_EACH },
    (_, i) => `(defn rule-${i} (node heat)
  (let links (get 'links node))
  (dolist (link links)
    (when (< (get 'cost link 0) heat) (bump! heat)))
  (cond ((> heat ${i === 0 ? limit : 9}) (put 'alarm t node))
        ((nil? links) (format "NODE %d" ${i}))
        (else (map (fn (link) (get 'id link)) links))))
(set rules (cons rule-${i} rules))`,
  );
  return bytesOf(`(defmacro bump! (name) \`(set ,name (+ ,name 1)))\n${rules.join("\n")}`);
}

const RUN_RULES = bytesOf("(dolist (rule rules) (rule '((links ((id . 1)) ((id . 2)))) 3))");
const WALK_DATA = bytesOf("(dotimes (i 4) (set data (map (fn (n) (+ n 0.5)) data)))");

function loaded(source: Uint8Array, then?: Uint8Array): Machine {
  const machine = new Machine();
  machine.load("cart.lsp", source);
  if (then) machine.evaluateSource("then", then);
  return machine;
}

function bySource(scale: number): Record<string, number> {
  const source = sourceOf(USUAL_LINES * scale);
  const edited = [{ path: "cart.lsp", bytes: sourceOf(USUAL_LINES * scale, 8) }];
  const warm = (): Machine => loaded(source, RUN_RULES);
  return {
    "Load, ms": best(() => source, loaded),
    "First call of every function, ms": best(
      () => loaded(source),
      (machine) => machine.evaluateSource("run", RUN_RULES),
    ),
    "Reload with one form changed, ms": best(warm, (machine) => machine.program.reload(edited)),
    "Host memory, MB": megabytes(warm),
  };
}

function byData(scale: number): Record<string, number> {
  const make = (): Machine => loaded(bytesOf(`(let data (range 0 ${USUAL_PAIRS * scale}))`));
  const walk = (machine: Machine): void => {
    machine.startBudget();
    machine.evaluateSource("walk", WALK_DATA);
  };
  return {
    "Map over it four times, ms": best(make, walk),
    "Census, ms": best(make, (machine) => machine.processor.liveBytes(), 5),
    "Host memory, MB": megabytes(make),
  };
}

function table(noun: string, usual: number, measure: (scale: number) => Record<string, number>): void {
  const [large, small] = [measure(10), measure(1)];
  console.log(`\n| | ${usual} ${noun} | ${10 * usual} ${noun} | Growth |\n|---|---|---|---|`);
  for (const [title, figure] of Object.entries(small)) {
    console.log(
      `| ${title} | ${figure.toFixed(2)} | ${large[title].toFixed(2)} | ${(large[title] / figure).toFixed(1)} |`,
    );
  }
}

console.log(
  `Making a machine takes ${best(
    () => undefined,
    () => new Machine(),
    200,
  ).toFixed(2)} ms.`,
);
table("lines", USUAL_LINES, bySource);
table("pairs", USUAL_PAIRS, byData);
