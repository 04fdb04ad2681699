import { Procedure, preview } from "@amberdeck/cart-lisp/language";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type { Session } from "./index.ts";
import { cartOf, look, play, press, run } from "./testing/play.ts";

/** `ticks` and `pick` are verbs too. */
const NAMES = ["f", "g", "h", "ticks", "pick"];
const name = fc.constantFrom(...NAMES);
const use = (of: string) => `(if (fn? ${of}) 'function (number? ${of}) ${of} 'other)`;

const form = fc.tuple(name, name, fc.nat(3), fc.nat(14)).map(([a, b, n, kind]) => {
  return [
    `(defn ${a} () ${n})`,
    `(defn ${a} () ${n})`,
    `(defn ${a} () (list ${n} (${b})))`,
    `(defmacro ${a} () ${n})`,
    `(defmacro ${a} () (list 'list ${n} (list '${b})))`,
    `(defmacro ${a} () (list 'quote (${b})))`,
    `(let ${a} ${n})`,
    `(let ${a} ${b})`,
    `(let ${a} (list ${n} ${use(b)}))`,
    `(let ${a} (do (let kept ${use(b)}) (fn () (list ${n} kept))))`,
    `(defvar ${a} ${n})`,
    `(when (fn? ${b}) (defn ${a} () 'conditional))`,
    `(deftunable ${a} ${n} (range 0 9))`,
    `(defsprite ${a} (disc ${n + 1}))`,
    `(defsurface ${a} mode (title (str ${n} ${use(b)})))`,
  ][kind];
});

const edit = fc.tuple(
  fc.constantFrom("insert", "insert", "replace", "delete", "copy", "move"),
  fc.nat(),
  fc.nat(),
  form,
);

function edited(forms: string[], [kind, i, j, text]): string[] {
  const [at, to] = [i % forms.length, j % (forms.length + 1)];
  if (kind === "insert" || forms.length === 0) return forms.toSpliced(to, 0, text);
  if (kind === "replace") return forms.with(at, text);
  if (kind === "copy") return forms.toSpliced(to, 0, forms[at]);
  const without = forms.toSpliced(at, 1);
  return kind === "delete" ? without : without.toSpliced(to, 0, forms[at]);
}

/** What is defined, and what calling each name gives. */
function definitions(session: Session) {
  const shown = (value) => (value instanceof Procedure ? value.type : preview(value));
  const { surfaces, tunables } = session.catalogue();
  return {
    names: NAMES.map((each) => [
      look(session, `(bound? '${each})`),
      session.peek(each, shown),
      look(session, `(${each})`),
    ]),
    surfaces,
    tunables,
    sprites: [...session.deck.main.defs.sprite.names()],
  };
}

it("after any sequence of edits, with no restart, a cart defines what a fresh load of its text would", () => {
  fc.assert(
    fc.property(fc.array(edit, { minLength: 8, maxLength: 16 }), (edits) => {
      const live = play("", { painting: false });
      let forms: string[] = [];
      for (const each of edits) {
        forms = edited(forms, each);
        const source = forms.join("\n");
        const fresh = play(source, { painting: false });
        expect(live.reload(cartOf(source)).error?.message, source).toBe(fresh.error?.message);
        if (fresh.error) continue;
        expect(definitions(live), source).toEqual(definitions(fresh));
        // Calls that have run keep their expansions, as they do in a game.
        for (const called of NAMES) live.evaluate(`(try (fn () (${called})))`);
      }
    }),
    { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 30) },
  );
});

/** Plays `first`, runs `playing` as the game would, and makes each edit in turn. */
function afterEdits(first: string, playing: string, ...edits: string[]) {
  const session = play(first);
  expect(session.evaluate(playing).error).toBeNull();
  for (const source of edits) expect(session.reload(cartOf(source)).error).toBeNull();
  return session;
}

