import { describe, expect, test } from "vitest";
import { look, play, run } from "../testing/play.ts";

test.each([
  ["(list (clamp -1 0 5) (clamp 9 0 inf) (lerp 0 10 1.5))", "(0 9 15)"],
  ["(move-toward (vec 0 0) (vec 30 40) 5)", "(3 . 4)"],
  ["(move-toward (vec 1 1) (vec 1 1) -5)", "(1 . 1)"],
  ["(vec+ (vec 1 2) (vec 3 4) (vec 5 6))", "(9 . 12)"],
  ["(= (vec-x (vec* (vec 0.1 0) 3)) (* 0.1 3))", "t"],
  ["(rects-overlap? (vec 0 0) (vec 4 4) (vec 4 0) (vec 4 4))", "nil"],
  ["(segment-circle-overlap? (vec 0 0) (vec 9 9) (vec 5 4) 1)", "t"],
  ["(list (pick nil) (shuffle nil))", "(nil nil)"],
  ["(lerp 1 (vec 1 2) 0.5)", "error: lerp: to must be a number, as from is, got (1 . 2)"],
  ["(vec-x '(1 2))", "error: vec-x: v must be a vec of finite numbers, got (1 2)"],
  ["(ease 'out-qaud 0.5)", expect.stringContaining("did you mean out-quad?")],
  ["(ease-to (make-tween 0) (vec 1 1) 5)", "error: ease-to: this tween holds a number, so target must be one"],
])("%s", (code, value) => {
  expect(look(play(""), code)).toEqual(value);
});

describe("chance", () => {
  test("every order of a shuffle is about as likely, and the list is left as it was", () => {
    const session = play(`(let xs (list 1 2 3)) (let seen (make-hash-table))
      (dotimes (i 3000) (let key (repr (shuffle xs))) (hash-set! seen key (+ 1 (hash-ref seen key 0))))`);
    expect(look(session, "(list xs (map (fn (n) (< (abs (- n 500)) 80)) (hash-values seen)))")).toBe(
      "((1 2 3) (t t t t t t))",
    );
  });

  test("pick goes by the seed, and reaches every item", () => {
    const picks = (seed) => look(play("", { seed }), "(map (fn (i) (pick '(a b c))) (range 0 30))");
    expect(picks(1)).toBe(picks(1));
    expect(picks(1)).not.toBe(picks(2));
    expect(new Set(picks(1).match(/\w/g)).size).toBe(3);
  });
});

test("a tween moves before a tick's handlers, and redraws a board only while it moves", () => {
  const session = play(`(let x (make-tween 0)) (let drawn nil)
    (defsurface board tactical (on-draw () (set drawn (cons (tween-value x) drawn))))
    (defn cart-init () (push-surface 'board) (ease-to x 30 3))`);
  expect(look(run(session, 10), "(reverse drawn)")).toBe("(0 10 20 30)");
});
