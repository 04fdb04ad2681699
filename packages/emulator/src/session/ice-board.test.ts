import { describe, expect, it } from "vitest";
import { Session } from "./index.ts";
import { iceBoard, playUntil, start, top } from "./testing/icebreaker.ts";
import { look, press, run } from "./testing/play.ts";

const withArgs = (args, options = {}) => ({ init: `(push-surface 'ice-board '${args})`, ...options });

/** The gate, a node that holds `first`, and then a vault and the HUNTER's den. */
const corridor = (first, more = "") =>
  `((board (columns ((in gate)) ((a ${first})) ((safe vault)) ((den relay)))
           (links (in a safe den)) (hunter den 4) (quota . 1)) ${more})`;

/** The gate has three nodes to its right, which are 1, 2 and 3 from the top. */
const FAN = `((board (columns ((in gate)) ((a relay black 3) (b relay red 5) (c relay junk 1)) ((safe vault black 2)))
                     (links (in a safe) (in b safe) (in c safe) (a b c)) (hunter b 4) (quota . 1)))`;

function rigged(args, setUp = "nil", options = {}) {
  const session = start(iceBoard, withArgs(args, options));
  expect(session.evaluate(setUp).error).toBeNull();
  return session;
}

function after(session, keys, seen) {
  expect(press(session, ...keys).error).toBeNull();
  return look(session, seen);
}

