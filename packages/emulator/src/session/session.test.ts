import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type Action, Session, SetupError, tap } from "./index.ts";
import { cartOf, look, play, press, run } from "./testing/play.ts";

const ticking = (body, before = "") => `${before}\n(defsurface a experience (on-tick ()\n${body}))\n(push-surface 'a)`;

describe("a runaway cart", () => {
  it.each([
    ["at the top level", "\n\n(while t)"],
    ["in a handler", ticking("(while t)")],
    ["in a macro", "(defmacro spin ()\n\n(while t))\n(spin)"],
    ["inside try", ticking("(try (fn () (while t)))")],
    ["printing", ticking("(while t (print 1))")],
    ["measuring a circular list", ticking("(length ring)", "(let ring (list 1)) (setcdr ring ring)")],
  ])("ends in an error at its line: %s", (_, source) => {
    expect(run(play(source), 1).error).toMatchObject({ message: "instruction budget exceeded", line: 3 });
  });

  it.each([
    ["a list grown every tick", ticking("(set xs (cons (range 0 200000) xs))")],
    ["a string doubled in a loop", ticking("(while t (set s (str s s)))", '(let s "x")')],
  ])("runs out of memory: %s", (_, source) => {
    expect(run(play(source), 100).error).toMatchObject({
      message: expect.stringMatching(/out of memory|budget/),
      line: 3,
    });
  });

  it("may have 100,000 timers waiting", () => {
    expect(run(play(ticking("(dotimes (i 50000) (after 1e9 car))")), 9).report()).toMatchObject({
      tick: 3,
      error: { message: expect.stringMatching(/100,000 timers/), line: 3 },
    });
  });

  it("stops at its first error, which the display shows", () => {
    const session = play(ticking("(print (ticks)) (when (> (ticks) 1) (car 5))"));
    const before = run(session, 1).display.hash();
    expect(run(session, 10).report()).toMatchObject({
      tick: 2,
      log: ["1", "2"],
      error: { file: "src/main.lsp", line: 3 },
    });
    expect(session.display.hash()).not.toBe(before);
  });

  it("keeps the last 10,000 lines of its log", () => {
    const { log } = run(play(ticking("(dotimes (i 777) (print (set n (+ n 1))) (print n))", "(let n 0)")), 20).report();
    expect([log.length, log.at(-1), log[1]]).toEqual([10_000, "15540", "10541"]);
  });

  it("is refused past 4 MB of source", () => {
    const cart = cartOf(" ".repeat(3 << 20));
    const session = new Session({ ...cart, sources: [...cart.sources, { ...cart.sources[0], path: "b.lsp" }] });
    expect(session.start().error).toMatchObject({ file: "b.lsp", message: expect.stringMatching(/4 MB/) });
  });
});

describe("a session's setup", () => {
  const CART = `(deftunable speed 4 (range 1 12) "") (let twice (* 2 speed))
    (defsurface a mode (on-enter (args) (print args))) (defn cart-init () (print "init"))`;

  it("moves a tunable before the code that reads it", () => {
    expect(look(play(CART, { tunables: [["speed", 6]] }), "twice")).toBe("12");
  });

  it("stands in for cart-init", () => {
    expect(play(CART, { init: "(print 1)", surface: { name: "a", args: "(+ 1 1)" } }).report().log).toEqual(["1", "2"]);
  });

  it.each([
    [{ tunables: [["sped", 2]] }, /did you mean speed/],
    [{ tunables: [["speed", 13]] }, /from 1 to 12, not 13/],
    [{ bot: "clever" }, /no bot named clever; it has random/],
    [{ surface: { name: "zzz" } }, /no surface named zzz/],
  ])("refuses %j", (options, message) => {
    expect(() => play(CART, options as object)).toThrow(SetupError);
    expect(() => play(CART, options as object)).toThrow(message);
  });

  it("seeds the cart before it loads", () => {
    expect(play("(print (rand))", { seed: 86 }).report().log).toEqual(["0.8253032"]);
  });

  it("lets a cart redefine a verb", () => {
    expect(play("(defn notify (x) (print x)) (notify 3)").report().log).toEqual(["3"]);
  });
});

describe("between ticks", () => {
  it("a REPL entry acts on the cart, and one that fails changes nothing", () => {
    const session = play("(let n 1) (defsurface a mode)");
    expect(session.evaluate("(set n 2) (push-surface 'a) (+ n 1)").value).toBe("3");
    expect(session.evaluate("(set n 9) (print n) (car n)")).toMatchObject({
      value: null,
      log: ["9"],
      error: { file: "<repl>" },
    });
    expect(look(session, "(list n (current-surface))")).toBe("(2 a)");
    expect(session.error).toBeNull();
  });

  it("a peek changes nothing", () => {
    const session = play("(let n 1) (defsurface a mode)");
    const before = session.report();
    look(session, "(set n 2) (print 1) (rand) (push-surface 'a) (cell-print 0 0 1 0 'x)");
    expect(session.report()).toEqual(before);
    expect(look(run(session, 1), "(list n (current-surface) (rand))")).toBe(look(play(""), "(list 1 'root (rand))"));
  });
});

