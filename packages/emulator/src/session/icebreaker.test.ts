import { readFileSync } from "node:fs";
import { readDeck } from "@amberdeck/runtime/state";
import { describe, expect, it } from "vitest";
import { readCart, seenFrom } from "../cart/index.ts";
import { filesIn } from "../cart/testing/files.ts";
import { Session } from "./index.ts";
import { look, press, run } from "./testing/play.ts";

/** `oracle` plays the line that the generator promises, through the keys. `cheat` sets a board up for one rule. */
const EXTRAS = `
(let plan nil)
(defbot oracle (surface)
  (when (and hunter (not verdict)) (set plan sure-route))
  (when (is here (car plan)) (set plan (cdr plan)))
  (cond (verdict 'EVAL)
        (hunter (keys-to-run 'landmine target))
        ((nil? plan) (keys-to-run 'backdoor target))
        ((and (ice-of (car plan)) (not (seen? (car plan)))) 'INFO)
        (else (keys-to-enter (car plan)))))
(defn cheat (class threat)
  (dolist (node (links-of gate)) (set-ice node class threat) (vector-set! kinds node 'relay)))`;

const files = filesIn(new URL("../../../../public/carts/", import.meta.url));
const icebreaker = await readCart(seenFrom("icebreaker", files));
const alone = await readCart(seenFrom("ice-board", files));
const board = { ...alone, sources: [...alone.sources, { path: "extras.lsp", bytes: Buffer.from(EXTRAS) }] };
const CONTRACTS = [0, 1, 2, 3];
const FULL_SCALE = 500_000;

function start(options, cart = board) {
  const session = new Session(cart, { painting: false, ...options });
  expect(session.start().error).toBeNull();
  return session;
}

function playUntil(session, done) {
  while (!done() && session.ticks < 100_000) {
    const { error } = session.tick();
    if (error) throw new Error(`${error.file}:${error.line}: ${error.message}`);
  }
  expect(done()).toBe(true);
}

const top = (session) => session.top.name;
const startRun = (options) => start(options, icebreaker);
const menu = startRun({});

/** Plays one board after another in one session, which spares loading the cart for each. */
function boards(count, { bot, contract = 1, tunables, begun = () => {} }) {
  const session = start({
    bot,
    tunables,
    init: `(defn again () (push-surface 'ice-board '${look(menu, `(nth contracts ${contract})`)}))`,
  });
  const { deck } = session;
  return Array.from({ length: count }, () => {
    deck.main.handle(deck.main.tier.global("again"), [], null);
    begun(deck.main.tier);
    playUntil(session, () => top(session) === "root");
    return deck.lastCommit.value;
  });
}

const winRate = (outcomes) => outcomes.filter(({ result }) => result === "success").length / outcomes.length;

function rigged(setUp) {
  const session = start({ surface: { name: "ice-board" } });
  expect(session.evaluate(setUp).error).toBeNull();
  return session;
}

describe("icebreaker's networks", () => {
  const itemsOf = (list) => (list === null ? [] : [list.car, ...itemsOf(list.cdr)]);
  const side = (a, b, c) => Math.sign((b.car - a.car) * (c.cdr - a.cdr) - (b.cdr - a.cdr) * (c.car - a.car));
  const cross = ([a, b], [c, d]) => side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

  function distance({ car: x, cdr: y }, [a, b]) {
    const [dx, dy] = [b.car - a.car, b.cdr - a.cdr];
    const along = Math.min(1, Math.max(0, ((x - a.car) * dx + (y - a.cdr) * dy) / (dx * dx + dy * dy)));
    return Math.hypot(x - a.car - along * dx, y - a.cdr - along * dy);
  }

  it.each([10, 11, 12, 13, 14, 15, 16])("of %i nodes have no link that crosses another, or a node", (size) => {
    const begun = (lisp) => {
      const placeOf = (node) => lisp.call(lisp.global("place-of"), [node]);
      const places = itemsOf(lisp.global("nodes")).map(placeOf);
      const links = itemsOf(lisp.global("wires")).map(({ car, cdr }) => [placeOf(car), placeOf(cdr)]);
      expect(places).toHaveLength(size);
      expect(links.filter((link) => links.some((other) => cross(link, other)))).toEqual([]);
      expect(links.filter((link) => places.some((at) => !link.includes(at) && distance(at, link) < 40))).toEqual([]);
    };
    expect(winRate(boards(25, { bot: "oracle", tunables: [["network-size", size]], begun }))).toBe(1);
  });

  it.each(CONTRACTS)("can all be won on contract %i", (contract) => {
    expect(winRate(boards(100, { bot: "oracle", contract }))).toBe(1);
  });
});

