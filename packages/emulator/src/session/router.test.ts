import { describe, expect, it } from "vitest";
import { look, play, press, run } from "./testing/play.ts";

const TRACED = `
(let seen nil)
(defn saw (x) (set seen (append seen (list x))))
(defoutcome done (field n int (default 0)) (commit (o) (saw 'commit)))
(defmacro plain (name . clauses)
  \`(defsurface ,name mode (outcome done)
     (on-enter (args) (saw (list 'enter ',name)))
     (on-exit () (saw (list 'exit ',name)))
     ,@clauses))`;

describe("the router", () => {
  it("runs commit, on-exit and then the pusher's continuation, after the handler returns", () => {
    const session = play(`${TRACED}
      (plain a (command EVAL "GO" (resolve 'n 4) (saw 'handler)))
      (defn cart-init () (push-surface 'a nil saw))`);
    press(session, "EVAL");
    expect(look(session, "seen")).toBe("((enter a) handler commit (exit a) ((n . 4)))");
  });

  it("cancels surfaces pushed since a resolve was asked for, and ignores a second request", () => {
    const session = play(`${TRACED}
      (plain b)
      (plain a (command EVAL "GO" (push-surface 'b nil saw) (resolve 'n 1) (resolve 'n 2) (pop-surface)))
      (defn cart-init () (push-surface 'a nil saw))`);
    press(session, "EVAL");
    expect(look(session, "seen")).toBe("((enter a) (enter b) (exit b) nil commit (exit a) ((n . 1)))");
    expect(session.report().stack).toEqual([{ name: "root", kind: "mode" }]);
  });

  it("puts requests made meanwhile at the end of the queue", () => {
    const session = play(`
      (defsurface a mode (on-enter (args) (push-surface 'c)))
      (defsurface b mode) (defsurface c mode)
      (defn cart-init () (push-surface 'a) (push-surface 'b))`);
    expect(session.report().stack.map(({ name }) => name)).toEqual(["root", "a", "b", "c"]);
  });

  it("gives t for a surface without a schema, and nil for a cancelled one", () => {
    const source = `(defsurface a mode (command EVAL "Y" (resolve)) (command BACK "N" (pop-surface)))
      (defn cart-init () (push-surface 'a nil print))`;
    expect(press(play(source), "EVAL").log).toEqual(["t"]);
    expect(press(play(source), "BACK").log).toEqual(["nil"]);
  });

  it("reports a second push of an open surface at the line that asked for it", () => {
    const { error } = play("(defsurface a mode)\n(defn cart-init ()\n  (push-surface 'a)\n  (push-surface 'a))");
    expect(error).toMatchObject({ message: "push-surface: a is already on the stack", line: 4, column: 3 });
  });

  it("holds 16 surfaces", () => {
    const stack = (count) => {
      const names = Array.from({ length: count }, (_, i) => `s${i}`);
      return play(names.map((name) => `(defsurface ${name} mode) (push-surface '${name})`).join("\n"));
    };
    expect(stack(15).report().stack).toHaveLength(16);
    expect(stack(16).error?.message).toMatch(/the stack is full/);
  });

  it.each([
    ["(defn cart-init () (resolve))", /root is never popped/],
    ["(defn cart-init () (pop-surface))", /root is never popped/],
    ["(defsurface a mode (on-draw () (pop-surface))) (push-surface 'a)", /this call is in on-draw/],
    ["(defsurface a tactical (on-hud () (resolve))) (push-surface 'a)", /this call is in on-hud/],
    ["(defsurface a mode (command EVAL (push-surface 'a))) (push-surface 'a)", /this call is in a label/],
    ["(defsurface lock mode) (push-surface 'lokc)", /no surface is named lokc; did you mean lock\?/],
    ["(defsurface lock mode) (push-surface lock)", /got nil; a name without its quote is a variable/],
    ["(defsurface a mode (on-tick () 1))", /on-tick belongs to experience surfaces, and a is a mode surface/],
    ["(defsurface a experience (command EVAL 1))", /command belongs to mode and tactical surfaces/],
    ["(defsurface a mode (on-drow () 1))", /did you mean on-draw\?/],
    ["(defsurface a mode (on-draw (cell-print 1 1 1 0 2)))", /the parameter list is missing/],
    ["(defsurface a mode (command SYS 1))", /key must be one of the cart's keys/],
    ["(defsurface a mode (outcome gone))", /no outcome is named gone/],
    ["(defn cart-init () (defsurface a mode))", /only be made while the cart loads/],
    ["(defsurface a tactical (on-enter (x) (held? 'fire))) (push-surface 'a)", /experience surface.*a is a tactical/],
    [
      "(defsurface a mode (on-enter (x) (resolve))) (defn again (o) (push-surface 'a nil again)) (again 0)",
      /1,000 pushes/,
    ],
  ])("refuses %s", (source, message) => {
    expect(play(source).error?.message).toMatch(message);
  });

  it("looks up a schema when loading ends", () => {
    expect(play("(defsurface a mode (outcome later)) (defoutcome later (field n int))").error).toBeNull();
  });
});

describe("redrawing", () => {
  const COUNTING = `(let draws 0)
    (defsurface a tactical (command EVAL "GO" nil) (command CAR nil nil) (on-draw () (set draws (+ draws 1))))`;

  it("runs none of an idle tactical surface's code", () => {
    const session = play(`${COUNTING} (push-surface 'a)`);
    expect(session.tick()).toMatchObject({ steps: 0, redrawn: false });
    press(session, "EVAL");
    press(session, "CAR");
    expect(look(run(session, 30), "draws")).toBe("2");
  });

  it("redraws when the background asks", () => {
    const session = play(`${COUNTING} (push-surface 'a) (after 3 (fn () nil)) (after 5 (fn () (redraw)))`);
    expect(look(run(session, 4), "draws")).toBe("1");
    expect(look(run(session, 4), "draws")).toBe("2");
  });

  it("gives drawing and labels a random stream of their own", () => {
    const rolls = (shake) => {
      const session =
        play(`(defsurface a tactical (command EVAL (do ${shake} "ROLL") (print (rand))) (on-draw () ${shake}))
        (push-surface 'a)`);
      return [press(session, "EVAL").log, press(session, "EVAL").log];
    };
    expect(rolls("(rand)")).toEqual(rolls("nil"));
  });
});

describe("transitions", () => {
  const cart = (clause = "") => `(let ticked nil)
    (defsurface fly experience ${clause} (on-tick () (set ticked (or ticked (ticks)))) (on-draw () (draw-gauge 0 0 999 500 1)))
    (defn on-key (key) (push-surface 'fly))`;

  it("plays in four frames, and holds on-tick back until they are over", () => {
    const session = play(cart());
    const content = () => session.display.frame.packed().slice(1024, -1024).join();
    press(session, "EVAL");
    const frames = [content(), ...[2, 3, 4, 5, 6].map(() => run(session, 1) && content())];
    expect(new Set(frames).size).toBe(5);
    expect(frames[4]).toBe(frames[5]);
    expect(look(session, "ticked")).toBe("5");
  });

  it("is left out for a surface that declines it", () => {
    const session = play(cart("(transition none)"));
    press(session, "EVAL");
    expect(look(run(session, 5), "ticked")).toBe("2");
  });
});

describe("root", () => {
  const cart = (then) => `(let games 0) (defsurface a mode (command BACK "END" (resolve)))
    (defn cart-init () (set games (+ games 1)) (push-surface 'a nil (fn (o) ${then})))`;

  it("calls cart-init again on EVAL if the cart left it empty", () => {
    const session = play(cart("nil"));
    press(session, "BACK");
    press(session, "EVAL");
    expect(look(session, "(list games (current-surface))")).toBe("(2 a)");
  });

  it("is the cart's own once it has written there", () => {
    const session = play(cart('(cell-print 0 1 1 0 "BYE")'));
    press(session, "BACK");
    press(session, "EVAL");
    expect(look(session, "(list games (current-surface))")).toBe("(1 root)");
  });
});

it.each([
  ["(after 1 pop-surface)", "root is never popped"],
  ["(after 1 car)", "too few arguments"],
  ["(after 1 vector-copy)", "not a vector"],
  ["(push-surface 's nil sqrt)", "expected number"],
  ["(start-mission 'm nil car)", "expected pair"],
])("the error of a built-in handed over in %s is placed there", (call, message) => {
  const cart = `(defsurface s mode (on-enter (args) (resolve))) (defmission m (phase p s))\n\n${call}`;
  expect(run(play(cart), 1).error).toMatchObject({ message: expect.stringContaining(message), line: 3 });
});