describe("a live edit", () => {
  it("gives a function back when its copy is changed and renamed", () => {
    const f = "(defn f () 1)";
    const session = afterEdits(f, "(f)", f + f, `${f} (defn f () 2)`, `${f} (defn g () 2)`);
    expect(look(session, "(list (f) (g))")).toBe("(1 2)");
  });

  it("gives a verb back after passing through its name, in a definition or in a function that has run", () => {
    expect(look(afterEdits("", "nil", "(let ticks 0)", "(let ticks-left 0)"), "(ticks)")).toBe("0");
    const session = afterEdits("(defn f () (set ticks 5))", "(f)", "(defn f () (set ticks-left (ticks)))");
    expect(look(session, "(ticks)")).toBe("0");
  });

  it("keeps the game's state through passing by a variable's name, and through deleting its line for a moment", () => {
    const rest = "(defn win () (set score (+ score 1)))";
    const first = `(let score 0) ${rest}`;
    expect(look(afterEdits(first, "(win)", `${first} (let score 9)`, `${first} (let score-2 9)`), "score")).toBe("1");
    expect(look(afterEdits(first, "(win)", rest), "score")).toBe("1");
    expect(look(afterEdits(first, "(win)", ""), "(bound? 'score)")).toBe("nil");
  });

  it("makes a constant anew from one that changed, but not a variable that the game has changed", () => {
    const rest = "(let area (* side side)) (let hp side) (let bag (list side))";
    const session = afterEdits(`(let side 2) ${rest}`, "(set hp 1) (setcar bag 'full)", `(let side 3) ${rest}`);
    expect(look(session, "(list area hp bag)")).toBe("(9 1 (full))");
  });

  it("keeps a table that comes out the same, since the game may hold it, and fills one that is made anew", () => {
    const rest = "(let imp (list (fn () (act)) 3))";
    const session = afterEdits(`(defn act () 1) ${rest}`, "(set foe imp)", `(defn act () 2) ${rest}`);
    expect(look(session, "(list (is foe imp) ((car foe)))")).toBe("(t 2)");
    const fill = "(dotimes (i (vector-length v)) (vector-set! v i i))";
    const filled = afterEdits(`(let v (make-vector 2)) ${fill}`, "nil", `(let v (make-vector 3)) ${fill}`);
    expect(look(filled, "(vector->list v)")).toBe("(0 1 2)");
  });

  it("runs no form again that has done something, and leaves an edited defvar's variable alone", () => {
    const rest = "(print (f)) (let roll (+ (f) (rand)))";
    const session = afterEdits(`(defvar lives 3) (defn f () 1) ${rest}`, "(set lives 1) (set was roll)");
    expect(session.reload(cartOf(`(defvar lives 9) (defn f () 2) ${rest}`)).log).toEqual([]);
    expect(look(session, "(list lives (= was roll))")).toBe("(1 t)");
  });

  it("has listeners hear in the order of the text", () => {
    const [a, b] = ["a", "b"].map((name) => `(deflistener ${name} ping (x) (print '${name}))`);
    expect(run(afterEdits(b, "(emit 'ping)", a + b), 1).report().log).toEqual(["a", "b"]);
  });

  it("reaches a macro that only a bot has expanded", () => {
    const source = (n: number) => `(defmacro m () ${n}) (defbot b (s) (print (m)))`;
    const session = run(play(source(1), { bot: "b" }), 1);
    session.reload(cartOf(source(2)));
    expect(session.tick().log).toEqual(["2"]);
  });

  it("reaches a named function that a timer is waiting to call", () => {
    const session = afterEdits("(defn ring () (car 5))", "(after 2 ring)", "(defn ring () (print 'rang))");
    expect(run(session, 2).report()).toMatchObject({ error: null, log: ["rang"] });
  });

  it("cannot reach an unnamed one, and its error says so, at the line where it is now", () => {
    const arm = (body: string) => `(defn arm ()\n  (after 2 (fn () ${body})))`;
    const { error } = run(afterEdits(arm("(car 5)"), "(arm)", `\n\n${arm("(car nil)")}`), 2);
    expect(error).toMatchObject({ line: 4, isInOldCode: true, hint: expect.stringContaining("before your edit") });
  });

  it("moves the places of code from before it, however many edits there have been", () => {
    const source = (top: string, n: number) => `${top}(defn on-key (key)\n  (print ${n})\n  (car "é" (car 5)) (car 5))`;
    const session = play(source("", 1));
    const before = session.snapshot();
    session.reload(cartOf(source(";; One\n", 2)));
    session.reload(cartOf(source("(let x 1)\n;; One\n\n", 30)));
    before.restore();
    expect(press(session, "CAR")).toMatchObject({ log: ["1"], error: { line: 6, column: 3, endColumn: 20 } });
  });
});