const BUSY = `
(defmacro later (x) \`(+ ,x ,(rand-int 100)))
(defn constant () '(0))
(defsprite dot (disc 9))
(defsfx zap (notes C5 E5 G5))
(let glide (make-tween 0))
(let world (make-world 0 0 1024 584 0 1))
(defoutcome lap (field n int) (commit (o) (add-credits (get 'n o)) (goal-complete 'g)))
(deftask pulse (every 3) (emit 'beat (rand-int 9)))
(defsurface board tactical (outcome lap)
  (command CAR "ROLL" (setcar (constant) (later (car (constant)))) (ease-to glide (rand-int 900) 6) (sfx 'zap))
  (command (CDR long-press) "WAIT" (after 4 (fn () (notify (gensym)))))
  (command EVAL "END" (resolve 'n (car (constant))))
  (on-event (topic n) (print n))
  (on-draw () (draw-sprite 'dot (tween-value glide) (rand-int 500))))
(defsurface fly experience (control drop "DROP" CAR) (control end "END" EVAL)
  (on-tick ()
    (when (pressed? 'drop) (spawn-body world (pointer-x) 0 9 nil))
    (step-world world)
    (when (pressed? 'end) (resolve)))
  (on-draw () (dolist (b (bodies world)) (draw-sprite 'dot (body-x b) (body-y b)))))
(defmission m (goal g primary "G" (reward reputation 1)) (phase one board) (phase two fly))
(defn cart-init () (start-task 'pulse) (start-mission 'm))
(defbot tapper (surface) (and (< (rand) 0.5) (pick (legal-keys))))`;

function trace(session: Session, ticks: Action[][]) {
  const samples = new Int16Array(2205);
  return ticks.map((actions) => {
    const { steps, log, error } = session.tick(actions, samples);
    return { steps, log, error, frame: session.display.hash(), sound: samples.join(), deck: session.deckState };
  });
}

describe("determinism", () => {
  const key = fc.constantFrom("CAR", "CAR", "CDR", "EVAL", "SYS", "PAD-2");
  const actions = fc.oneof(
    fc.constant([]),
    key.map(tap),
    fc.record({ kind: fc.constantFrom("down", "up"), key }).map((action) => [action]),
    fc.integer({ min: -90, max: 90 }).map((dx) => [{ kind: "point", dx, dy: 0 }]),
  );
  const ticks = fc.array(actions, { maxLength: 30, size: "max" }) as fc.Arbitrary<Action[][]>;

  it("restore then run equals a straight run, in frames, sound and steps", () => {
    const law = fc.property(ticks, ticks, ticks, (first, detour, rest) => {
      const [straight, restored] = [play(BUSY), play(BUSY)];
      trace(straight, first);
      trace(restored, first);
      const snapshot = restored.snapshot();
      trace(restored, detour);
      snapshot.restore();
      expect(trace(restored, rest)).toEqual(trace(straight, rest));
      expect(restored.report()).toEqual({ ...straight.report(), error: null });
    });
    fc.assert(law, { seed: 86, numRuns: 25 });
  });

  it.each(["random", "tapper"])("the %s bot's game replays from its input alone", (bot) => {
    const [played, replayed] = [play(BUSY, { bot }), play(BUSY)];
    for (let i = 0; i < 300; i++) replayed.tick(played.tick().actions);
    expect(replayed.report()).toEqual(played.report());
    expect(played.report().outcomes.length).toBeGreaterThan(0);
  });

  it.each(["", "(print (rand))", "(set-seed! 1)", "(set-seed! 2)"])(
    "starting over equals a new session: %s",
    (loading) => {
      const reused = run(play(loading + BUSY, { bot: "random" }), 50);
      for (const seed of [7, 1]) {
        reused.startOver(seed);
        expect(run(reused, 50).report()).toEqual(run(play(loading + BUSY, { bot: "random", seed }), 50).report());
      }
    },
  );

  it("handlers run the same with nobody looking", () => {
    const [lit, dark] = [true, false].map((painting) => run(play(BUSY, { bot: "random", painting }), 300).report());
    expect({ ...dark, frame: "" }).toEqual({ ...lit, frame: "", error: null });
  });
});

describe("a bot", () => {
  it.each([
    ["'EVIL", /no key EVIL; did you mean EVAL/],
    ["'((point 0.5 0))", /whole pixels/],
    ["(do (notify 1) nil)", /this call is in a bot/],
  ])("that gives %s is an error at its line", (move, message) => {
    const { error } = press(play(`\n(defbot b (s) ${move})`, { bot: "b" }));
    expect(error).toMatchObject({ message: expect.stringMatching(message), line: 2 });
  });

  it("costs the tick nothing", () => {
    expect(play("(defbot b (s) (range 0 1000) nil)", { bot: "b" }).tick().steps).toBe(0);
  });
});

it("defvar takes the place of a verb, once, so that a new verb breaks no cart", () => {
  const session = play("(defvar goals 0) (defvar goals 5) (defvar defsfx 1) (defn mark () 2) (defvar mark 3)");
  expect(look(session, "(list goals defsfx (mark))")).toBe("(0 1 2)");
});
