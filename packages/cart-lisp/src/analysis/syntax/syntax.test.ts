import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { LispError, Machine, readSource, repr } from "../../language/index.ts";
import { type ClauseDef, VERBS } from "../../verbs/index.ts";
import { toValue } from "../survey/sandbox.ts";
import { formatEdits } from "./format.ts";
import { indentAfter } from "./indent.ts";
import { parse } from "./parse.ts";
import { applyEdits, Source } from "./source.ts";
import { expressionsAround, reshape } from "./structure.ts";

const RUNS = { seed: 86, numRuns: Number(process.env.RUNS ?? 1000) };
const machine = new Machine();
const format = (text) => applyEdits(text, formatEdits(text));

/** What the real reader makes of a text, or undefined if it refuses. */
function read(text) {
  try {
    return readSource("a", new TextEncoder().encode(text), machine).map(({ form }) => repr(form));
  } catch (error) {
    if (error instanceof LispError) return undefined;
    throw error;
  }
}

const gap = fc.constantFrom(
  "",
  " ",
  " ",
  "  ",
  "\t",
  "\n",
  "\n  ",
  " \r\n   ",
  "\r",
  "\n\n",
  " ; note \n",
  '\n   ;; ("\n',
);
const atom = fc.constantFrom(
  "a",
  "defn",
  "cond",
  "if",
  "@x",
  "1",
  "-.5",
  "nil",
  "é",
  "a'b",
  'a"',
  '"s"',
  '"a\n  b "',
  '"\\""',
  '";("',
  "\u00a0",
);
const { form } = fc.letrec<{ form: string }>((tie) => ({
  form: fc.oneof(
    { maxDepth: 4 },
    atom,
    fc.tuple(fc.constantFrom("'", "`", ",", ",@"), gap, tie("form")).map((parts) => parts.join("")),
    fc
      .tuple(fc.array(fc.tuple(gap, tie("form")), { maxLength: 5 }), gap)
      .map(([items, end]) => `(${items.flat().join("")}${end})`),
    fc.tuple(tie("form"), gap, tie("form")).map(([a, space, b]) => `(${a} . ${space}${b})`),
  ),
}));
const program = fc.array(fc.tuple(gap, form), { maxLength: 4 }).map((parts) => parts.flat().join(""));
const soup = fc.array(fc.oneof(gap, atom, fc.constantFrom("(", ")", "(", ")", " . ", "'", ",", '"', "\\")), {
  maxLength: 14,
});

test("the parser refuses what the reader refuses, and otherwise reads the same", () => {
  const agrees = (text) => {
    const { forms, faults } = parse(new Source("a", text));
    const isRefused = faults.some(({ kind }) => kind === "unreadable");
    expect(isRefused ? undefined : forms.map((node) => repr(toValue(machine, node)))).toEqual(read(text));
  };
  fc.assert(
    fc.property(
      fc.oneof(
        program,
        soup.map((parts) => parts.join("")),
      ),
      agrees,
    ),
    RUNS,
  );
  for (const depth of [200, 201, 100_000]) agrees(`${"(".repeat(depth)}${")".repeat(depth)} ${"'".repeat(depth)}a`);
  for (const text of ["é".repeat(31), "é".repeat(32), "a\0"]) agrees(text);
});

