import { readFileSync } from "node:fs";
import { bareCart } from "@amberdeck/emulator/cart";
import { readReplay } from "@amberdeck/emulator/replay";
import { inputsIn } from "@amberdeck/emulator/search";
import { tap } from "@amberdeck/emulator/session";
import { playReplay } from "@amberdeck/emulator/suite";
import { describe, expect, it, vi } from "vitest";
import { absenceOf, explore, playedIn, Scout, stepsOfTicks, WIN } from "./index.ts";

const bytesOf = (text: string) => new TextEncoder().encode(text);
const cartOf = (source: string) => bareCart("game", [{ path: "game.lsp", bytes: bytesOf(source) }]);
const fixture = (name: string) => cartOf(readFileSync(new URL(`fixtures/${name}.lsp`, import.meta.url), "utf8"));
const search = (cart, plan = {}, watching = {}) =>
  explore([new Scout(cart)], { setup: {}, ticks: 4000, ...plan }, watching);
const taps = (...keys) => stepsOfTicks(keys.map(tap));
const keysOf = ({ replay }) => [...replay.matchAll(/\(tap (\S+?)\)/g)].map(([, key]) => key).join(" ");
const replayed = (cart, { replay }) => playReplay(cart, "found.replay", bytesOf(replay));

/** A game of one mode surface, whose outcome is `won` or `lost`. */
const game = (clauses: string, top = "") =>
  cartOf(`(defoutcome game (field result (enum won lost))) ${top}
(defsurface main mode (outcome game) ${clauses})
(defn cart-init () (push-surface 'main))`);

describe("with no hints, it finds", () => {
  it("a win at the end of a long maze, with a replay that passes as a test", async () => {
    const cart = fixture("keep");
    const { found, missed, ending } = await search(cart, {
      ticks: 100_000,
      finds: ["result.escaped"],
      findsOnly: true,
    });
    expect([missed, ending, found[0].inputs]).toEqual([[], "found", 56]);
    const { failures, session } = replayed(cart, found[0]);
    expect([failures, session.report().outcomes[0].value]).toEqual([[], { result: "escaped" }]);
  });

  it("a crash, once, by the fewest inputs", async () => {
    const cart = fixture("forge");
    const { errors, reached, deadEnds } = await search(cart, { ticks: 20_000 });
    expect(errors.map(({ error }) => error.line)).toEqual([7]);
    expect(keysOf(errors[0])).toBe(`${"CAR CDR ".repeat(5)}CAR APPLY`);
    expect(replayed(cart, errors[0]).failures).toMatchObject([{ line: 7, tick: 12 }]);
    expect(reached.map(({ name, inputs }) => [name, inputs])).toEqual([
      ["shift.result.sold", 7],
      ["shift.result.closed", 1],
      ["surface.forge", 0],
    ]);
    expect(deadEnds).toEqual([]);
  });

  it("a dead end, at the move that leads into it", async () => {
    const { deadEnds, isExhaustive } = await search(fixture("well"));
    expect([deadEnds.map(keysOf), isExhaustive]).toEqual([["CDR"], true]);
  });

  it("a win that takes a long press, a double tap and a key that only on-key knows", async () => {
    const { found } = await search(fixture("safe"), { finds: [WIN], ticks: 20_000 });
    expect(found[0].replay).toMatch(/\(down CAR\).*\(up CAR\).*\(tap CDR\) \(tap CDR\).*\(tap LINK\)/s);
  });

  it("a code that is judged only once all of it is typed, of 65,536", async () => {
    const digits = [1, 2, 3, 4].map((n) => `(command PAD-${n} "${n}" (type ${n}))`).join(" ");
    const cart = game(
      digits,
      `(let typed nil)
       (defn type (n) (set typed (cons n typed))
         (when (= (length typed) 8) (resolve 'result (if (equal? typed '(3 1 4 4 2 1 3 2)) 'won 'lost))))`,
    );
    const { found } = await search(cart, { finds: [WIN], findsOnly: true, ticks: 20_000 });
    expect(found.map(({ inputs }) => inputs)).toEqual([8]);
  });

  it("an error in drawing, and one in the second game", async () => {
    const cart = game(
      `(on-enter (args) (set games (+ games 1)))
       (command CAR "ON" (set n (min 5 (+ n 1)))) (command CDR "END" (when (= games 2) (car 1)) (resolve 'result 'won))
       (on-draw () (when (= n 4) (car 2)))`,
      "(let n 0) (let games 0)",
    );
    expect((await search(cart)).errors.map(keysOf).sort()).toEqual(["CAR CAR CAR CAR", "CDR EVAL CDR"]);
  });

  it("a win in real time, which it tells of before it has cut the replay down", async () => {
    const lengths = [];
    const onProgress = ({ found }) => lengths.push(...found.map(({ inputs }) => inputs));
    const cart = fixture("ledges");
    const { found, reached } = await search(cart, { ticks: 100_000, finds: [WIN] }, { onProgress });
    expect(replayed(cart, found[0]).failures).toEqual([]);
    expect(found[0].inputs).toBeLessThan(lengths[0]);
    // The first of what it reached is the outcome that wins.
    expect(reached[0].inputs).toBeLessThanOrEqual(found[0].inputs);
  }, 60_000);

  it("an error at the start, without searching", async () => {
    const { errors, ticks } = await search(cartOf("(defn cart-init () (car 1))"));
    expect([errors.map(({ tick }) => tick), ticks]).toEqual([[0], 0]);
  });

  it("Lisp that holds for one tick in the middle of a wait, and writes it into the replay", async () => {
    const cart = game("", "(let n 0) (deftask count (every 1) (set n (+ n 1))) (start-task 'count)");
    const { found } = await search(cart, { finds: ["(= n 37)"] });
    expect(found[0].replay).toContain("(at 37 (expect (= n 37)))");
  });
});

