import { expect, test } from "vitest";
import { look, play, run } from "../testing/play.ts";

const PAIR = `(let jar (make-world 0 0 300 300 0 0))
  (let a (spawn-body jar 100 100 10 'first))
  (let b (spawn-body jar (vec 115 100) 10 (list 'second)))`;

test.each([
  ["bodies are the same values each time", "(list (is (car (bodies jar)) a) (body-kind b))", "(t (second))"],
  [
    "interact gets the older body first",
    "(step-world jar (fn (p q) (list 'consume nil (list (is p a) (is q b)))))",
    "((t t))",
  ],
  ["a nil event is left out", "(list (step-world jar (fn (p q) '(consume nil nil))) (bodies jar))", "(nil nil)"],
  [
    "a replacement has the pair's momentum",
    `(set-body-velocity! a 4 0) (step-world jar (fn (p q) (list 'consume (list (vec 50 60) 14 'both) nil)))
     (map (fn (read) (read (car (bodies jar)))) (list body-x body-y body-vx body-radius body-kind body-age))`,
    "(50 60 2 14 both 0)",
  ],
  ["a consumed body can still be read", "(step-world jar (fn (p q) '(consume))) (remove-body jar a) (body-x a)", "100"],
  [
    "an error in interact can be caught, and the world goes on",
    '(list (try (fn () (step-world jar (fn (p q) (raise "no"))))) (step-world jar) (body-age a))',
    '((:error . "no") nil 2)',
  ],
  [
    "any other answer is refused",
    "(step-world jar (fn (p q) t))",
    "error: step-world: interact must give nil or (consume REPLACEMENT EVENT), got t",
  ],
  [
    "a short replacement is refused",
    "(step-world jar (fn (p q) '(consume (1 2 3) nil)))",
    expect.stringContaining("(x y radius kind), got (1 2 3)"),
  ],
  [
    "a wild replacement is refused",
    "(step-world jar (fn (p q) '(consume (1 2 0 x) nil)))",
    expect.stringContaining("radius must be from 0.5"),
  ],
  ["a world is no body", "(body-x jar)", expect.stringContaining("body must be a body")],
])("%s", (_, code, value) => {
  expect(look(play(PAIR), code)).toEqual(value);
});

test("each world keeps its own gravity and bounce", () => {
  const session = play(`(let down (make-world 0 0 99 99 0 1 'bounce 1)) (let side (make-world 0 0 99 99 2 0 'bounce 0))
    (let ball (spawn-body down 50 88 10 nil)) (set-body-velocity! ball 0 20) (step-world down)`);
  expect(look(session, "(list (body-vx ball) (< (body-vy ball) -18))")).toBe("(0 t)");
});

test.each([
  [
    "stepping for ever",
    "(dotimes (i 50) (spawn-body jar 100 (* i -20) 10 nil)) (while t (step-world jar))",
    "instruction budget exceeded",
  ],
  [
    "a crowd at the greatest speed",
    "(dotimes (i 3000) (set-body-velocity! (spawn-body jar (mod (* i 7) 300) (* i -3) 1 nil) 1000 0)) (dotimes (i 9) (step-world jar))",
    "instruction budget exceeded",
  ],
  [
    "an interact that keeps spawning",
    "(step-world jar (fn (p q) (spawn-body jar 100 100 10 nil) nil))",
    /too crowded|at most 10000/,
  ],
])("%s ends in an error", (_, code, message) => {
  expect(play(`${PAIR} ${code}`).error?.message).toMatch(message);
});

test("a world plays on from a snapshot as it did, at the same cost", () => {
  const session = play(`(let jar (make-world 0 0 200 300 0 1))
    (defn join-up (a b) (when (is (body-kind a) (body-kind b)) (list 'consume (list (body-x a) (body-y a) 16 (rand)) t)))
    (deftask rain (every 1) (when (even? (ticks)) (spawn-body jar (rand-int 200) 0 10 (rand-int 3))) (step-world jar join-up))
    (start-task 'rain)`);
  const snapshot = run(session, 50).snapshot();
  const playOn = () => [
    Array.from({ length: 40 }, () => session.tick().steps),
    look(session, "(map body-y (bodies jar))"),
  ];
  const first = playOn();
  snapshot.restore();
  expect(playOn()).toEqual(first);
  expect(session.error).toBeNull();
});
