import { describe, expect, it } from "vitest";
import { LiveRun } from "../live/index.ts";
import { readReplay, replaySteps, writeReplay } from "../replay/index.ts";
import { Session, type SessionOptions } from "../session/index.ts";
import { cartOf, look, play, run, usingCarts } from "../session/testing/play.ts";
import { searcher } from "./index.ts";

const OUTCOME = `(defoutcome game (field result (enum won lost)) (commit (o) (add-credits 5)))
(defn end (won) (resolve 'result (if won 'won 'lost)))
(defn cart-init () (push-surface 's))`;

/** Six presses in the right order, of which a wrong one loses. */
const LOCK = `${OUTCOME}
(let code '(0 2 1 1 0 2))
(defn dial (n) (print n) (mark 'dial 1 1) (rand)
  (if (= n (car code)) (do (set code (cdr code)) (unless code (end t))) (end nil)))
(defsurface s mode (outcome game) (offer)
  (command CAR "0" (dial 0)) (command CDR "1" (dial 1)) (command (EVAL long-press) "2" (dial 2)))`;

const BETS = `${OUTCOME}
(defsurface s mode (outcome game)
  (command CAR "LONG" (end (< (rand) 0.1))) (command CDR "SHORT" (end (< (rand) 0.4)))
  (command EVAL "LONGER" (end (< (rand) 0.05))) (command INFO "PONDER" nil))`;

const DOORS = `${OUTCOME}
(let prize 0)
(defsurface s mode (outcome game) (offer)
  (on-enter (args) (set prize (rand-int 3)))
  (command CAR "0" (end (= prize 0))) (command CDR "1" (end (= prize 1))) (command EVAL "2" (end (= prize 2))))`;
const GUESS = "(guess (set prize (rand-int 3)))";
const GUIDANCE = "(score 0) (moves '(CAR CDR EVAL))";

/** Five things to catch, each falling somewhere by chance. One that is missed loses. */
const CATCH = `${OUTCOME}
(let x 0) (let at 2) (let height 14) (let caught 0)
(defsurface s experience (outcome game) (control left "L" PAD-4) (control right "R" PAD-6)
  (on-tick ()
    (set x (clamp (+ x (if (held? 'right) 1 0) (if (held? 'left) -1 0)) -4 4))
    (set height (- height 1))
    (when (= height 0)
      (cond ((> (abs (- x at)) 1) (end nil))
            ((= caught 4) (end t))
            (else (set caught (+ caught 1)) (set at (- (rand-int 9) 4)) (set height 24))))))`;

function playOut(session: Session) {
  const ticks = [];
  while (!session.isBackAtRoot && !session.error && session.ticks < 400) ticks.push(session.tick());
  return { session, ticks, result: session.report().outcomes[0]?.value.result };
}

const game = (source: string, options: SessionOptions) => playOut(play(source, { searcher, think: 2000, ...options }));
const SEEDS = [1, 2, 3, 4];
const keysOf = ({ ticks }: ReturnType<typeof game>) =>
  ticks.flatMap(({ actions }) => actions.flatMap((action) => (action.kind === "down" ? action.key : [])));

describe.each(["planner", "seer"])("%s", (bot) => {
  it.each([
    ["a game of turns", LOCK],
    ["a game in real time", CATCH],
  ])("wins %s with no help, and its recording gives the same game", (_, source) => {
    const { session, ticks, result } = game(source, { bot });
    const replayed = play(source);
    for (const { work: _work, ...effects } of ticks) expect(replayed.tick(effects.actions)).toMatchObject(effects);
    expect([result, { ...session.report(), mayHaveSeenHiddenState: undefined }]).toEqual(["won", replayed.report()]);
  });

  it("plays the same with painting off, and from a snapshot", () => {
    const painted = game(CATCH, { bot, think: 300 });
    const session = run(play(CATCH, { bot, searcher, think: 300, painting: false }), 5);
    const snapshot = session.snapshot();
    run(session, 20);
    snapshot.restore();
    const actionsOf = (ticks: typeof painted.ticks) => ticks.map(({ actions }) => actions);
    expect(actionsOf(playOut(session).ticks)).toEqual(actionsOf(painted.ticks.slice(5)));
  });

  it("wins a game whose rules run as it draws", () => {
    const source = `${OUTCOME} (let drawn 0)
      (defsurface s mode (outcome game) (command CAR "GO" (end (= drawn 4))) (command CDR "WAIT" nil)
        (on-draw () (set drawn (+ drawn 1))))`;
    expect(game(source, { bot }).result).toBe("won");
  });

  it("plays a used cart's surface", () => {
    const cart = usingCarts("(defn cart-init () (push-surface 'lock/s))", { lock: cartOf(LOCK, "lock") });
    const session = new Session(cart, { bot, searcher });
    session.start();
    expect(playOut(session).result).toBe("won");
  });

  it("gives way to a cart's own bot of its name", () => {
    expect(keysOf(game(`${LOCK} (defbot ${bot} (surface) 'CDR)`, { bot }))).toEqual(["CDR"]);
  });

  it("ends a game that cannot be won", () => {
    const source = `${OUTCOME} (defsurface s mode (outcome game) (command CAR "QUIT" (end nil)) (command CDR "WAIT" nil))`;
    expect(game(source, { bot }).result).toBe("lost");
  });

  it("is heard by neither the debugger nor the host as it looks ahead", () => {
    const heard = (options: SessionOptions, inputs: ReturnType<typeof game>["ticks"] = []) => {
      const session = play(LOCK, options);
      const counts = { stops: 0, commits: 0 };
      session.probe.attach({ onStop: () => counts.stops++ });
      session.aroundCommit = (commit) => {
        counts.commits++;
        commit();
      };
      for (const { actions } of inputs) session.tick(actions);
      return { ticks: playOut(session).ticks, counts };
    };
    const played = heard({ bot, searcher });
    expect(played.counts).toEqual({ ...heard({}, played.ticks).counts, commits: 1 });
  });
});