it("a staircase of 200 inputs across an open field is straightened, though none of them can be cut", () => {
  const scout = new Scout(
    cartOf(`(defoutcome game (field result (enum won))) (let x 0) (let y 0)
      (defsurface main experience (outcome game) (control right "R" PAD-6) (control down "D" PAD-8)
        (on-tick () (when (held? 'right) (set x (+ x 4))) (when (held? 'down) (set y (+ y 4)))
          (when (and (>= x 800) (>= y 800)) (resolve 'result 'won))))
      (defn cart-init () (push-surface 'main))`),
  );
  const turn = (from, to) => ({
    actions: [
      { kind: "up", key: from },
      { kind: "down", key: to },
    ],
    ticks: 4,
  });
  const steps = Array(50)
    .fill([turn("PAD-8", "PAD-6"), turn("PAD-6", "PAD-8")])
    .flat();
  scout.brief({ setups: [{}], finds: [WIN] });
  const target = { kind: "find", key: `find ${WIN}`, name: WIN };
  expect(scout.proveLead({ origin: 0, steps, target }, 20_000, false).inputs).toBeLessThan(50);
});

it("a press that changes nothing is cut from a line that is too long for any trial", () => {
  const scout = new Scout(game(`(command CAR nil nil) (command EVAL "GO" (resolve 'result 'won))`));
  const steps = ["CAR", "EVAL"].map((key) => ({ actions: tap(key), ticks: 50 }));
  scout.brief({ setups: [{}], finds: [WIN] });
  const target = { kind: "find", key: `find ${WIN}`, name: WIN };
  expect(keysOf(scout.proveLead({ origin: 0, steps, target }, 1, false))).toBe("EVAL");
});

describe("where drawing is too dear to do in every tick, it still finds", () => {
  // The count of presses keeps the states too many to try, so the work falls to the search that leaves drawing out.
  const dear = (commands: string, drawing: string) =>
    game(
      `(command CAR "ON" (set n (+ n 1))) (command INFO "A" (set noise (cons 1 noise))) (command NIL "B" (set noise (cons 2 noise)))
       ${commands} (on-draw () (dotimes (i 1500) i) ${drawing})`,
      "(let n 0) (let noise nil) (let lit nil)",
    );

  it("an error in the drawing of one state, and nothing that lies beyond it", async () => {
    const cart = dear(`(command EVAL (and (> n 13) "END") (resolve 'result 'won))`, "(when (= n 12) (car n))");
    const { errors, missed } = await search(cart, { finds: [WIN], ticks: 1500 });
    expect([errors.map(keysOf), missed]).toEqual([[Array(12).fill("CAR").join(" ")], [WIN]]);
  });

  it("a win that only drawing makes possible", async () => {
    const cart = dear(`(command EVAL (and (> n 13) lit "END") (resolve 'result 'won))`, "(when (= n 12) (set lit t))");
    const { found } = await search(cart, { finds: [WIN] });
    expect(replayed(cart, found[0]).session.report().outcomes[0].value).toEqual({ result: "won" });
  });
});

