import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { lisp } from "../testing/lisp.ts";

const REFERENCE = readFileSync(new URL("../testing/reference-core.lsp", import.meta.url), "utf8");
const CALLS = [
  ...[
    "(= n 3)",
    "(/= n 3)",
    "(> n 3)",
    "(>= n 3)",
    "(zero? n)",
    "(positive? n)",
    "(nil? n)",
    "(pair? xs)",
    "(even? n)",
  ],
  ...[
    "(odd? n)",
    "(number? n)",
    "(error? xs)",
    "(max 3 n 2 7)",
    "(equal? xs xs)",
    "(nth xs (- n 1))",
    "(drop xs (- n 1))",
  ],
  ...[
    "(length xs)",
    "(reverse xs)",
    "(append xs xs)",
    "(last xs)",
    "(take xs (- n 1))",
    "(range 0 n)",
    "(member 2 xs)",
  ],
  ...[
    "(member 'no xs)",
    "(assoc 2 as)",
    "(get (- n 1) as)",
    "(get 'no as 0)",
    "(has? 1 as)",
    "(put 1 0 as)",
    "(put 'no 0 as)",
  ],
  ...["(keys as)", "(merge as as)", "(vector->list v)", "(list->vector xs)", "(vector-fill! v 0)", "(vector-copy v)"],
  ...[
    "(matrix-fill! m 0)",
    "(hash-values h)",
    "(hash->alist h)",
    "(alist->hash as)",
    '(join xs " ")',
    '(string-repeat "ab" n)',
  ],
  ...["(pad-left 7 n)", "(char-upcase 98)", "(string-upcase s)", '(format "hp %d of %x, %s" n n s)'],
];

describe("a step", () => {
  it.each([
    ["7", 1],
    ["(+ 1 2)", 4],
    ["'(a b)", 2],
    ["(if nil 1 2)", 4],
    ["((fn (x) x) 1)", 5],
    ["(when t 1)", 6],
    ["(do (let i 0) (while (< i 3) (set i (+ i 1))))", 2 + 3 + 2 + 4 * 4 + 3 * 6],
  ])("is taken for each atom and each call: %s takes %i", (source, steps) => {
    expect(lisp().steps(source)).toBe(steps);
  });

  it("is not taken for expanding a macro, so a first run costs what a second does", () => {
    const { run, steps } = lisp();
    run("(defmacro slow (x) (dotimes (i 1000)) x) (defn f () (slow (+ 1 2)))");
    expect([steps("(f)"), steps("(f)")]).toEqual([6, 6]);
  });
});

describe("a native core function", () => {
  it.each([3, 40])("gives what its Lisp definition gives, within a tenth of its steps, on %i items", (n) => {
    const { run, machine } = lisp();
    run(
      `${REFERENCE} (let n ${n}) (let xs (range 0 n)) (let as (map (fn (x) (cons x x)) xs)) (let h (alist->hash as))`,
    );
    run('(let v (list->vector xs)) (let m (make-matrix n n)) (let s (string-repeat "Ice-9 x" n))');
    const misses = CALLS.flatMap((call) => {
      const [native, defined] = [call, call.replace("(", "(ref-")].map((source) => ({
        value: run(source),
        steps: machine.stepsUsed,
      }));
      const close = Math.abs(native.steps - defined.steps) <= Math.max(3, defined.steps / 10);
      return close && native.value === defined.value ? [] : [`${call}: ${native.steps} for ${defined.steps}`];
    });
    expect(misses).toEqual([]);
  });
});