describe("the formatter", () => {
  test("never changes what is read, keeps comments and line breaks, and is idempotent", () => {
    const comments = (text) => text.match(/note|;; \(/g);
    const breaks = (text) => text.trimEnd().split(/\r\n?|\n/).length;
    fc.assert(
      fc.property(program, (text) => {
        fc.pre(read(text) !== undefined && !text.includes("\u00a0\n"));
        const formatted = format(text);
        expect(read(formatted)).toEqual(read(text));
        expect([comments(formatted), breaks(formatted)]).toEqual([comments(text), breaks(text)]);
        expect(format(formatted)).toBe(formatted);
      }),
      RUNS,
    );
  });

  const LAID_OUT = `;; A comment.
(defn play (x)
  (let dark (not x)) ; why
  (if dark
      (print 1
             2)
      (foo
        3))
  (cond ((< x 1)
         'low)
        (else
         'high))
  (let* ((a 1)
         (b '(one two
              three)))
    "text
   as written"))
(defsprite ship
  (frame "#."
         ".#"))
(defsurface s mode
  (command EVAL "GO"
    ;; Inside.
    (play 1)))
`;

  test("indents flush-left code", () => expect(format(LAID_OUT.replace(/^ +(?! |as)/gm, ""))).toBe(LAID_OUT));

  test("and the Enter key indent alike", () => {
    for (const { index, 1: indent } of LAID_OUT.matchAll(/\n( *)(?=[^ ])/g)) {
      expect(indentAfter(LAID_OUT.slice(0, index))).toBe(
        LAID_OUT.startsWith("\n   as", index) ? undefined : indent.length,
      );
    }
  });

  test.each([
    "(draw-text title 1 2\n  'scale 2\n  'align 'top)\n",
    '(defsprite a (frame "#")\n             (frame "."))\n',
    "(let x    1)  ; one\n              ; and more\n(let long 2)\n",
    "(do\r\n  1)\r\n",
  ])("keeps the author's own %j", (text) => expect(format(text)).toBe(text));

  test("tidies the space in a line", () => expect(format('  ( a(b)"c"\t) ;x  \n\n\n')).toBe('(a (b) "c") ;x\n'));

  test("hangs every form and clause of the verb table that ends in a body or in clauses", () => {
    const all = (def: ClauseDef) => [def, ...(def.clauses ?? []).flatMap(all)];
    const defs = VERBS.flatMap((entry) => ("defines" in entry ? all(entry) : []));
    const hanging = defs.filter(({ clauses, parts }) => clauses || parts.some(({ mode }) => /body|handler/.test(mode)));
    expect(hanging.filter(({ name }) => indentAfter(`(${name} x`) !== 2).map(({ name }) => name)).toEqual([]);
  });
});

describe("editing by expression", () => {
  test.each([
    ["wrap", "(a b¦c d)", "(a (¦ bc) d)"],
    ["wrap", "(a ¦'(b c))", "(a (¦ '(b c)))"],
    ["wrap", "(a b¦b (c¦ d) e)", "(a (¦ bb (c d)) e)"],
    ["unwrap", "(a (b ¦c) d)", "(a b ¦c d)"],
    ["unwrap", "(a(¦b)c)", "(a ¦b c)"],
    ["slurp", "(a (b¦) '(c) d)", "(a (b¦ '(c)) d)"],
    ["slurp", "(¦) a", "(¦a)"],
    ["slurp", "((a¦)) b", "((a¦) b)"],
    ["slurp", "(do\n  (when a¦) ; why\n  (b\n    c))", "(do\n  (when a¦ ; why\n    (b\n      c)))"],
    ["barf", "(a (b¦ c) d)", "(a (b¦) c d)"],
    ["barf", "(do\n  (when ¦a ; why\n    b))", "(do\n  (when ¦a) ; why\n  b)"],
    ["barf", "(¦a)", "(¦) a"],
    ["slurp", "(a¦)", undefined],
    ["barf", "(a¦ b", undefined],
  ])("%s in %j", (how, marked, result) => {
    const text = marked.replaceAll("¦", "");
    const start = marked.indexOf("¦");
    const edit = reshape(text, how, { start, end: Math.max(start, marked.lastIndexOf("¦") - 1) });
    const after = edit && applyEdits(text, [edit]);
    expect(edit && `${after.slice(0, edit.cursor)}¦${after.slice(edit.cursor)}`).toBe(result);
  });

  test("selection grows from the atom to the form", () => {
    const text = "(a '(b c))";
    const grown = expressionsAround(parse(new Source("a", text)), 5).map(({ start, end }) => text.slice(start, end));
    expect(grown).toEqual(["b", "b c", "(b c)", "'(b c)", "a '(b c)", text]);
  });

  test("keeps the code readable, with every atom and comment", () => {
    const atoms = (text) => text.replace(/[\s()'`,@]/g, "");
    fc.assert(
      fc.property(program, fc.nat(), fc.constantFrom("wrap", "unwrap", "slurp", "barf"), (text, place, how) => {
        const start = place % (text.length + 1);
        const edit = read(text) && reshape(text, how, { start, end: start });
        const after = edit ? applyEdits(text, [edit]) : text;
        expect([atoms(after), read(after) === undefined]).toEqual([atoms(text), read(text) === undefined]);
      }),
      RUNS,
    );
  });
});