describe("it claims no more than it knows:", () => {
  it("a thing is impossible only once every state has been tried", async () => {
    const counter = (most) =>
      game(`(command CAR "UP" (set n (min ${most} (+ n 1)))) (command CDR "END" (resolve 'result 'lost))`, "(let n 0)");
    const [small, endless] = [await search(counter(3)), await search(counter(1e6))];
    expect([small.unreached, small.isExhaustive]).toEqual([["game.result.won"], true]);
    expect([endless.unreached, endless.isExhaustive, endless.ticks]).toEqual([["game.result.won"], false, 4000]);
  });

  it.each([
    ["the clock", `(command EVAL (and (> (ticks) 99999) "GO") (resolve 'result 'won))`],
    ["the time of a press", "(on-key (key class ms) (when (> ms 9999999) (resolve 'result 'won)))"],
    ["a timer", "(on-enter (args) (after 99999 (fn () (resolve 'result 'won))))"],
    ["the dice", `(command EVAL "TRY" (when (= 0 (rand-int 9999999)) (resolve 'result 'won)))`],
    [
      "a closure",
      `(on-enter (args) (let n 0) (set bump (fn () (set n (+ n 1)) n))) (command EVAL "UP" (when (> (bump) 99999) (resolve 'result 'won)))`,
    ],
  ])("a state that waits on %s is no dead end", async (_, clauses) => {
    expect(await search(game(clauses), { ticks: 1500 })).toMatchObject({
      deadEnds: [],
      isExhaustive: false,
      errors: [],
    });
  });

  const LEVER = `(command CAR (and (not open) "LEVER") (set open t) (after 3 (fn () (set open nil))))`;
  const IF_OPEN = "(when open (resolve 'result 'won))";
  const NO_CLAIMS = { deadEnds: [], isExhaustive: false, errors: [] };
  /** CDR leads into a pit, and nothing loses. */
  const pit = (clauses: string, top = "") =>
    game(
      `(command CDR "JUMP" (set stuck t)) (command LINK (and (not stuck) "END") (resolve 'result 'won)) ${clauses}`,
      `(let stuck nil) (let open nil) ${top}`,
    );

  it.each([
    ["a long press", `${LEVER} (command (EVAL long-press) "GO" ${IF_OPEN})`],
    [
      "a tap that might be a double tap",
      `${LEVER} (command (EVAL double-tap) "NO" nil) (command EVAL "GO" ${IF_OPEN})`,
    ],
    [
      "drawing that will write at a later time",
      `(command EVAL "GO" ${IF_OPEN}) (on-draw () (when (> (ticks) 99999) (set open t)))`,
    ],
    [
      "drawing that writes by its dice",
      `(command EVAL "GO" ${IF_OPEN}) (on-draw () (set open (= 0 (rand-int 9999999))))`,
    ],
    ["a label's dice", `(command EVAL (and (= 0 (rand-int 9999999)) "GO") (resolve 'result 'won))`],
  ])("nothing is impossible that could be had by %s", async (_, clauses) => {
    expect(await search(game(clauses, "(let open nil)"), { ticks: 1500 })).toMatchObject(NO_CLAIMS);
  });

  it("nor by a long press that is under way when the search begins", async () => {
    const cart = game(
      `(command EVAL "NO" (resolve 'result 'lost)) (command (EVAL long-press) "GO" ${IF_OPEN})`,
      "(let open nil)",
    );
    const opening = stepsOfTicks([[{ kind: "down", key: "EVAL" }]]);
    expect(await search(cart, { opening, ticks: 500 })).toMatchObject(NO_CLAIMS);
  });

  it.each([
    ["a long press and a timer", `${LEVER} (command (EVAL long-press) "SHUT" (set open nil))`],
    ["drawing that blinks", `(on-draw () (let n (mod (ticks) 20)) (when (< n 10) (set n (rand))))`],
    ["a checkpoint", `(command INFO "SAVE" (commit-outcome 'save 'at 1))`, "(defoutcome save (field at int))"],
    [
      "a menu",
      `(command INFO "MENU" (push-surface 'menu))`,
      `(defoutcome pick (field at int)) (defsurface menu mode (outcome pick) (command EVAL "OK" (resolve 'at 1)))`,
    ],
  ])("a dead end is still proved in a game with %s", async (_, clauses, top) => {
    const { deadEnds, isExhaustive } = await search(pit(clauses, top), { ticks: 8000 });
    expect([deadEnds.map(keysOf), isExhaustive]).toEqual([["CDR"], true]);
  });

  it("a game that has only checkpoints is no dead end", async () => {
    const toy = cartOf(`(defoutcome save (field at int)) (defn on-key (key class ms) (commit-outcome 'save 'at 1))`);
    expect(await search(toy)).toMatchObject({ deadEnds: [], errors: [] });
  });

  it("a dead end is taken back when a replay leaves it", async () => {
    // It takes two presses in one tick, which is no move of the search's.
    const cart = game(
      `(command CAR "LEVER" (set open t)) (command EVAL "GO" ${IF_OPEN})`,
      "(let open nil) (deftask shut (every 1) (set open nil)) (start-task 'shut)",
    );
    const from = [playedIn(cart, readReplay("a.replay", bytesOf("(replay 1) (at 1 (tap CAR) (tap EVAL))")))];
    expect(await search(cart, { from })).toMatchObject({ ...NO_CLAIMS, unreached: ["game.result.lost"] });
  });

  it("drawing that goes by the clock is searched for errors after every state has been tried", async () => {
    const cart = pit(`(command CAR "LOOK" nil) (on-draw () (when (> (ticks) 300) (car 1)))`);
    expect((await search(cart, { ticks: 20_000 })).errors).toHaveLength(1);
  });

  it("a find that raises an error is not called impossible, and its steps count", async () => {
    const exploration = await search(pit(""), { finds: ['(> stuck "3")'] });
    expect(absenceOf(exploration, '(> stuck "3")')).toMatch(/^not found, and it raised an error: expected number/);
    const { isExhaustive } = await search(pit(""), { finds: ["(dotimes (i 500000) i)"], ticks: 100, findsOnly: true });
    expect(isExhaustive).toBe(false);
  });

  it("a cart whose game has no end has no dead ends", async () => {
    const toy = cartOf(`(let on nil) (defn on-key (key class ms) (set on t))`);
    expect(await search(toy)).toMatchObject({ deadEnds: [], isExhaustive: true });
  });

  it("the lines that never ran leave out bots", async () => {
    const top = "\n(defn unused ()\n(print 1)\n(print 2))\n(defbot idle (surface)\n(print 3))";
    const { unrunLines } = await search(game(`(command CAR "GO" (when nil\n(print 4)))`, top));
    expect(unrunLines.map(({ line, endLine }) => [line, endLine])).toEqual([
      [3, 4],
      [8, 8],
    ]);
  });

  it.each([
    ["result.wno", "after result comes one of .won .lost"],
    ["ticks.mean", "a figure of many games"],
    ["(> scoer 1)", "nothing named scoer; did you mean score?"],
    ["mission.success", "the cart has no mission"],
    ["surface.nope", "the surfaces are main"],
    ["(> score", "cannot find (> score:"],
  ])("the find %s is refused", async (find, message) => {
    await expect(search(game("", "(let score 0)"), { finds: [find] })).rejects.toThrow(message);
  });
});

