import { readFileSync } from "node:fs";
import { readDeck } from "@amberdeck/runtime/state";
import { describe, expect, it } from "vitest";
import { icebreaker, playUntil, start, top } from "./testing/icebreaker.ts";
import { look, press, run } from "./testing/play.ts";

const FULL_SCALE = 500_000;

const startRun = (options) => start(icebreaker, options);

describe("a run of icebreaker", () => {
  it("goes from a new deck to the last contract, within the meter's full scale", () => {
    const session = startRun({ bot: "careful" });
    while (look(session, "(> (best-score (nth contracts 3)) 0)") === "nil") {
      playUntil(session, () => top(session) === "debrief");
      run(session, 4);
      press(session, "EVAL");
    }
    expect(session.deckState.reputation).toBeGreaterThan(25);
    expect(session.report().steps.peak).toBeLessThan(FULL_SCALE);
  });

  it("can be won as a mission alone, with no contract", () => {
    const init = "(defn again (result) (start-mission 'heist nil again)) (again nil)";
    const session = startRun({ bot: "careful", init });
    playUntil(session, () => session.deckState.reputation > 2);
    expect(look(session, "(> (best-score (car contracts)) 0)")).toBe("t");
  });

  it("leaves three minutes for reading the board, and then the hunt breaks in and waits", () => {
    const session = startRun({});
    press(session, "PAD-8", "EVAL");
    run(session, 3 * 60 * 20);
    expect([top(session), look(session, "trace")]).toEqual(["board/ice-board", "0"]);
    run(session, 60 * 20);
    expect(top(session)).toBe("break-in/break-in");
    session.tick([{ kind: "bot", name: "careful" }]);
    playUntil(session, () => top(session) === "board/ice-board");
    expect(look(session, "(list heat trace)")).toBe("(0 0)");
    expect(look(session, "(in-cart break-in (last-outcome 'intrusion))")).toBe("((repelled . t))");
  });

  it.each([
    ["in the tutorial", ["EVAL"], []],
    ["while the rules are read", ["PAD-8", "EVAL"], ["QUOTE"]],
    ["while a lost board is studied", ["PAD-8", "EVAL"], ["BACK", "BACK"]],
  ])("gains no heat %s", (_, onList, onBoard) => {
    const session = startRun({ tunables: [["hunt-period", 10]] });
    press(session, ...onList);
    run(session, 5);
    press(session, ...onBoard);
    expect(look(run(session, 200), "heat")).toBe("0");
  });

  it.each([
    ["board", "ice-board", "(list trace hunt-heat tune)", "(12 0 inside)"],
    ["drone", "drone", "(list hull hunt-heat tune)", "(80 0 airborne)"],
  ])("makes the %s pay for a lost break-in", (cart, name, seen, expected) => {
    const session = startRun({ init: "(start-hunt) (after 1 (fn () (add-heat 100)))", surface: { name } });
    run(session, 30);
    press(session, "EVAL");
    playUntil(session, () => top(session) === `${cart}/${name}`);
    expect(look(session, `(in-cart ${cart} ${seen})`)).toBe(expected);
  });

  it("fails a held goal as soon as the board tells of too much trace, and holds it afresh in the next run", () => {
    const session = startRun({ init: "(start-mission 'heist)", tunables: [["quiet-trace", 10]] });
    press(session, "INFO", "CAR", "INFO");
    expect(session.report().goals).toMatchObject({ crack: "open", quiet: "failed" });
    session.evaluate("(pop-surface)");
    session.evaluate("(start-mission 'heist)");
    expect(run(session, 6).report().goals).toMatchObject({ crack: "open", quiet: "open" });
  });

  it.each(["ice-board", "drone"])("sets how long the banner of %s stays, by one tunable", (name) => {
    const [short, long] = [20, 50].map((ticks) => {
      const tunables = Object.entries({ "banner-ticks": ticks, "ice-density": 0 });
      const session = startRun({ bot: "greedy", surface: { name }, tunables });
      const isOver = name === "drone" ? "(in-cart drone landing)" : "(in-cart board verdict)";
      playUntil(session, () => look(session, isOver) !== "nil");
      session.tick([{ kind: "bot", name: null }]);
      playUntil(session, () => top(session) === "root");
      return session.ticks;
    });
    expect(long - short).toBe(30);
  });

  it("keeps the credits, pairings and best scores that were stored when it was one cart", () => {
    const stored = readFileSync(new URL("testing/one-cart-icebreaker-deck.json", import.meta.url), "utf8");
    const session = startRun({ deck: readDeck(stored).state });
    press(session, "EVAL");
    expect(look(session, "(list (deck-credits) (deck-reputation) (best-score (car contracts)))")).toBe("(500 6 1440)");
    expect(look(session, "(in-cart board recipes)")).toBe("(landmine)");
    // An edited copy of the one cart still looks for them here.
    expect(look(session, "(saved-value 'recipes)")).toBe("(landmine)");
  });
});
