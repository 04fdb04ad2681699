import fc from "fast-check";
import { expect, it } from "vitest";
import { look, play, run } from "./testing/play.ts";

const GAME = `(let hp 1)
(let pair (list 1 2))
(let items (vector 0 0))
(let grid (make-matrix 1 1 0))
(let bytes (make-blob 1))
(let rooms (make-hash-table))
(let bump (do (let n 0) (fn () (set n (+ n 1)) n)))
(let expansions 0)
(defmacro late () (set expansions (+ expansions 1)) (list 'quote (list expansions (gensym))))
(defn lazy () (late))
(defn constant () '(1))
(defn room (i) (or (hash-ref rooms i) (hash-set! rooms i (rand-int 100))))
(let jar (make-world 0 0 99 99 0 1))
(defsprite dot (box 16 16))
(defmap cave (tile "#" dot solid) (rows "#.#"))
(defsurface s mode
  (command CAR (do (bump) "GO")
    (print hp pair (vector->list items) (matrix-ref grid 0 0) (blob-ref bytes 0) (room (ticks)) (hash-keys rooms) (bump)
           (lazy) (constant) (gensym) (get-prop 'a 'b) (provided? 'f) (bound? 'fresh) (length (globals)) (map-hit) (rand))
    (vector-set! items 0 (ticks))))
(defn cart-init () (push-surface 's))`;

const WRITES = [
  "(set hp 9)",
  "(set fresh 1)",
  "(setcar pair 'a)",
  "(setcdr pair nil)",
  "(vector-set! items 1 'b)",
  "(vector-fill! items 'c)",
  "(matrix-set! grid 0 0 'd)",
  "(matrix-fill! grid 'e)",
  "(blob-set! bytes 0 7)",
  "(room (+ (ticks) 1))",
  "(hash-del! rooms 1)",
  "(bump)",
  "(lazy)",
  "(setcar (lazy) 'f)",
  "(setcar (constant) 'g)",
  "(gensym)",
  "(put-prop 'a 'b 1)",
  "(provide 'f)",
  "(string->symbol (str 'new (ticks)))",
  "(set-seed! 1)",
  "(rand)",
  "(legal-keys)",
  "(defn room (i) 'rigged)",
  "(defmacro late () 0)",
  "(map-move 'cave 17 1 4 4 50 0)",
  "(make-blob 9000000)",
];

it("a game played by any bot, even one that writes wherever it can, is the game that its recording gives", () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(WRITES), fc.integer(), fc.boolean(), (writes, seed, isRandom) => {
      const source = `${GAME} (defbot b (surface) ${writes.join(" ")} (when (odd? (ticks)) 'CAR))`;
      const [played, replayed] = [play(source, { seed, bot: isRandom ? "random" : "b" }), play(source, { seed })];
      for (let tick = 0; tick < 8; tick++) replayed.tick(played.tick().actions);
      expect(played.report()).toEqual({ ...replayed.report(), error: null });
    }),
    { seed: 11, numRuns: 40 },
  );
});

const said = (source: string, ticks: number) => run(play(source, { bot: "b" }), ticks).report().log;

it("a bot sees its own notes at its next turn, wherever it keeps them", () => {
  const source = `(let plan nil) (let seen (make-hash-table)) (let next (do (let n 0) (fn () (set n (+ n 1)) n)))
    (defbot b (s) (set plan (cons (next) plan)) (hash-set! seen (ticks) t) (setcar plan (* 2 (car plan)))
      (print plan (hash-count seen) (get-prop 'b 'last)) (put-prop 'b 'last (ticks)) nil)`;
  expect(said(source, 3)).toEqual(["(2) 1 nil", "(4 2) 2 0", "(6 4 2) 3 1"]);
});

it("a bot's dice go on from turn to turn", () => {
  expect(new Set(said("(defbot b (s) (print (rand)))", 5)).size).toBe(5);
});

it("the game's write takes the place of a bot's in that slot alone, even if it writes what was there", () => {
  const source = `(let buffer (vector 0 0)) (let plan nil)
    (deftask refill (every 2) (vector-set! buffer 0 0) (set plan nil)) (start-task 'refill)
    (defbot b (s) (print (vector->list buffer) plan) (vector-fill! buffer 'mine) (set plan 'made))`;
  expect(said(source, 3)).toEqual(["(0 0) nil", "(mine mine) made", "(0 mine) nil"]);
});

it("a name that a bot reads first is the same symbol when the game reads it", () => {
  const source = `(let kept nil) (let made nil) (after 1 (fn () (set made (string->symbol "new-name"))))
    (defbot b (s) (if kept (print (is kept made)) (set kept (string->symbol "new-name"))))`;
  expect(said(source, 2)).toEqual(["t"]);
});

it("a bot's notes go back with a snapshot, and no check sees them", () => {
  const session = play("(let n 0) (defbot b (s) (set n (+ n 1)) (print n))", { bot: "b" });
  const snapshot = run(session, 2).snapshot();
  run(session, 5);
  snapshot.restore();
  expect([look(session, "n"), session.tick().log]).toEqual(["0", ["3"]]);
});

it("a bot that keeps more and more runs out of memory", () => {
  const session = play("(let kept nil) (defbot b (s) (set kept (cons (make-blob 9000000) kept)))", { bot: "b" });
  expect(run(session, 20).error?.message).toBe("out of memory");
});

it("lists the string that a bot's body begins with as its description", () => {
  const cart = play(`(defbot calm (surface) "Waits\n   for ever." nil) (defbot mute (surface) nil)`);
  expect(cart.catalogue().botDescriptions).toEqual([
    { bot: "calm", prefix: "", text: "Waits for ever." },
    { bot: "mute", prefix: "", text: "" },
  ]);
});