describe("in a mission of two phases, of which the first has a defsearch,", () => {
  const cart = cartOf(`(defoutcome leg (field result (enum done))) (let n 0)
    (defsurface climb mode (outcome leg)
      (command CAR "UP" (set n (+ n 1)) (when (= n 40) (resolve 'result 'done))) (command CDR "FALL" (set n (- n 9))))
    (defsurface glide mode (outcome leg) (command CAR "ON" (set n (+ n 1)) (when (= n 99999) (resolve 'result 'done))))
    (defsearch climb (score n) (moves '(CAR CDR)))
    (defmission trip (title "TRIP") (goal land primary "LAND") (phase up climb) (phase down glide))
    (defn cart-init () (start-mission 'trip))`);
  const jobsOf = async (plan) => {
    const scout = new Scout(cart);
    const work = vi.spyOn(scout, "work");
    await explore([scout], { setup: {}, ticks: 3000, finds: [WIN], ...plan });
    return work.mock.calls.map(([job]) => job);
  };

  it("the second is searched as a game of its own", async () => {
    const starts = (await jobsOf({})).filter(({ errand, isFirst }) => errand.isOfPhase && isFirst);
    expect(starts.map(({ errand }) => inputsIn(errand.steps))).toEqual([40]);
  });

  it("a foray goes on from the line that won the first, even with a replay to start from", async () => {
    const from = [playedIn(cart, readReplay("a.replay", bytesOf("(replay 1) (at 1 (tap CDR))")))];
    expect((await jobsOf({ from })).flatMap(({ guests }) => guests.map(inputsIn))).toContain(40);
  });
});

