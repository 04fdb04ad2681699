import { expect, test } from "vitest";
import { cart, findings } from "../testing/cart.ts";

const INC = "(defmacro inc! (x) `(set ,x (+ ,x 1)))";

test("a variable that a macro binds is known in its body", () => {
  expect(
    findings("(defmacro with (name value . body) `(do (let ,name ,value) ,@body)) (with n 1 (print n m))"),
  ).toEqual(["warning unbound: m"]);
});

test("a macro that expands to let makes a variable for the rest of the body", () => {
  expect(findings("(defmacro var (n) `(let ,n 0)) (defn f () (var a) a) (defn g () a)")).toEqual([
    "warning unbound: a",
  ]);
});

test("a function may use a macro that is defined after it", () => {
  expect(findings("(defn f () (name ship)) (defmacro name (n) `',n)")).toEqual([]);
});

test("definitions that a macro makes up count, with the functions and constants that it uses", () => {
  const program = `(let suffix "-art")
    (defn art-name (name) (string->symbol (str name suffix)))
    (defmacro defenemy (name) \`(do (defsprite ,(art-name name) (disc 3)) (defn ,name (x) x)))
    (defenemy bat)
    (sprite-width 'bat-art) (bat 1 2) (sprite-width 'rat-art)`;
  expect(findings(program)).toEqual(["warning too-many-arguments: 2", "error unknown-name: rat-art"]);
});

test("a macro may define a macro", () => {
  const program =
    "(defmacro defalias (a b) `(defmacro ,a args (cons ',b args))) (defalias loop dotimes) (loop (i 2) (print i j))";
  expect(findings(program)).toEqual(["warning unbound: j"]);
});

test("a mistake in an argument is marked once, at the argument, with its fix", () => {
  const { analysis, edited } = cart(`(defmacro twice (x) \`(do ,x ,x)) (let score 0) (twice (print scroe))`);
  expect(analysis.diagnostics).toHaveLength(1);
  expect(edited(analysis.diagnostics[0].fixes[0].edits)).toMatch(/\(print score\)\)$/);
});

test("a mistake in the template is marked at the call, without a fix", () => {
  const { analysis, textAt } = cart("(defmacro bad () `(lenght nil))\n(bad)");
  const [diagnostic] = analysis.diagnostics;
  expect([diagnostic.line, textAt(diagnostic), diagnostic.fixes]).toEqual([2, "bad", []]);
  expect(diagnostic.message).toMatch(/^in the expansion of bad: lenght is never bound/);
});

test("a macro's own arguments are counted", () => {
  expect(findings(`${INC} (let n 0) (inc! n 2)`)).toEqual(["warning too-many-arguments: 2"]);
});

test("a verb that a macro puts in the wrong handler is found", () => {
  const program = "(defmacro hud (x) `(draw-text ,x 0 0)) (defsurface s experience (on-tick () (hud 1)))";
  expect(findings(program)).toEqual(["error wrong-place: hud"]);
});

test("a macro that raises is an error at its call", () => {
  const { analysis } = cart('(defmacro picky (x) (raise "no good")) (picky y)');
  expect(analysis.diagnostics).toMatchObject([
    { severity: "error", message: "picky cannot expand this call: no good" },
  ]);
});

test("the game is not run, so a macro that needs its state is passed over", () => {
  const program = `(let table (make-hash-table)) (while t) (hash-set! table 'a 1)
    (defmacro next (k) (+ 1 (hash-ref table k))) (defn f () (next a))`;
  expect(findings(program)).toEqual(["info macro: next"]);
});

test.each([
  ["loops for ever", "(defmacro m () (while t))"],
  ["expands to itself", "(defmacro m () '(m))"],
  ["doubles at each step", "(defmacro m () '(do (m) (m)))"],
  ["gives a circular list", "(defmacro m () (let x (list 'do)) (setcdr x x) x)"],
  ["gives a list that holds itself", "(defmacro m () (let x (list 1)) (setcar x x) x)"],
  ["shares one list a billion times", "(defmacro m () (let x 1) (dotimes (i 30) (set x (list 'do x x))) x)"],
  ["fills memory", '(defmacro m () (let s "x") (while t (set s (str s s))))'],
])("a macro that %s is one warning, and the rest is still checked", (_, macro) => {
  expect(findings(`${macro} (defn f () (m) (m)) (print (- 1))`)).toEqual([
    "warning macro: m",
    "warning one-operand: (- 1)",
  ]);
});

test("many costly calls share one budget", () => {
  const program = `(defmacro m () (dotimes (i 100000) i) 1) (defn f () ${"(m) ".repeat(500)})`;
  expect(findings(program)).toEqual(["info macro: m"]);
});
