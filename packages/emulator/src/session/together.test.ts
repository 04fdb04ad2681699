import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Session, tap } from "./index.ts";
import { cartOf, look, press, run, usingCarts } from "./testing/play.ts";

const SAFE = `(deftunable extra 0 (range 0 5))
(let stage 0)
(defoutcome cracking
  (field turns int)
  (commit (o) (add-credits 10) (save-value 'opened (+ 1 (saved-value 'opened 0)))))
(defsurface inside mode)
(defsurface dial tactical
  (offer (hears alarm) (tells click))
  (outcome cracking)
  (transition none)
  (on-enter (args) (set stage extra) (print 'args args))
  (command CAR "TURN" (set stage (+ stage 1)) (emit 'click stage) (emit 'private))
  (command EVAL "OPEN" (emit 'click 'last) (goal-complete 'loot) (resolve 'turns stage))
  (on-event (topic payload) (print 'safe topic payload)))
(defbot steady (surface) (print 'steady surface) 'CAR)
(defn cart-init () (print 'alone))`;

const PUSH = "(defn cart-init () (push-surface 'box/dial '(1 \"two\") (fn (o) (print 'got o))))";

function start(main: string, options = {}, safe = SAFE) {
  const session = new Session(usingCarts(main, { box: cartOf(safe, "safe") }), options);
  session.start();
  return session;
}

describe("a used cart's surface", () => {
  it("gets a copy of its arguments, gives its outcome, and saves under its own key", () => {
    const session = start(`(let stage 'outside) ${PUSH}`);
    expect(look(session, "(current-surface)")).toBe("box/dial");
    press(session, "CAR");
    press(session, "EVAL");
    const { log, outcomes, deck } = session.report();
    expect([log[0], log.at(-1), deck.credits]).toEqual(['args (1 "two")', "got ((turns . 1))", 10]);
    expect(outcomes).toMatchObject([{ surface: "box/dial", schema: "cracking" }]);
    expect(look(session, "(list stage (saved-value 'opened) (bound? 'extra))")).toBe("(outside nil nil)");
    expect(look(session, "(in-cart box (list stage (saved-value 'opened)))")).toBe("(1 1)");
    expect(session.deckState.carts.map(({ key, saved }) => [key, saved.length])).toEqual([
      ["test", 0],
      ["safe", 1],
    ]);
  });

  it.each([
    ["(push-surface 'box/inside)", "push-surface: box/inside is not offered; its defsurface in safe needs (offer)"],
    ["(push-surface 'dial)", "no surface is named dial; did you mean box/dial?"],
    ["(push-surface 'box/dial (list car))", "another cart can be sent finite numbers, strings, symbols and pairs"],
    ["(push-surface 'box/dial (make-tween 0))", "another cart can be sent"],
    ["(push-surface 'box/dial (range 0 5000))", "a surface's arguments for another cart may take 64 KB"],
    ["(push-surface 'box/dial) (after 0 (fn () (emit 'alarm car)))", "emit: another cart can be sent"],
    ["(push-surface 'box/dial) (after 0 (fn () (resolve)))", "only its own cart may give its outcome"],
    ["(push-surface 'box/dial) (after 0 (fn () (set-camera 1 1)))", "only its own cart may change its picture"],
    ["(defmission m (phase p box/dial (args (list car)))) (start-mission 'm)", "phase p: another cart can be sent"],
  ])("refuses %s at that line", (source, message) => {
    const { error } = run(start(`\n${source}`), 1);
    expect(error).toMatchObject({ file: "src/main.lsp", line: 2, message: expect.stringContaining(message) });
  });

  it("hears and tells only its own topics, and only while it is open", () => {
    const session = start(`${PUSH}
      (deflistener a click (n) (print 'main n) (emit 'alarm (list n)) (emit 'other))
      (deflistener b private (n) (print 'leak))`);
    expect(press(session, "CAR").log).toEqual(["safe click 1", "main 1", "safe private nil", "safe alarm (1)"]);
    expect(press(session, "EVAL").log).toEqual(["got ((turns . 1))", "main last"]);
  });

  it("settles no goal of the mission that it is a phase of", () => {
    const session = start(`(defmission job (goal loot primary "Loot") (phase crack box/dial)) (start-mission 'job)`);
    press(session, "EVAL");
    expect(session.report().goals).toEqual({ loot: "open" });
  });

  it("may start a mission of its own, which is inspected beside the main cart's", () => {
    const inner = `(defsurface room mode)
      (defmission inner (goal loot primary "Loot") (phase look room))
      (defsurface door mode (offer) (on-enter (args) (start-mission 'inner)))`;
    const session = start(`(defmission job (phase crack box/door)) (start-mission 'job)`, {}, inner);
    expect(session.inspect().missionRuns).toMatchObject([
      { name: "job", goals: [] },
      { name: "box/inner", goals: [{ name: "box/loot", state: "open" }] },
    ]);
  });

  it("has the pusher's tasks running under it, which may cover it or close it", () => {
    const session = start(`${PUSH} (defsurface raid mode (transition none) (command EVAL "OK" (pop-surface)))
      (after 2 (fn () (push-surface 'raid))) (after 20 (fn () (pop-surface)))`);
    expect(
      run(session, 2)
        .report()
        .stack.map(({ name }) => name),
    ).toEqual(["root", "box/dial", "raid"]);
    press(session, "EVAL");
    expect(run(session, 20).report().log.at(-1)).toBe("got nil");
  });

  it("is played by its own cart's bot of the chosen name, or else by the pusher's", () => {
    const main = `${PUSH} (defbot steady (s) (print 'main)) (defbot other (s) (print 'other s))`;
    expect(start(main, { bot: "steady" }).tick().log[0]).toBe("steady dial");
    expect(start(main, { bot: "other" }).tick().log).toEqual(["other box/dial"]);
  });

  it("has errors that name the cart and the file", () => {
    const session = start(PUSH, {}, SAFE.replace("(emit 'private)", "(car 5)"));
    expect(press(session, "CAR").error).toMatchObject({ cart: "safe", file: "../safe/src/main.lsp", line: 12 });
  });

  it("played alone gets the dice that its own cart would", () => {
    const rolling = SAFE.replace("(print 'args args)", "(print (rand))");
    const [used, alone] = [
      start("", { surface: { name: "dial" }, seed: 7 }, rolling),
      new Session(cartOf(rolling), { surface: { name: "dial" }, seed: 7 }),
    ];
    expect(used.report().log).toEqual(alone.start().log);
  });
});

