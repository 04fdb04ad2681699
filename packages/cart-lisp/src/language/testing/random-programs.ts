import fc from "fast-check";

/** What the random programs call: functions with effects, and macros that bind, capture and assign behind their back. */
export const PRELUDE = `
(set a 1) (set b 2) (set c 3) (set g 4) (set kept nil)
(defn note (x) (princ x " ") x)
(defn plus (x y) (+ (or x 0) (or y 0)))
(defn keep (f) (set kept (cons f kept)) 0)
(defn run-kept () (let fs kept) (set kept nil) (dolist (f fs) (note (f))) 0)
(defmacro bind-a (x) (list 'let 'a x))
(defmacro bind-b-indirectly (x) (list 'bind-b x))
(defmacro bind-b (x) (list 'let 'b x))
(defmacro bump-a () '(do (set a (plus a 1)) a))
(defmacro keep-all () (list 'keep (list 'fn nil '(set b (plus b 1)) '(list a b c))))
(defmacro twice (x) (list 'do x x))
(defmacro same (x) x)
(set shifty plus)
`;

const name = fc.constantFrom("a", "b", "c");

/** A template in which N is a variable's name, E an expression and B the forms of a body. */
const SHAPES = [
  ...["(+ E E)", "(+ E E E)", "(- E E)", "(- E)", "(* E 2)", "(mod E 7)", "(max E E)", "(plus E E)", "(note E)"],
  ...["(if T E E)", "(if T E T E E)", "(or (and T E) E)", "(or E E)", "(and E E)", "(cond (T B) (else B))"],
  ...["(case E (1 B) ((2 3) B) (else B))", "(do B)", "(do B)", "(let N E)", "(do (set N E) N)", "(prog1 E S)"],
  ...["((fn (N) B) E)", "((fn (N N) B) E E E)", "((fn (N . more) B) E E)", "(let* ((N E) (N E)) B)"],
  ...[
    "(car (list E E))",
    "(car (cdr (cons E (cons E nil))))",
    "(vector-ref (vector E E) 1)",
    "(length `(,E ,@(list E)))",
  ],
  ...[
    "(bump-a)",
    "(do (set g E) g)",
    "(+ g E)",
    "(+ E g)",
    "(car (cons g E))",
    "(mod g (+ 1 (abs E)))",
    "(if g E E)",
    "(twice E)",
    "(same E)",
    "(run-kept)",
    "(keep (fn () B))",
    "(keep-all)",
    "(shifty E E)",
    "(shifty N (+ N 1))",
  ],
  ...["((if T + -) E E)", "((if T and or) E E)", "(do (let f (if T plus +)) (f E E))", "(or (ignore-errors B) 0)"],
];
const TESTS = [
  "(< E E)",
  "(<= E 2)",
  "(> E N)",
  "(is E E)",
  "(= E 1)",
  "(not (< E E))",
  "(and (< E 3) (>= E 1))",
  "(or (is E 2) nil)",
  "(pair? E)",
  "(do S (odd? E))",
  "t",
  "nil",
];
const STATEMENTS = [
  ...[
    "(let N E)",
    "(let N E)",
    "(set N E)",
    "(bind-a E)",
    "(bind-b-indirectly E)",
    "(same (let N E))",
    "E",
    "(note T)",
  ],
  ...["(dotimes (i 2) B)", "(dolist (N '(4 5)) B)", "(when T B)", "(unless T B)", "(if T (let N E))", "(keep-all)"],
  ...["(do (let n 0) (while (< n 2) (set n (+ n 1)) S S))", "(do (let binder let) (binder N E) (note N))"],
  ...[
    "(set shifty (if T plus (mac (x y) y)))",
    "(set shifty or)",
    "(try (fn () S (car N)))",
    "(try (fn () (shifty 1 (car N))))",
  ],
];

function fill(templates: readonly string[], depth: number): fc.Arbitrary<string> {
  return fc.constantFrom(...templates).chain((template) => {
    const pieces = template
      .split(/\b([NETSB])\b/)
      .map((piece, i) => (i % 2 === 0 ? fc.constant(piece) : part(piece, depth - 1)));
    return fc.tuple(...pieces).map((filled) => filled.join(""));
  });
}

function part(kind: string, depth: number): fc.Arbitrary<string> {
  const leaf = fc.oneof(name, fc.constantFrom("0", "1", "2", "0.5"));
  if (kind === "N") return name;
  if (kind === "T") return fill(TESTS, depth);
  if (depth <= 0) return leaf;
  if (kind === "S") return fill(STATEMENTS, depth);
  if (kind === "E") return fc.oneof(leaf, { arbitrary: fill(SHAPES, depth), weight: 2 });
  return fc
    .tuple(fc.array(part("S", depth), { maxLength: 3 }), part("E", depth))
    .map((forms) => forms.flat().join(" "));
}

/** The source of a function `main`, which mostly runs without error. */
export const randomMain = part("B", 4).map((body) => `(defn main (a) (let c 7) ${body})`);
