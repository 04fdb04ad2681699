import { describe, expect, it } from "vitest";
import { tap } from "./index.ts";
import { down, look, play, press, run, up } from "./testing/play.ts";

const log = (session) => session.report().log;

describe("commands", () => {
  const board = (...bindings) =>
    play(`(defsurface a mode
      ${bindings.map((binding) => `(command ${binding} "X" (print '${binding} (ticks)))`).join(" ")}
      (on-key (key class ms) (print 'key key class ms)))
      (push-surface 'a)`);

  it("fire on the press, in order, and once however long the key is held", () => {
    const session = run(board("CAR", "CDR"), 30, down("CDR"), down("CAR"), down("CAR"));
    expect(log(session)).toEqual(["CDR 1", "CAR 1"]);
  });

  it("leave other keys to on-key", () => {
    expect(press(run(board("CAR"), 2), "NIL").log).toEqual(["key NIL tap 150"]);
  });

  it("fire a long-press after 10 ticks, and a tap on an earlier release", () => {
    const session = run(board("INFO", "(INFO long-press)"), 15, down("INFO"));
    run(session, 1, up("INFO"));
    run(session, 9, down("INFO"));
    run(session, 20, up("INFO"));
    expect(log(session)).toEqual(["(INFO long-press) 11", "INFO 26"]);
  });

  it("fire a double-tap within 5 ticks of the release, and otherwise a tap once that is known", () => {
    const session = run(board("CAR", "(CAR double-tap)"), 5, ...tap("CAR"));
    run(session, 10, ...tap("CAR"));
    run(session, 6, ...tap("CAR"));
    run(session, 10, ...tap("CAR"));
    expect(log(session)).toEqual(["(CAR double-tap) 6", "CAR 21", "CAR 27"]);
  });

  it("repeat after 6 ticks and then every 2, until the key is let go", () => {
    const session = run(board("(CAR repeat)"), 12, down("CAR"));
    run(session, 10, up("CAR"));
    run(session, 10, ...tap("CAR"));
    expect(log(session)).toEqual([1, 7, 9, 11, 23].map((tick) => `(CAR repeat) ${tick}`));
  });

  it("repeat after a long-press of the same key, and after a press that is too long to be half a double-tap", () => {
    const held = (other) => log(run(board(other, "(CAR repeat)"), 13, down("CAR")));
    expect(held("(CAR long-press)")).toEqual(["(CAR long-press) 11", "(CAR repeat) 11", "(CAR repeat) 13"]);
    expect(held("(CAR double-tap)")).toEqual([7, 9, 11, 13].map((tick) => `(CAR repeat) ${tick}`));
  });

  it("give no repeat to on-key, to a command without one, or to the next surface", () => {
    const session = play(`(let n 0)
      (defsurface b mode (command (CAR repeat) "B" (print 'b)))
      (defsurface a mode
        (command (CAR repeat) (and (< n 2) "A") (set n (+ n 1)))
        (command CAR "PLAIN" (print 'plain))
        (command CDR "GO" (push-surface 'b))
        (on-key (key) (print key)))
      (push-surface 'a)`);
    run(run(session, 20, down("CAR")), 20, ...tap("CDR"));
    expect([look(session, "n"), log(session)]).toEqual(["2", []]);
  });

  it("go on repeating after a restore", () => {
    const session = run(board("(CAR repeat)"), 3, down("CAR"));
    const snapshot = session.snapshot();
    run(session, 9, up("CAR"));
    snapshot.restore();
    expect(log(run(session, 4))).toEqual(["(CAR repeat) 1", "(CAR repeat) 7"]);
  });

  it("drop an unfinished long-press when the top changes", () => {
    const session = play(`(defsurface b mode (command (INFO long-press) "B" (print 'b)) (on-key (k) (print k)))
      (defsurface a mode (command (INFO long-press) "A" (print 'a)) (command CAR "GO" (push-surface 'b)))
      (push-surface 'a)`);
    run(session, 2, down("INFO"));
    run(session, 20, ...tap("CAR"));
    expect(log(run(session, 20, up("INFO")))).toEqual([]);
  });

  it("go to the new top surface from the next tick", () => {
    const session = play(`(defsurface b mode (on-key (k) (print k (ticks))))
      (defsurface a mode (command CAR "GO" (push-surface 'b))) (push-surface 'a)`);
    press(session, "CAR", "CDR", "CONS");
    expect(log(run(session, 1))).toEqual(["CDR 2", "CONS 2"]);
  });
});

describe("controls", () => {
  const FLY = `(defsurface fly experience
    (control fire "FIRE" EVAL CAR) (control quit "QUIT" BACK)
    (on-tick ()
      (when (pressed? 'quit) (pop-surface))
      (set seen (list (held? 'fire) (pressed? 'fire) (released? 'fire)))))`;

  it("are held, pressed and released by any of their keys", () => {
    const session = play(`${FLY} (push-surface 'fly)`);
    const after = (...actions) => look(run(session, 1, ...actions), "seen");
    expect(after(down("EVAL"))).toBe("(t t nil)");
    expect(after()).toBe("(t nil nil)");
    expect(after(down("CAR"), up("EVAL"))).toBe("(t t nil)");
    expect(after(up("CAR"))).toBe("(nil nil t)");
    expect(after(...tap("CAR"))).toBe("(t t t)");
    expect(after()).toBe("(nil nil nil)");
  });

  it("take a key that was already down as held, not pressed", () => {
    const session = play(`${FLY} (defn on-key (k) (push-surface 'fly))`);
    expect(look(run(session, 5, down("EVAL")), "seen")).toBe("(t nil nil)");
  });

  it("drop presses made while leaving an experience", () => {
    const session = play(`${FLY} (defsurface menu mode (on-key (k) (print k)))
      (push-surface 'menu) (push-surface 'fly)`);
    press(session, "BACK");
    run(session, 3, ...tap("EVAL"));
    run(session, 3, ...tap("CDR"));
    expect(log(session)).toEqual(["CDR"]);
  });

  it("keep the cursor inside the content area, but not the movement", () => {
    const session =
      play(`(defsurface a experience (on-tick () (print (pointer-dx) (pointer-dy) (pointer-x) (pointer-y))))
      (push-surface 'a)`);
    run(session, 2, { kind: "point", dx: 900, dy: -200 }, { kind: "point", dx: 100, dy: -200 });
    expect(log(session)).toEqual(["1000 -400 1023 0", "0 0 1023 0"]);
  });
});

describe("the pause menu", () => {
  const CART = `(let n 0) (print "loaded")
    (defoutcome win (commit (o) (add-credits 5)))
    (defsurface a experience (transition none) (outcome win) (control go "GO" LINK)
      (on-tick () (set n (+ n 1)) (when (pressed? 'go) (resolve))))
    (defn cart-init () (push-surface 'a))`;

  it("stands the cart still, and gives the picture back", () => {
    const session = run(play(CART), 3);
    const before = session.display.hash();
    run(session, 50, ...tap("SYS"));
    expect(session.display.hash()).not.toBe(before);
    expect(look(session, "(list n (ticks))")).toBe("(3 3)");
    press(session, "EVAL");
    expect(look(session, "n")).toBe("4");
    expect(session.report()).toMatchObject({ tick: 54, frame: before });
  });

  it("aborts the surface", () => {
    const session = play(CART);
    press(session, "SYS", "PAD-8", "EVAL");
    expect(session.report()).toMatchObject({ stack: [{ name: "root" }], outcomes: [] });
  });

  it("restarts the cart with deck state as it stands", () => {
    const session = run(play(CART), 3);
    press(session, "LINK");
    press(session, "SYS", "PAD-2", "EVAL");
    expect(look(session, "(list n (ticks) (current-surface) (deck-credits))")).toBe("(0 0 a 5)");
    expect(session.report()).toMatchObject({ tick: 5, log: ["loaded", "loaded"] });
  });
});

it("the key that closes the pause menu is the menu's until it is pressed again", () => {
  const session = play(`(defsurface s experience (control fire "FIRE" EVAL)
    (on-tick () (print (held? 'fire) (pressed? 'fire) (released? 'fire)))) (push-surface 's)`);
  press(session, "SYS");
  const log = [down, up, down, up].flatMap((move) => session.tick([move("EVAL")]).log);
  expect(log).toEqual(["nil nil nil", "nil nil nil", "t t nil", "nil nil t"]);
});
