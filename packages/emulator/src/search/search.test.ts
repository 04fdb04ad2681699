import { describe, expect, it } from "vitest";
import { play, press, run } from "../session/testing/play.ts";
import { everyMove, offeredPresses, pressMove } from "./moves.ts";
import { rulesOf } from "./rules.ts";
import { stateKey } from "./state-key.ts";
import { StateReader } from "./state-reader.ts";
import { mayWrite } from "./writes.ts";

const surface = (kind: string, clauses: string, top = "") =>
  play(`${top} (defsurface main ${kind} ${clauses}) (defn cart-init () (push-surface 'main))`);
const printedBy = (session, move) =>
  session.tentatively(() =>
    move
      .flatMap(({ actions, ticks }) => Array.from({ length: ticks }, (_, i) => session.tick(i ? [] : actions).log))
      .flat(),
  );

describe("the moves", () => {
  it("of a key with three gestures each run their own command, and no other", () => {
    const session = surface(
      "mode",
      `(command CAR "A" (print "tap")) (command (CAR long-press) "B" (print "long"))
       (command (CAR double-tap) "C" (print "double")) (command CDR nil (print "disabled"))`,
    );
    const printed = offeredPresses(session).map((each) => printedBy(session, pressMove(session, each)));
    expect(printed).toEqual([["tap"], ["long"], ["double"]]);
  });

  it("of an experience give every way that its controls can read", () => {
    const reads = (name) => `(held? '${name}) (pressed? '${name}) (released? '${name})`;
    const session = surface(
      "experience",
      `(control a "A" CAR PAD-1) (control b "B" CDR) (on-tick () (print ${reads("a")} ${reads("b")}))`,
    );
    const printed = [...everyMove(session)].flatMap((move) => printedBy(session, move));
    expect([printed.length, new Set(printed).size]).toEqual([9, 9]);
  });
});

describe("a state's key", () => {
  const TOP = `(let items (list 1)) (let other (list 1)) (let table (make-hash-table)) (let glide (make-tween 0))
    (let bump ((fn (n) (fn () (set n (+ n 1)))) 0))`;

  it("is the same after time has passed, and after a change has been undone", () => {
    const session = surface("mode", `(command CAR "FLIP" (set items (list (- 0 (car items)))))`, TOP);
    const key = stateKey(session);
    press(session, "CAR");
    const flipped = stateKey(session);
    press(session, "CAR");
    expect([stateKey(run(session, 9)), flipped === key]).toEqual([key, false]);
  });

  it.each([
    "(setcar items 2)",
    "(set other items)",
    "(hash-set! table 'a 1)",
    "(bump)",
    "(rand)",
    "(after 5 bump)",
    "(ease-to glide 1 9)",
    "(put-prop 'a 'b 1)",
  ])("changes with %s", (change) => {
    const session = surface("mode", `(command CAR "GO" ${change})`, TOP);
    const key = stateKey(session);
    expect(press(session, "CAR").error).toBeNull();
    expect(stateKey(session)).not.toBe(key);
  });
});

describe("a state's key tells apart", () => {
  const TILES = `(defsprite rock (box 4 4)) (deftileset stone (tile-size 4 4) (tile "#" rock solid) (tile "%" rock))
    (defmap cave (tileset stone) (rows "#%."))`;
  const differ = (one: string, other: string, top = "") => {
    const keys = [one, other].map((_, i) => {
      const commands = `(command CAR "A" (set x ${one})) (command CDR "B" (set x ${other}))`;
      const session = surface("mode", commands, `(let x nil) ${top}`);
      press(session, i ? "CDR" : "CAR");
      expect(session.error).toBeNull();
      return stateKey(session);
    });
    return keys[0] !== keys[1];
  };

  it.each([
    ["(make-world 0 0 99 99 0 2)", "(make-world 0 0 99 99 0 1)"],
    ["(make-world 0 0 99 99 0 2)", "(make-world 0 0 50 99 0 2)"],
    ["(make-sprite '(box 4 4))", "(make-sprite '(outline 4 4))"],
    ["(make-matrix 2 3)", "(make-matrix 3 2)"],
    ["(make-vector 2 0)", "(make-blob 2)"],
    [
      "(car (tools saw key))",
      "(nth (tools saw key) 1)",
      "(defmacro tools ns (cons 'list (map (fn (n) `(fn () ',n)) ns)))",
    ],
    ["(setcar (cell) 1)", "(setcar (cell) 2)", "(defn cell () '(0))"],
    ["(car (timers))", "(cdr (timers))", "(defn timers () (cons (after 9 list) (after 9 not)))"],
    ["(provide 'a)", "(do (provide 'b) 'a)"],
    ['(map-set! \'cave 2 0 "#")', '(map-set! \'cave 2 0 "%")', TILES],
  ])("%s and %s", (one, other, top) => {
    expect(differ(one, other, top)).toBe(true);
  });

  it("the variables that only a surface's own code can see", () => {
    const session = play(`(do (let n 0) (defsurface main mode (command CAR "UP" (set n (+ n 1)))))
      (defn cart-init () (push-surface 'main))`);
    const key = stateKey(session);
    press(session, "CAR");
    expect(stateKey(session)).not.toBe(key);
  });

  it("but not two sprites that were made alike, nor outcomes that no cart can read any more", () => {
    expect(differ("(make-sprite '(box 4 4))", "(make-sprite '(box 4 4))")).toBe(false);
    const [once, top] = ["(commit-outcome 'save 'at 1)", "(defoutcome save (field at int))"];
    expect(differ(`(do ${once} nil)`, `(do ${once} ${once} nil)`, top)).toBe(false);
  });
});

it.each([
  [false, "(let n 0) (dotimes (i 3) (set n (+ n i)) (let m n) (set m 1)) (for-each (fn (k) (set k 1)) nil)"],
  [false, "(cond (lit (let n 1) (set n 2))) (case lit (light (print 'light)))"],
  [true, "(when lit (set lit nil))"],
  [true, "(do (let lit 1)) (set lit 1)"],
  [true, "(if lit (let lit 1))"],
  [true, "(for-each light nil)"],
  [true, "((car tools))"],
  [true, "(flip lit)"],
  [true, "(vector-set! lit 0 1)"],
  [true, "(emit 'drawn)"],
])("that code may write is %s of %s", (writes, body) => {
  const session = play(`(let lit nil) (defn light () (set lit t)) (let tools (list light))
    (defmacro flip (name) \`(set ,name (not ,name))) (defn paint () ${body})`);
  expect(mayWrite([session.machines[0].getGlobal("paint")])).toBe(writes);
});

describe("reading a state", () => {
  const walker = () =>
    surface(
      "mode",
      `(outcome walk) (command CAR "GO" (step) (sparkle) (when (> (vec-x at) 9) (resolve)))`,
      `(defoutcome walk) (let at (vec 0 0)) (let speed 1) (let sparks 0)
       (defn step () (set at (vec+ at (vec speed 0))))
       (defn sparkle () (let speed 5) (set sparks (+ sparks speed)))`,
    );

  it("knows which globals the rules turn on, and how directly", () => {
    const [rules] = rulesOf(walker());
    expect(["at", "speed", "sparks"].map((name) => rules.distances.get(name))).toEqual([1, 2, undefined]);
  });

  it.each([
    [false, [1]],
    [true, [1, 5]],
  ])("gives only what has changed; seeing all is %s", (seesAll, values) => {
    const session = walker();
    const reader = new StateReader(session, rulesOf(session), seesAll);
    press(session, "CAR");
    expect([...reader.read(undefined, false)]).toEqual(values);
  });
});