describe("a host", () => {
  it.each(["extra", "box/extra"])("sets a used cart's tunable as %s, before that cart loads and later", (name) => {
    const session = start(PUSH, { tunables: [[name, 2]] }, `${SAFE} (let loaded extra)`);
    session.tick([{ kind: "set", name, value: 4 }]);
    expect([look(session, "(in-cart box (list loaded extra))"), session.movedTunables]).toEqual([
      "(2 4)",
      [["box/extra", 4]],
    ]);
  });

  it("is told which carts have a bare name, when several do", () => {
    const cart = usingCarts("", { a: cartOf(SAFE, "one"), b: cartOf(SAFE, "two") });
    const start = () => new Session(cart, { surface: { name: "dial" } }).start();
    expect(start).toThrow("several carts have a surface named dial; say a/dial or b/dial");
  });

  it("can add a use, edit the used cart and take the use away again, all live", () => {
    const session = new Session(cartOf("(let n 1)"));
    session.start();
    session.reload(usingCarts("(let n 1)", { box: cartOf(SAFE, "safe") }));
    session.evaluate("(push-surface 'box/dial)");
    press(session, "CAR");
    session.reload(usingCarts("(let n 1)", { box: cartOf(SAFE.replace("stage 1)", "stage 10)"), "safe") }));
    press(session, "CAR");
    expect(look(session, "(in-cart box stage)")).toBe("11");
    expect(session.reload(cartOf("(let n 1)")).error?.message).toContain("box/dial is open");
    press(session, "EVAL");
    expect([session.reload(cartOf("(let n 1)")).error, session.machines.length]).toEqual([null, 1]);
  });
});