describe("icebreaker's board", () => {
  it("rewards care", () => {
    const [random, greedy, careful] = ["random", "greedy", "careful"].map((bot) => winRate(boards(200, { bot })));
    expect(random).toBeLessThan(0.1);
    expect(greedy).toBeGreaterThan(random + 0.15);
    expect(careful).toBeGreaterThan(Math.max(0.55, greedy + 0.15));
    expect(careful).toBeLessThan(0.85);
  });

  it("gives no edge to opening with a LANDMINE, as it would with the gate left open", () => {
    const [sealed, open] = [[], [["gate-ice", 0]]].map((tunables) => winRate(boards(200, { bot: "sapper", tunables })));
    expect(sealed).toBeLessThan(0.78);
    expect(open).toBeGreaterThan(0.78);
  });

  it.each(["greedy", "careful"])("shows nothing of unscanned nodes, to the eye or to the %s bot", (bot) => {
    const [calm, deadly] = ["(cheat nil 0)", "(cheat 'red 5)"].map((cheat) => {
      const session = start({ surface: { name: "ice-board" }, painting: true });
      session.evaluate(cheat);
      return [session.report().frame, look(session, `(${bot}-move)`)];
    });
    expect(calm).toEqual(deadly);
  });

  it.each([
    ["an ambush", "(cheat 'black 2)", ["CAR"], "(23 black 2)"],
    ["scanned ICE", "(cheat 'black 2)", ["INFO", "CAR"], "(20 black 2)"],
    ["JUNK, which burns out", "(cheat 'junk 1)", ["INFO", "CAR"], "(14 nil 0)"],
    ["a SPIKE", "(cheat 'red 5)", ["INFO", "APPLY", "EVAL", "CAR"], "(20 red 2)"],
    ["a GHOST", "(cheat 'red 5)", ["APPLY", "APPLY", "EVAL"], "(5 red 5)"],
    ["a LEECH", "(cheat 'red 5) (set trace 40)", ["INFO", "APPLY", "CONS", "EVAL", "CAR"], "(23 nil 0)"],
    ["a QUAKE", "(cheat 'red 5)", ["APPLY", "CONS", "APPLY", "APPLY", "EVAL", "CAR"], "(23 red 3)"],
  ])("charges the right trace for %s", (_, setUp, keys, after) => {
    const session = rigged(setUp);
    press(session, ...keys);
    expect(look(session, "(list trace (ice-of here) (threat-of here))")).toBe(after);
  });

  it("moves the HUNTER to where it showed", () => {
    const session = rigged("(cheat nil 0) (wake-hunter) (plan-hunter)");
    const shown = look(session, "hunter-next");
    expect(shown).not.toBe(look(session, "hunter"));
    press(session, "CAR");
    expect(look(session, "hunter")).toBe(shown);
  });

  it.each([
    ["before", "(use-tool 'landmine target) (set data 2) (vector-set! kinds target 'vault) (enter target nil)"],
    ["after", "(set data 2) (vector-set! kinds target 'vault) (enter target nil) (use-tool 'landmine target)"],
  ])("seals the gate with ICE when the HUNTER is killed %s the quota is met", (_, deeds) => {
    const session = rigged(`(cheat nil 0) ${deeds} (enter gate nil)`);
    expect(look(session, "(list verdict trace (ice-of gate))")).toBe("(success 22 black)");
  });

  it("takes trace and data for a retreat", () => {
    const session = rigged("(cheat nil 0) (set data 2)");
    press(session, "CAR", "BACK", "BACK", "EVAL");
    expect(session.report().outcomes[0].value).toMatchObject({ result: "partial", trace: 12, extracted: 1 });
  });

  it("is idle between moves", () => {
    expect(run(rigged("nil"), 20).tick()).toMatchObject({ steps: 0, redrawn: false });
  });
});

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
    press(session, "EVAL");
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
    press(session, "CAR", "CAR");
    expect(session.report().goals).toMatchObject({ crack: "open", quiet: "failed" });
    session.evaluate("(pop-surface)");
    session.evaluate("(start-mission 'heist)");
    expect(run(session, 6).report().goals).toMatchObject({ crack: "open", quiet: "open" });
  });

  it.each(["ice-board", "drone"])("sets how long the banner of %s stays, by one tunable", (name) => {
    const [short, long] = [20, 50].map((ticks) => {
      const session = startRun({ bot: "greedy", surface: { name }, tunables: [["banner-ticks", ticks]] });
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
