import { bareCart } from "@amberdeck/emulator/cart";
import { playReplay } from "@amberdeck/emulator/suite";
import { describe, expect, it } from "vitest";
import { explore, Scout, WIN } from "../explore/index.ts";
import { findingOf, movesAfter, Reviewer, solveFrom, unreachedLines, whereLost } from "./index.ts";

const bytesOf = (text) => new TextEncoder().encode(text);
const cartOf = (source) => bareCart("game", [{ path: "game.lsp", bytes: bytesOf(source) }]);
const game = (top, clauses, kind = "mode") =>
  cartOf(`(defoutcome game (field result (enum won lost))) ${top}
(defsurface main ${kind} (outcome game) ${clauses})
(defn cart-init () (push-surface 'main))`);

/** Three steps and EVAL win, unless CDR has dropped the key. */
const door = (most = 3) =>
  game(
    '(let n 0) (let key t) (deftunable far 3 (range 0 9) "Steps")',
    `(on-enter (args) (set n 0) (set key t))
     (command CAR "STEP" (set n (min ${most} (+ n 1)))) (command CDR "DROP" (set key nil))
     (command EVAL "OPEN" (resolve 'result (if (and key (>= n far)) 'won 'lost)))`,
  );

/** A tap every five ticks. */
const run = (keys, rest = "") => `(replay 1) ${keys.replace(/\S+/g, "(after 5 (tap $&))")} ${rest}`;
const inquiry = (replay, more) => ({ replay, tick: 1e9, goal: WIN, budget: 32_000, ...more });
const lost = (cart, replay, more = {}) => whereLost(new Reviewer(cart), [new Scout(cart)], inquiry(replay, more));
const solve = (cart, replay, more = {}, pending = []) =>
  solveFrom(new Reviewer(cart), [new Scout(cart)], inquiry(replay, more), pending);
const resultsOf = (cart, { replay }) =>
  playReplay(cart, "win.replay", bytesOf(replay))
    .session.report()
    .outcomes.map(({ value }) => value.result);

describe("where a game was lost", () => {
  it("is the move that threw the win away, and the win goes on from just before it", async () => {
    const cart = door();
    const answer = await lost(cart, run("CAR CDR CAR CAR CAR EVAL"));
    expect(findingOf(answer)).toBe(
      "Lost by CDR at tick 10. A win was still found at tick 9, after CAR. No win is possible after that: every state was tried.",
    );
    expect(resultsOf(cart, answer.win)).toEqual(["won"]);
    expect(movesAfter(answer.win.line, 9, 99)).toEqual([
      { tick: 10, keys: "CAR" },
      { tick: 18, keys: "CAR" },
      { tick: 26, keys: "EVAL" },
    ]);
  });

  it("is only probable where the states are too many to try", async () => {
    const answer = await lost(door(1e6), run("CAR CDR CAR EVAL"), { budget: 8000 });
    expect(findingOf(answer)).toMatch(/^Probably lost by CDR at tick 10\..* in 1,000 ticks.*may still be one/);
    expect(answer.ticks).toBeLessThanOrEqual(8000);
  });

  it("is certain where they are too many for a search that also looks for a win", async () => {
    const answer = await lost(door(600), run("CAR CDR CAR EVAL"), { budget: 160_000 });
    expect(findingOf(answer)).toMatch(/^Lost by CDR at tick 10\./);
  });

  it("can be the last move, or a wait", async () => {
    expect(findingOf(await lost(door(), run("CAR EVAL")))).toMatch(/^Lost by EVAL at tick 10\..*was lost there/);
    const fuse = game(
      "(let n 0) (deftask burn (every 1) (set n (min 60 (+ n 1)))) (start-task 'burn)",
      `(command EVAL "CUT" (resolve 'result (if (< n 30) 'won 'lost)))`,
    );
    const answer = await lost(fuse, "(replay 1) (at 50 (tap EVAL))");
    expect(findingOf(answer)).toMatch(/^Lost by waiting at tick 30\./);
    expect(resultsOf(fuse, answer.win)).toEqual(["won"]);
  });

  it("is asked of the game at the cursor, or of the loss just before it", async () => {
    const twice = run("CAR CAR CAR EVAL EVAL CDR EVAL", "(after 20)");
    expect(findingOf(await lost(door(), twice, { tick: 3 }))).toBe("This game was won, at tick 20.");
    const second = await lost(door(), twice);
    expect(findingOf(second)).toMatch(/^Lost by CDR at tick 30\./);
    expect(resultsOf(door(), second.win)).toEqual(["won", "won"]);
  });

  it("is found in a game that is stuck, and not in one that can still be won", async () => {
    expect(findingOf(await lost(door(), run("CDR CAR")))).toMatch(/^Lost by CDR at tick 5\./);
    expect(findingOf(await lost(door(), run("CAR CAR")))).toMatch(/^This game is not lost/);
  });

  it("is nowhere in a game that could never be won", async () => {
    expect(findingOf(await lost(door(2), run("CAR CAR EVAL")))).toMatch(/^No win is possible even from the start/);
  });

  it("depends on what counts as a win", async () => {
    const replay = run("CDR CAR CAR EVAL");
    expect(findingOf(await lost(door(), replay, { goal: "(= n 3)" }))).toMatch(/^Lost by EVAL at tick 20\./);
    await expect(lost(door(), replay, { goal: "result.wno" })).rejects.toThrow("cannot find result.wno");
  });

  it("keeps its win, and blames no move, when it is cancelled", async () => {
    let cancel: (value?: unknown) => void;
    const cancelled = new Promise((resolve) => {
      cancel = resolve;
    });
    const onProgress = ({ win }) => win && cancel();
    const answer = await lost(door(), run(`${"CAR ".repeat(9)} CDR ${"CAR ".repeat(9)} EVAL`), {
      cancelled,
      onProgress,
    });
    expect(findingOf(answer)).toMatch(/^Cancelled\. A win was still found .* stopped before/);
    expect(resultsOf(door(), answer.win)).toEqual(["won"]);
  });
});