it("a saved value that has moved is handed to the used cart once", () => {
  const cart = { ...usingCarts(PUSH, { box: cartOf(SAFE, "safe") }), moved: new Map([["opened", "box"]]) };
  const old = { key: "test", schemas: [], missions: [], saved: [{ key: "opened", value: 5 }] };
  const first = new Session(cart, { deck: { handle: "A", credits: 0, reputation: 0, carts: [old] } });
  first.start();
  press(first, "EVAL");
  const second = new Session(cart, { deck: first.deckState });
  second.start();
  expect(look(second, "(in-cart box (saved-value 'opened))")).toBe("6");
});

/** Both carts are this text, so they share every name. `meddling` runs in each tick. */
const twin = (meddling: string) => `(defmacro roll () '(rand-int 1000))
(let rolls nil) (let table (make-hash-table))
(defsprite dot (disc 3))
(defmap room (tile "#" dot solid) (rows "#.#"))
(defoutcome done (field n int) (commit (o) (save-value 'n (get 'n o))))
(defn note () (set rolls (cons (list (roll) (gensym) (map-tile 'room 1 0) (map-hit) (hash-count table) (get-prop 'a 'b)) rolls)))
(deftask pulse (every 1) ${meddling})
(deflistener ear ping (x) (note))
(defsurface game tactical (offer) (outcome done) (transition none)
  (command CAR (do (put-prop 'labels 'seen (+ 1 (or (get-prop 'labels 'seen) 0))) "ROLL") (note) (emit 'ping))
  (command EVAL "END" (resolve 'n (length rolls)))
  (on-draw () (draw-sprite 'dot (roll) 9)))
(start-task 'pulse)`;

const meddling = fc
  .subarray([
    "(roll)",
    "(set-seed! 3)",
    "(note)",
    "(set rolls 'spoilt)",
    "(hash-set! table (roll) 1)",
    "(put-prop 'a 'b 1)",
    "(map-set! 'room 1 0 'dot)",
    "(map-move 'room 17 1 4 4 50 0)",
    "(emit 'ping)",
    "(legal-keys)",
    "(stop-task 'pulse)",
    "(metric 'm 1)",
    "(defmacro roll () 0)",
  ])
  .map((forms) => forms.join(" "));
const keys = fc.array(fc.constantFrom("CAR", "CAR", "CDR", "EVAL"), { minLength: 4, maxLength: 12 });
const AGAIN = "(defn again (o) (push-surface 'box/game nil again)) (again nil)";

it("nothing that one cart does reads or changes another's data or dice", () => {
  const seen = (main: string, seed: number, presses) => {
    const session = start(`${twin(main)} ${AGAIN}`, { seed }, twin("(note)"));
    const frames = presses.map((key) => [press(session, key).error, session.display.hash()]);
    return [frames, look(session, "(in-cart box (list rolls (saved-value 'n) (get-prop 'labels 'seen) (rand)))")];
  };
  fc.assert(
    fc.property(meddling, fc.integer(), keys, (main, seed, presses) => {
      expect(seen(main, seed, presses)).toEqual(seen("", seed, presses));
    }),
    { seed: 12, numRuns: 25 },
  );
});

it("restoring and then running equals a straight run, with several carts and through a restart", () => {
  fc.assert(
    fc.property(meddling, meddling, keys, fc.array(fc.nat(), { minLength: 5 }), (main, used, presses, visits) => {
      const session = start(`${twin(main)} ${AGAIN}`, {}, twin(used));
      const ticks = [...presses.map(tap), ["SYS", "PAD-2", "EVAL"].flatMap(tap), tap("CAR"), tap("CAR")];
      const step = (actions) => {
        session.tick(actions);
        return [session.report(), session.deckState, look(session, "rolls"), look(session, "(in-cart box rolls)")];
      };
      const straight = ticks.map((actions) => ({ before: session.snapshot(), after: step(actions) }));
      for (const from of visits.map((each) => each % ticks.length)) {
        straight[from].before.restore();
        for (let i = from; i < Math.min(from + 3, ticks.length); i++) expect(step(ticks[i])).toEqual(straight[i].after);
      }
    }),
    { seed: 12, numRuns: 12 },
  );
});