describe("a rolled board", () => {
  const side = (a, b, c) => Math.sign((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x));
  const cross = ([a, b], [c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
  const itemsOf = (list) => (list === null ? [] : [list.car, ...itemsOf(list.cdr)]);

  function distance({ x, y }, [a, b]) {
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    const along = Math.min(1, Math.max(0, ((x - a.x) * dx + (y - a.y) * dy) / (dx * dx + dy * dy)));
    return Math.hypot(x - a.x - along * dx, y - a.y - along * dy);
  }

  it.each([10, 12, 14, 16])("of %i nodes has no link that crosses another, or a node", (size) => {
    const session = start(iceBoard, { tunables: [["network-size", size]] });
    const lisp = session.deck.main.tier;
    const ask = (name, node) => lisp.call(lisp.global(name), [node]);
    for (let board = 0; board < 25; board++) {
      session.evaluate("(start-board (board-for nil))");
      const nodes = itemsOf(lisp.global("nodes"));
      const places = nodes.map((node) => ask("place-of", node)).map(({ car, cdr }) => ({ x: car, y: cdr }));
      const links = nodes.flatMap((a) => itemsOf(ask("links-of", a)).map((b) => [places[a], places[b]]));
      expect(places).toHaveLength(size);
      expect(links.filter((link) => links.some((other) => cross(link, other)))).toEqual([]);
      expect(links.filter((link) => places.some((at) => !link.includes(at) && distance(at, link) < 40))).toEqual([]);
    }
  });

  it.each([1, 2, 3])("is printed as data that gives the same board, on seed %i", (seed) => {
    const WHOLE = "(list quota hunter hunter-threat (map vector->list (list places links kinds ices threats)))";
    const rolled = start(iceBoard, { seed, tunables: [["print-board", 1]] });
    const pasted = rigged(`(${rolled.report().log.join("\n")})`, "nil", { seed: 99 });
    expect(look(pasted, WHOLE)).toBe(look(rolled, WHOLE));
  });
});

describe("a hand-made board", () => {
  const GOOD = "(columns ((in gate)) ((a vault))) (links (in a)) (quota . 1)";

  it("needs no HUNTER, and then has no ICE at the gate and no bonus for a kill", () => {
    const session = rigged(`((board ${GOOD}))`);
    press(session, "CAR", "CAR", "EVAL");
    expect(session.report().outcomes[0].value).toMatchObject({ trace: 10, bonuses: ["no-surprises"] });
  });

  it.each([
    ["(columns)", "has no columns"],
    ["(columns ((in gate)) ((a valut)))", "has (a valut), which is not (NAME KIND)"],
    ["(columns ((in gate)) ((a vault blue 2)))", "has (a vault blue 2), which is not"],
    ["(columns ((in gate)) ((a vault red)))", "has (a vault red), which is not"],
    ["(columns ((a vault)) ((in gate)))", "must have one gate, as its first node: (a vault)"],
    ["(columns ((in gate)) ((a vault) (a relay)))", "has two nodes named a"],
    ["(links (in b))", "has no node named b"],
    ["(links)", "has no way from the gate to a"],
    ["(hunter a)", "must give its HUNTER a threat"],
    ["(quota . 2)", "a (quota . N) that they can meet"],
  ])("is refused with %s", (slip, message) => {
    const { error } = new Session(iceBoard, withArgs(`((board ${slip} ${GOOD}))`)).start();
    expect(error?.message).toContain(message);
  });
});

describe("the ICE board's rules", () => {
  it.each([
    ["an ambush", "black 2", ["CAR"], "(65 black 2)"],
    ["scanned ICE", "black 2", ["INFO", "CAR"], "(61 black 2)"],
    ["JUNK, which burns out", "junk 1", ["INFO", "CAR"], "(55 nil 0)"],
    ["a SPIKE", "red 5", ["INFO", "APPLY", "EVAL", "CAR"], "(61 red 2)"],
    ["a GHOST", "red 5", ["APPLY", "APPLY", "EVAL"], "(45 red 5)"],
    ["a LEECH", "red 5", ["INFO", "APPLY", "CONS", "EVAL", "CAR"], "(24 nil 0)"],
    ["a QUAKE", "red 5", ["APPLY", "CONS", "APPLY", "APPLY", "EVAL", "CAR"], "(57 red 2)"],
    ["an ALIBI", "junk 1", ["APPLY", "APPLY", "CONS", "APPLY", "EVAL", "CAR"], "(27 nil 0)"],
  ])("charge the right trace for %s", (_, ice, keys, expected) => {
    const session = rigged(corridor(`relay ${ice}`), "(set trace 40)");
    expect(after(session, keys, "(list trace (ice-of here) (threat-of here))")).toBe(expected);
  });

  it("move the HUNTER to where it showed", () => {
    const session = rigged(corridor("relay red 4"));
    expect(after(session, ["CAR"], "(list hunter hunter-next)")).toBe("(3 2)");
    expect(after(session, ["INFO"], "hunter")).toBe("2");
  });

  it("let a LANDMINE reach the HUNTER only from a link away, and then seal the gate", () => {
    const session = rigged(corridor("relay"));
    expect(after(session, ["APPLY", "CONS", "APPLY", "EVAL"], "(list (chosen-tool) hunter)")).toBe("(landmine 3)");
    press(session, "CAR", "INFO", "CAR");
    press(session, "CAR", "APPLY", "CONS", "APPLY", "EVAL", "CAR", "EVAL");
    expect(session.report().outcomes[0].value).toMatchObject({ trace: 30, bonuses: ["slayer", "no-surprises"] });
    expect(session.report().metrics).toMatchObject({ "hunter-alive": 0, landmine: 1, "ice-trace": 6 });
    expect(look(session, "(saved-value 'recipes)")).toBe("(landmine)");
  });

  it.each([
    ["a retreat", ["BACK", "BACK"], { result: "failure", trace: 28, extracted: 0 }],
    [
      "a BACKDOOR",
      ["APPLY", "APPLY", "CONS", "APPLY", "APPLY", "EVAL"],
      { result: "success", trace: 24, extracted: 1 },
    ],
  ])("charge %s by the link", (_, keys, outcome) => {
    const session = rigged(corridor("relay"));
    press(session, "CAR", "CAR", ...keys, "EVAL");
    expect(session.report().outcomes[0].value).toMatchObject(outcome);
  });

  it("keep a forced pairing's tools for it, though not their spares", () => {
    const session = rigged(corridor("relay", "(extra-tools ghost)"), "nil", { tunables: [["forced-pairing", 4]] });
    const obstacles = "(map (fn (tool) (obstacle tool target)) '(ghost decoy x-ray alibi sonar))";
    expect(look(session, obstacles)).toBe('(nil "KEPT FOR ALIBI" "KEPT FOR ALIBI" nil nil)');
    expect(after(session, ["APPLY", "APPLY", "CONS", "APPLY", "EVAL"], "(obstacle 'ghost target)")).toBe("nil");
  });
});

describe("the ICE board's screen", () => {
  it("aims an arrow from the operator, and goes round the nodes that lie that way", () => {
    const session = rigged(FAN);
    const aims = ["PAD-6", "PAD-6", "PAD-6", "PAD-2", "PAD-8", "PAD-6", "PAD-4"].map((key) =>
      after(session, [key], "target"),
    );
    expect(aims).toEqual(["2", "1", "3", "1", "3", "2", "2"]);
  });

  it("inspects a far node for nothing, prices the cheapest known way there, and steps along it", () => {
    const session = rigged(FAN, "(reveal nodes)");
    const priced = after(session, ["LAMBDA", "PAD-6"], "(list inspected (plan) (itemised (plan)) trace turns)");
    expect(priced).toBe('(4 (3 4) "MOVE 10 + ICE 18" 0 0)');
    expect(after(session, ["ENTER"], "(list here inspected)")).toBe("(3 nil)");
  });

  it("names both the HUNTER and the ICE under it, with what each costs", () => {
    const card = look(rigged(FAN, "(reveal nodes)"), "(list (node-title 2) (itemised '(2)))");
    expect(card).toBe('("HUNTER 4, RED ICE 5, RELAY" "MOVE 5 + ICE 30 + HUNTER 24")');
  });

  it("tells what a pairing does before it has ever been run", () => {
    const told = after(rigged(FAN), ["APPLY", "APPLY", "CONS", "APPLY"], "(list recipes (text-of (chosen-tool)))");
    expect(told).toBe('(nil "WIPES 32 TRACE.")');
  });

  it.each(["greedy", "careful", "sapper"])("shows nothing of unscanned nodes, to the eye or to %s", (bot) => {
    const [calm, deadly] = ["relay", "cache red 5"].map((first) => {
      const session = start(iceBoard, withArgs(corridor(first), { painting: true }));
      const frames = [[], ["LAMBDA"], ["PAD-6"], ["NIL"]].map(
        (keys) => press(session, ...keys) && session.report().frame,
      );
      return [frames, look(session, `(${bot}-move)`)];
    });
    expect(calm).toEqual(deadly);
  });

  it("reveals a lost board, and waits while it is studied", () => {
    const session = rigged(corridor("relay red 5"), "(set trace 90)");
    press(session, "CAR");
    run(session, 500);
    expect(after(session, ["PAD-6", "PAD-6"], "(list verdict (every? seen? nodes) inspected)")).toBe("(failure 1 3)");
    press(session, "EVAL");
    playUntil(session, () => top(session) === "root");
  });

  it("is idle between moves", () => {
    expect(run(rigged(FAN), 20).tick()).toMatchObject({ steps: 0, redrawn: false });
  });
});
