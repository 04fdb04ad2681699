import { NEW_DECK, withSavedValue } from "@amberdeck/runtime/state";
import { describe, expect, it } from "vitest";
import { Gauge } from "../fit/index.ts";
import { ReplayRecorder, readReplay, writeReplay } from "../replay/index.ts";
import { Session } from "./index.ts";
import { cartOf, look, play, press, usingCarts } from "./testing/play.ts";

const VAULT = `(deftunable guards 2 (range 0 9))
(let posts (* 10 guards))
(let given nil)
(let die 0)
(defsurface vault mode (offer) (on-enter (args) (set given args) (set die (rand))) (command EVAL "GO" (resolve)))
(defmission job (phase inside vault (args (mission-args))))
(defn cart-init () (push-surface 'vault 'usual))
`;
const SCENARIOS = `(defscenario crowded (about "Busy") (surface vault (list 'floor posts)) (set guards 7) (seeds 19 4))
(defscenario paid (mission job 'fee))
(defscenario empty (set guards 0))
`;
const SAFE = cartOf(VAULT + SCENARIOS, "safe");

function started(cart, options) {
  const session = new Session(cart, options);
  session.start();
  return session;
}

const replayed = (text) => readReplay("a.replay", new TextEncoder().encode(text));

describe("a scenario", () => {
  it.each([
    ["crowded", {}, "((floor 70) 7)", 19],
    ["crowded", { seed: 5, tunables: [["guards", 3]] }, "((floor 30) 3)", 5],
    ["paid", {}, "(fee 2)", 1],
    ["empty", {}, "(usual 0)", 1],
  ])("starts %s with its arguments, tunables and seed, under those of the host: %j", (scenario, more, seen, seed) => {
    const session = started(SAFE, { scenario, ...more });
    expect([look(session, "(list given guards)"), session.top.name, session.setup.seed]).toEqual([seen, "vault", seed]);
    expect(session.movedTunables).toEqual(more.tunables ?? []);
  });

  it("keeps its tunables when games start over, and through an edit", () => {
    const session = started(SAFE, { scenario: "crowded" });
    session.startOver(8);
    expect(look(session, "(list posts die)")).toBe(
      look(started(SAFE, { scenario: "crowded", seed: 8 }), "(list 70 die)"),
    );
    session.reload(cartOf(VAULT.replace("0 9", "0 10") + SCENARIOS, "safe"));
    expect(session.catalogue().tunables).toMatchObject([{ initial: 2, usual: 7, value: 7 }]);
  });

  it("of a used cart has a full name, or a bare one, and plays as it does alone", () => {
    const user = usingCarts("(defscenario lax (surface a/vault 'mine) (set a/guards 1))", { a: SAFE });
    const alone = look(started(SAFE, { scenario: "crowded" }), "(list given die)");
    for (const scenario of ["a/crowded", "crowded"])
      expect(look(started(user, { scenario }), "(in-cart a (list given die))")).toBe(alone);
    const lax = started(user, { scenario: "lax" });
    expect(look(lax, "(in-cart a (list given posts))")).toBe("(mine 10)");
    expect(lax.scenario).toMatchObject({ surface: "a/vault", tunables: [["a/guards", 1]] });
  });

  it("is refused by name if no cart has it, or several do", () => {
    expect(() => started(SAFE, { scenario: "crowd" })).toThrow(/no scenario named crowd.*crowded/);
    const both = usingCarts("", { a: SAFE, b: cartOf(VAULT + SCENARIOS, "other") });
    expect(() => started(both, { scenario: "paid" })).toThrow("say a/paid or b/paid");
  });

  it.each([
    ["(surface valt)", "no surface is named valt; did you mean vault?"],
    ["(mission jab)", "no mission is named jab"],
    ["(surface vault) (mission job)", "but not both"],
    ["(set gaurds 1)", "no tunable is named gaurds; did you mean guards?"],
    ["(set guards 10)", "guards must be from 0 to 9, not 10"],
    ["(set guards 1) (set guards 2)", "guards is set twice"],
    ["(seeds)", "from 1 to 10,000"],
    ["(seeds 3 3)", "the seed 3 is given twice"],
    ["(seeds 16777217)", "to 16777215"],
  ])("refuses %s at its line", (clauses, why) => {
    const { error } = play(`${VAULT}(defscenario bad\n${clauses})`, { scenario: "bad" });
    expect(error).toMatchObject({ line: 9, message: expect.stringContaining(why) });
  });

  it("takes no room on the deck, and is measured when it is played", () => {
    const cells = (source, setup) => {
      const gauge = new Gauge(cartOf(source));
      expect(gauge.start("run", setup).session.top.name).toBe("vault");
      return gauge.carts()[0].cells;
    };
    const more = `${VAULT}(let floors '(1 2 3 4 5))\n(defscenario tall (surface vault floors) (seeds 1 2 3 4 5 6))`;
    expect(cells(more, {})).toBe(cells(VAULT, {}));
    expect(cells(more, { scenario: "tall" })).toBeGreaterThan(0);
  });
});

describe("a replay of version 2", () => {
  it("plays a scenario's game again", () => {
    const session = started(SAFE, { scenario: "crowded" });
    const recorder = new ReplayRecorder(session.setup);
    recorder.add(press(session, "CAR"));
    const text = writeReplay(recorder.replay());
    expect(text).toBe("(replay 2 (seed 19) (scenario crowded))\n(at 1 (tap CAR))\n");
    expect(look(started(SAFE, replayed(text).setup), "(list given die)")).toBe(look(session, "(list given die)"));
    expect(() => replayed("(replay 1 (scenario crowded))")).toThrow("must have version 2");
  });

  it("keeps what a used cart had saved, and nothing of other games", () => {
    const user = usingCarts("", { a: SAFE });
    const deck = ["test", "safe", "diary"].reduce(
      (state, key) => withSavedValue(state, key, "best", key.length * 111),
      NEW_DECK,
    );
    const text = writeReplay({ setup: started(user, { deck }).setup, lines: [] });
    const again = started(user, replayed(text).setup);
    expect([look(again, "(saved-value 'best)"), look(again, "(in-cart a (saved-value 'best))")]).toEqual([
      "444",
      "444",
    ]);
    expect(text).not.toMatch(/diary|555/);
    expect(writeReplay(replayed(text))).toBe(text);
  });
});