describe("solving", () => {
  it("keeps the play up to its tick, and none after", async () => {
    const { win } = await solve(door(), run("CAR CDR EVAL"), { tick: 7 });
    expect(movesAfter(win.line, 0, 99).map(({ tick, keys }) => `${tick} ${keys}`)).toEqual([
      "5 CAR",
      "8 CAR",
      "16 CAR",
      "24 EVAL",
    ]);
  });

  it("tells impossible from not found", async () => {
    expect(findingOf(await solve(door(), run("CDR")))).toMatch(/^No win is possible from tick 5/);
    expect(findingOf(await solve(door(1e6), run("CDR"), { budget: 1500 }))).toBe(
      "No win was found from tick 5, in 1,500 ticks of search. There may still be one.",
    );
  });

  it("counts a slider that was moved during the pause", async () => {
    const { miss } = await solve(door(), run("CAR"), {}, [{ kind: "set", name: "far", value: 4 }]);
    expect(miss).toMatchObject({ tick: 5, isProof: true });
  });

  it("does not pass off the next game's win as this one's", async () => {
    expect(findingOf(await solve(door(), run("EVAL", "(after 9)")))).toMatch(/^This game was lost at tick 5\./);
  });
});

it("a line is unreached only if neither the search nor a test runs it", async () => {
  const cart = game(
    '(deftunable cheat 0 (range 0 1) "Cheat")',
    `(command CAR "GO" (when (= cheat 1)\n(print 1))\n(when (= cheat 2)\n(print 2)))`,
  );
  const { unrunLines } = await explore([new Scout(cart)], { setup: {}, ticks: 500 });
  const linesWith = (tests) =>
    unreachedLines(cart, new Map(tests.map((text, i) => [`replays/${i}.replay`, bytesOf(text)])), unrunLines).map(
      ({ line }) => line,
    );
  expect(linesWith([])).toEqual([3, 5]);
  expect(linesWith(["(replay", "(replay 1 (set cheat 1)) (at 1 (tap CAR))"])).toEqual([5]);
});