describe.each([
  ["with no score", ""],
  ["with a score and moves", GUIDANCE],
])("%s", (_, guidance) => {
  it("planner takes the best odds, whatever the dice will say", () => {
    const lastKeys = SEEDS.map((seed) => keysOf(game(`${BETS} (defsearch s ${guidance})`, { bot: "planner", seed })));
    expect(lastKeys.map((keys) => keys.at(-1))).toEqual(SEEDS.map(() => "CDR"));
  });

  it("planner makes the same move wherever the prize is hidden, and seer finds it", () => {
    const source = `${DOORS} (defsearch s ${GUESS} ${guidance})`;
    const games = (bot: string) => SEEDS.map((seed) => game(source, { bot, seed }));
    const planned = games("planner");
    expect(new Set(planned.map(({ session }) => look(session, "prize"))).size).toBeGreaterThan(1);
    expect(new Set(planned.map((each) => keysOf(each).join())).size).toBe(1);
    expect(planned[0].session.report().mayHaveSeenHiddenState).toBeUndefined();
    expect(games("seer").map(({ result }) => result)).toEqual(SEEDS.map(() => "won"));
  });
});

it("planner does not know a used cart's dice or secrets", () => {
  const doors = cartOf(`${DOORS} (defsearch s ${GUESS})`, "doors");
  const cart = usingCarts("(defn cart-init () (push-surface 'doors/s))", { doors });
  const moves = SEEDS.map((seed) => {
    const session = new Session(cart, { bot: "planner", think: 500, searcher, seed });
    session.start();
    return keysOf(playOut(session)).join();
  });
  expect(new Set(moves).size).toBe(1);
});

it("planner brings nothing that it saw from a menu into a surface with a guess", () => {
  const source = `${DOORS.replace("(on-enter (args) (set prize (rand-int 3)))", "")} (defsearch s ${GUESS})
    (defsurface menu mode (command EVAL "PLAY" (push-surface 's nil (fn (o) (pop-surface)))))
    (defn cart-init () (set prize (rand-int 3)) (push-surface 'menu))`;
  const lastKeys = SEEDS.map((seed) => keysOf(game(source, { bot: "planner", think: 300, seed })).at(-1));
  expect(new Set(lastKeys).size).toBe(1);
});

it("the report says where planner had no guess, and so could see the prize", () => {
  const { session, result } = game(DOORS, { bot: "planner" });
  expect([result, session.report().mayHaveSeenHiddenState]).toEqual(["won", ["s"]]);
});

it("a move may hold a control for a time, and what score and moves write is undone", () => {
  const search = `(defsearch s (score (set caught (+ caught 0)) (set height 1) (- caught (abs (- x at))))
    (moves (set x 99) '(((down PAD-4) (wait 2) (up PAD-4)) ((down PAD-6) (wait 2) (up PAD-6)) ((wait 3)))))`;
  expect(game(`${CATCH} ${search}`, { bot: "planner", think: 150 }).result).toBe("won");
});

