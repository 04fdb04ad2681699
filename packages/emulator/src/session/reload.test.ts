import { expect, it } from "vitest";
import { cartOf, look, play, press, run } from "./testing/play.ts";

const CART = `(let n 0)
(deftunable speed 1 (range 1 9))
(deftask pulse (every 2) (print 'pulse))
(defsurface a experience
  (on-enter (args) (print 'enter))
  (on-tick () (set n (+ n speed))))
(defn cart-init () (print 'init) (start-task 'pulse) (push-surface 'a))`;

it("changes the running surface and keeps its state", () => {
  const session = run(play(CART), 3);
  expect(session.reload(cartOf(CART.replace("(+ n speed)", "(+ n 100)")))).toMatchObject({ error: null, log: [] });
  expect(look(run(session, 1), "n")).toBe("103");
});

it.each([
  ["does not read", `${CART} (`],
  ["raises", `${CART.replace("speed)", "100)")} (set n -1) (car 5)`],
  ["cannot draw", CART.replace("(on-tick", "(on-draw () (car 5)) (on-tick")],
])("leaves the old code playing when the new %s", (_, source) => {
  const session = run(play(CART), 3);
  expect(session.reload(cartOf(source)).error).not.toBeNull();
  expect([look(run(session, 1), "n"), session.error]).toEqual(["4", null]);
});

it("keeps an edited task running, and stops a deleted one", () => {
  const session = run(play(CART), 1);
  session.reload(cartOf(CART.replace("(print 'pulse)", "(print 'beat)")));
  expect(session.tick().log).toEqual(["beat"]);
  session.reload(cartOf(CART.replace(/\(deftask.*/, "")));
  expect(run(session, 4).inspect().jobs).toEqual([]);
});

it("keeps a moved tunable until its default is edited", () => {
  const session = run(play(CART), 1, { kind: "set", name: "speed", value: 5 });
  session.reload(cartOf(CART.replace("(range 1 9)", "(range 1 8)")));
  expect(look(session, "speed")).toBe("5");
  session.reload(cartOf(`\n\n${CART.replace("speed 1", "speed 2")}`));
  expect(session.catalogue().tunables).toMatchObject([{ value: 2, span: { line: 4 } }]);
});

it("gives a definition back when its copy is renamed", () => {
  const board = (name, word) => `(defsurface ${name} mode (command EVAL "GO" (print '${word})))`;
  const first = `${board("a", "first")} (push-surface 'a)`;
  const session = play(first);
  session.reload(cartOf(`${first} ${board("a", "copy")}`));
  expect(press(session, "EVAL").log).toEqual(["copy"]);
  session.reload(cartOf(`${first} ${board("b", "copy")}`));
  expect(press(session, "EVAL").log).toEqual(["first"]);
});

it("is undone by restoring a snapshot, and is what a restart loads", () => {
  const session = play(CART);
  const before = session.snapshot();
  const edited = cartOf(CART.replace("(+ n speed)", "(+ n 100)"));
  session.reload(edited);
  before.restore();
  expect(look(run(session, 1), "n")).toBe("1");
  session.reload(edited);
  press(session, "SYS", "PAD-2", "EVAL");
  expect(look(run(session, 1), "n")).toBe("100");
});

it("an edit that takes away the open surface and what it draws is refused for that, at no line of the old text", () => {
  const session = play(`(defsprite dot (box 1 1))
    (defsurface s tactical (on-draw () (draw-sprite 'dot 0 0))) (push-surface 's)`);
  expect(session.reload(cartOf("")).error).toMatchObject({
    message: "this edit removes the surface s, which is open; restart to apply it",
    line: 1,
    trace: [],
  });
  expect(session.tick().error).toBeNull();
});
