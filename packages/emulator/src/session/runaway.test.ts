// Carts that try to make the system work, or keep data, without paying for it.
import { expect, it } from "vitest";
import { look, play, press } from "./testing/play.ts";

const DOUBLED = "(defn doubled (s times) (dotimes (i times) (set s (str s s))) s)";

function workOf(setup: string, code: string) {
  const { error, work } = play(`${DOUBLED} ${setup}`).evaluate(code);
  expect(error).toBeNull();
  return work;
}

const many = (count: number, form: string) =>
  `(defmacro many () (cons 'do (map (fn (i) \`${form}) (range 0 ${count})))) (many)`;

it.each(["(emit name)", "(metric name 1)", "(mark name 0 0)", "(saved-value name)", "(sprite-width name)"])(
  "%s refuses a name of more than 255 bytes",
  (call) => {
    const session = play("");
    const named = (bytes: number) => look(session, `(let name (string->symbol (string-repeat "x" ${bytes}))) ${call}`);
    expect(named(256)).toContain("must be a name of at most 255 bytes");
    expect(named(255)).not.toContain("at most");
  },
);

it("printing pays for each line, however few the writes", () => {
  const steps = (text: string) => workOf(`(let text (doubled "${text}" 12))`, "(princ text)");
  expect(steps("\\n")).toBeGreaterThan(steps("x") + 4000 * 50);
});

it("a caught refusal pays for the names that its suggestion was chosen from", () => {
  const steps = workOf(many(500, "(defsprite ,(gensym) (box 1 1))"), "(try (fn () (sprite-width 'stranger)))");
  expect(steps).toBeGreaterThan(500 * 50);
});

it("a mark on a scene pays for the maps that it looks through", () => {
  const maps = many(500, '(defmap ,(gensym) (tile-size 1 1) (rows "."))');
  const cart = `${maps} (defsurface s tactical (on-enter (args) (set-scene '%g499))) (push-surface 's)`;
  expect(workOf(cart, "(mark 'here 0 0)")).toBeGreaterThan(workOf(cart, "nil") + 500);
});

it("a label pays for what is cut from it", () => {
  const cart = `(let label (doubled "x" 20)) (defsurface s mode (command EVAL label)) (push-surface 's)`;
  expect(workOf(cart, "nil")).toBeGreaterThan(1 << 20);
});

it.each(["(deftask k (every 1) held)", "(defsurface s mode (title held))"])(
  "what a replaced definition holds is live data: %s",
  (form) => {
    const session = play(`${DOUBLED} (let big (doubled "x" 23)) (dotimes (i 20) (let held (str i big)) ${form})`);
    expect(session.error?.message).toBe("out of memory");
  },
);

it("a commit's record of its changes holds only the start of a long value, and only what changed", () => {
  const session = play(`(let last-item 1)
    (defoutcome o (commit (o) (save-value 'same '(1)) (save-value 'long (append (range 0 3000) (list last-item)))))
    (defsurface s mode (outcome o) (on-enter (args) (resolve)))
    (defn cart-init () (set last-item (+ last-item 1)) (push-surface 's))`);
  const [{ changes }] = press(session, "EVAL").commits;
  expect(changes.map(({ what, from, to }) => [what, from?.length, to.length])).toEqual([["saved long", 201, 201]]);
});

it("an empty world counts as live data with its jar", () => {
  const session = play("(let worlds (map (fn (i) (make-world 0 0 9 9 0 1)) (range 0 100)))");
  expect(session.liveBytes() - play("").liveBytes()).toBeGreaterThan(100 * 2048);
});

it("a copy into deck state is paid for even when it is refused at its end", () => {
  const cart = `(let fractions (range 0.5 300)) (defoutcome o (field a (list number)))
    (defsurface s mode (outcome o)) (push-surface 's)`;
  expect(workOf(cart, "(try (fn () (resolve 'a fractions)))")).toBeGreaterThan(250 * 100);
});

it("a cart may define 256 outcomes", () => {
  expect(play(`${many(256, "(defoutcome ,(gensym))")} (defoutcome %g0)`).error).toBeNull();
  expect(play(many(257, "(defoutcome ,(gensym))")).error?.message).toContain("a cart may define 256 outcomes");
});