describe("a search", () => {
  it("reaches the opening goals of a used cart's mission", async () => {
    const side = cartOf(`(defsurface door mode (offer) (on-enter (args) (start-mission 'errand))) (defsurface road mode)
      (defmission errand (goal fetch primary "FETCH") (phase walk road))`);
    const cart = { ...game(`(command CAR "GO" (push-surface 'side/door))`), uses: new Map([["side", side]]) };
    const { errors, reached } = await search(cart, { ticks: 500 });
    expect([errors, reached.map(({ name }) => name)]).toEqual([[], expect.arrayContaining(["goals.side/fetch.open"])]);
  });

  it("gives the same result with three scouts that answer out of order", async () => {
    const cart = fixture("market");
    let calls = 0;
    const dawdling = () =>
      new Proxy(new Scout(cart), {
        get:
          (scout, name) =>
          async (...args) => {
            const result = structuredClone(scout[name](...structuredClone(args)));
            for (let turns = (++calls * 7) % 5; turns > 0; turns--) await new Promise(setImmediate);
            return result;
          },
      });
    const plan = { setup: {}, ticks: 9000 };
    expect(await explore([dawdling(), dawdling(), dawdling()], plan)).toEqual(await search(cart, plan));
  });

  it("takes the moves of a defsearch, and goes on without one that fails", async () => {
    const lock = (moves) =>
      game(
        `(on-key (key class ms) (set typed (take (cons key typed) 6))
           (when (member (apply str typed) '("EQNILCAREQLINKATOM")) (resolve 'result 'won)))`,
        `(let typed nil) (defsearch main (moves ${moves}))`,
      );
    const plan = { finds: [WIN], findsOnly: true, ticks: 8000 };
    expect((await search(lock("'((CDR) (ATOM LINK EQ CAR NIL EQ))"), plan)).missed).toEqual([]);
    expect(await search(lock("(car 1)"), plan)).toMatchObject({
      errors: [],
      guideProblem: expect.stringMatching(/^game.lsp:1:/),
    });
  });

  it("goes straight to a win that a score and moves lead to", async () => {
    const cart = game(
      `(command CAR "UP" (set n (+ n 1)) (when (= n 40) (resolve 'result 'won))) (command CDR "FALL" (set n (- n 9)))`,
      "(let n 0) (defsearch main (score n) (moves '(CAR CDR)))",
    );
    const { found, ticks } = await search(cart, { finds: [WIN], findsOnly: true });
    expect([found[0].inputs, ticks < 400]).toEqual([40, true]);
  });

  it("tells of its progress within its first few hundred ticks, and then at least every two thousand", async () => {
    const told = [0];
    await search(fixture("market"), { ticks: 9000 }, { onProgress: ({ ticks }) => told.push(ticks) });
    const gaps = told.slice(1).map((ticks, i) => ticks - told[i]);
    expect([gaps.find(Boolean) <= 300, Math.max(...gaps) <= 2000]).toEqual([true, true]);
  });

  it("keeps what it has found when it is cancelled", async () => {
    let cancel: (value?: unknown) => void;
    const cancelled = new Promise((resolve) => {
      cancel = resolve;
    });
    const onProgress = ({ reached }) => reached.length > 1 && cancel();
    const { ending, reached } = await search(fixture("market"), { ticks: 1e9 }, { cancelled, onProgress });
    expect([ending, reached.length > 1]).toEqual(["cancelled", true]);
  });

  it("goes on from an opening, which it keeps, and knows when the game is already lost", async () => {
    const solve = (opening) => search(fixture("well"), { opening, finds: [WIN], findsOnly: true });
    const [barn, well] = [await solve(taps("CAR", "BACK", "CAR")), await solve(taps("CDR"))];
    expect([keysOf(barn.found[0]), barn.found[0].inputs]).toEqual(["CAR BACK CAR APPLY BACK CDR APPLY BACK EVAL", 6]);
    expect([well.missed, well.isExhaustive]).toEqual([[WIN], true]);
  });

  it("starts from the moments of a replay, with that replay's own seed", async () => {
    const cart = game(
      `(command CAR "0" (set code (mod (* code 31) 1000003))) (command CDR "1" (set code (mod (+ (* code 7) 1) 100003)))
       (command EVAL "OPEN" (when (is (str code) (str wanted)) (car 1)))`,
      "(let code 1) (let wanted 1) (dotimes (i 30) (set wanted (mod (+ (* wanted 7) 1) 100003)))",
    );
    const text = `(replay 1 (seed 9)) ${"(after 1 (tap CDR))".repeat(30)} ${"(after 1 (tap CAR))".repeat(5)}`;
    const from = [playedIn(cart, readReplay("a.replay", bytesOf(text)))];
    expect((await search(cart, { from })).errors[0].replay).toContain("(seed 9)");
  });
});