it.each([
  ["(score 'high) (moves '(CAR))", "defsearch s: score: high is not a finite number"],
  ["(moves 5)", "defsearch s: moves: 5 is not a list"],
  ["(moves '((EVLA)))", "defsearch s: moves: the deck has no key EVLA; did you mean EVAL?"],
  ["(moves '((SYS)))", "defsearch s: moves: SYS is not input that a surface gets"],
  ["(moves '(((wait 0))))", "defsearch s: moves: expected (wait TICKS), from 1 to 1000, got (wait 0)"],
  ["(guess (wait 3))", "tried to call non-callable value"],
])("%s stops the game at the defsearch, and only when a search asks", (clauses, message) => {
  const source = `(defsearch s ${clauses})\n${DOORS}`;
  expect(game(source, { bot: "planner" }).session.error).toMatchObject({ message, line: 1 });
  expect(game(source, { bot: "random" }).session.error).toBeNull();
});

it("a defsearch must name one of the cart's surfaces", () => {
  expect(play(`${DOORS} (defsearch t (score 1))`).error?.message).toContain("no surface is named t");
});

it("a replay can seat planner, with ticks to think", () => {
  const text = "(replay 1)\n(at 1 (bot planner 3000))\n(at 40)\n";
  const replay = readReplay("a.replay", new TextEncoder().encode(text));
  const session = play(LOCK, { searcher, think: 1 });
  for (const step of replaySteps(session, replay)) if (step.kind === "tick") session.tick(step.actions);
  expect(session.report().outcomes[0].value.result).toBe("won");
  expect(writeReplay(replay)).toContain("(bot planner 3000)");
});

it("seer thinks again when an edit spoils its plan", () => {
  const live = new LiveRun(cartOf(LOCK), {}, { searcher });
  live.handTo("seer");
  live.advance([], []);
  live.evaluate("(set code '(1 1 0))", 0);
  while (!live.session.isBackAtRoot && live.session.ticks < 200) live.advance([], []);
  expect(live.session.report().outcomes[0].value.result).toBe("won");
});

/** An arrow is shown, and any other key loses. Twenty right ones win. */
const ARROWS = `${OUTCOME}
(let want 0) (let right 0)
(defn hit (key)
  (cond ((not (= key want)) (end nil))
        ((= right 19) (end t))
        (else (set right (+ right 1)) (set want (rand-int 4)))))
(defsurface s tactical (outcome game) (offer)
  (command CAR "0" (hit 0)) (command CDR "1" (hit 1)) (command EVAL "2" (hit 2)) (command INFO "3" (hit 3)))`;

/** Three shots, each of which must be charged for just so many ticks. */
const CHARGE = `${OUTCOME}
(let power 0) (let needs '(37 85 12))
(defsurface s experience (outcome game) (control swing "SWING" EVAL)
  (on-tick ()
    (cond ((held? 'swing) (set power (+ power 1)))
          ((= power (car needs)) (set needs (cdr needs)) (set power 0) (unless needs (end t)))
          ((> power 0) (end nil)))))`;

describe("planner, in a game of turns and chance", () => {
  it.each([
    ["with the ticks to see a win", 2000],
    ["with too few to see one", 5],
  ])("answers the dice, and makes no move that is sure to lose, %s", (_, think) => {
    expect(game(ARROWS, { bot: "planner", think }).result).toBe("won");
  });

  it.each([
    [0.5, 0.7, "CDR"],
    [0.7, 0.5, "CAR"],
    [0.6, 0.66, "CDR"],
    [0.66, 0.6, "CAR"],
  ])("of odds of %f and %f, takes the better", (one, other, key) => {
    const source = `${OUTCOME} (defsurface s mode (outcome game)
      (command CAR "A" (end (< (rand) ${one}))) (command CDR "B" (end (< (rand) ${other})))) (defsearch s (guess))`;
    expect(keysOf(game(source, { bot: "planner" }))).toEqual([key]);
  });

  it("takes a long sure way before a short likely one", () => {
    const source = `${OUTCOME} (let steps 0) (defsurface s mode (outcome game)
      (command CAR "JUMP" (end (< (rand) 0.9))) (command CDR "WALK" (set steps (+ steps 1)) (when (= steps 5) (end t))))`;
    expect(keysOf(game(source, { bot: "planner" }))).toEqual(Array(5).fill("CDR"));
  });

  it("looks first, and chooses by what it has seen", () => {
    const source = `${DOORS.replace("(offer)", '(offer) (command INFO "LOOK" (set seen t))')} (let seen nil)
      (defsearch s (guess (unless seen (set prize (rand-int 3)))))`;
    expect(SEEDS.map((seed) => game(source, { bot: "planner", seed }).result)).toEqual(SEEDS.map(() => "won"));
  });
});

it.each([
  ["seer", ""],
  ["planner", ""],
  ["planner", "(defsearch s (guess))"],
])("%s wins a small game of exact timing %s", (bot, search) => {
  expect(game(`${CHARGE} ${search}`, { bot, think: undefined }).result).toBe("won");
});
