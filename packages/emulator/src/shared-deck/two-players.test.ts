import { readFileSync } from "node:fs";
import { cartState, NEW_DECK, readDeck, writeDeck } from "@amberdeck/runtime/state";
import { describe, expect, test } from "vitest";
import { LiveRun } from "../live/index.ts";
import { Session, tap } from "../session/index.ts";
import { cartOf } from "../session/testing/play.ts";
import { heldSnapshots } from "../session/testing/snapshots.ts";
import { DeckKeeper } from "./index.ts";

/** A deck that goes through its text at every write, as a stored one does. */
class Stored {
  state = NEW_DECK;

  update(change) {
    this.state = readDeck(writeDeck({ revision: 0, state: change(this.state) })).state;
  }

  get cart() {
    return cartState(this.state, "test");
  }

  get saved() {
    return Object.fromEntries(this.cart.saved.map(({ key, value }) => [key, value]));
  }
}

/** Each host gives its session, and a way to run a tick and store what it earns. */
const HOSTS = {
  "a keeper": (cart, stored) => {
    const session = new Session(cart, { deck: stored.state });
    const keeper = new DeckKeeper(session, (change) => stored.update(change));
    keeper.start();
    return { session, tick: (actions) => keeper.tick(actions) };
  },
  "a live run": (cart, stored) => {
    const run = new LiveRun(cart, { deck: stored.state });
    const store = () => {
      const change = run.takeDeckChange();
      if (change) stored.update((state) => change.onto(state).state);
    };
    store();
    const tick = (actions) => {
      run.advance(actions, []);
      store();
    };
    return { session: run.session, tick };
  },
};

/** EVAL ends a game with the tunable `score`, and another begins. */
const game = ({ commit, enter = "nil", finish = "(resolve 'n score)" }) => `
  (deftunable score 0 (range 0 1000))
  (let known nil)
  (defoutcome result (field n int) (commit (o) (add-credits 1) ${commit}))
  (defsurface game mode (outcome result) (on-enter (args) ${enter}) (command EVAL "END" ${finish}))
  (defn again (o) (push-surface 'game nil again))
  (defn cart-init () (again nil))`;

const BEST = game({ commit: "(save-value 'kept (max (get 'n o) (saved-value 'kept 0)))" });

describe.each(Object.entries(HOSTS))("two players of one deck, each through %s", (_, host) => {
  function play(player, score, wait = 6) {
    for (let i = 0; i < wait; i++) player.tick([]);
    player.tick([{ kind: "set", name: "score", value: score }, ...tap("EVAL")]);
  }

  /** Both begin on a new deck, and then score in turn. */
  function inTurn(source, scores) {
    const stored = new Stored();
    const players = [host(cartOf(source), stored), host(cartOf(source), stored)];
    for (const [i, score] of scores.entries()) play(players[i % 2], score);
    return { stored, players };
  }

  test.each([
    ["a best score", BEST, 900],
    ["a least time", game({ commit: "(save-value 'kept (min (get 'n o) (saved-value 'kept 999)))" }), 100],
    ["a count", game({ commit: "(save-value 'kept (+ 1 (saved-value 'kept 0)))" }), 4],
    ["a list", game({ commit: "(save-value 'kept (cons (get 'n o) (saved-value 'kept)))" }), [200, 500, 100, 900]],
    ["the latest score", game({ commit: "(save-value 'kept (get 'n o))" }), 200],
    [
      "a best that the handler works out",
      game({ commit: "(save-value 'kept (get 'n o))", finish: "(resolve 'n (max score (saved-value 'kept 0)))" }),
      900,
    ],
    [
      "a list that is read as each game begins",
      game({ enter: "(set known (saved-value 'kept))", commit: "(save-value 'kept (cons (get 'n o) known))" }),
      [200, 500, 100, 900],
    ],
    [
      "a count that is read as each game begins",
      game({ enter: "(set known (saved-value 'kept 0))", commit: "(save-value 'kept (+ known 1))" }),
      4,
    ],
    [
      "a count of wins that the other's deck would not have allowed",
      game({
        enter: "(set known (deck-credits))",
        finish: "(when (= known (deck-credits)) (resolve 'n score))",
        commit: "(save-value 'kept (+ 1 (saved-value 'kept 0)))",
      }),
      4,
    ],
  ])("keep %s as one player would", (_, source, kept) => {
    const { stored } = inTurn(source, [900, 100, 500, 200]);
    expect([stored.saved, stored.state.credits, stored.cart.schemas[0].outcomes.length]).toEqual([{ kept }, 4, 4]);
  });

  test("keep a new best, though the other's deck would have dealt a worse game", () => {
    const source = game({
      enter: "(set known (saved-value 'games 0))",
      finish: "(resolve 'n (if (= known 0) score 0))",
      commit: "(save-value 'best (max (get 'n o) (saved-value 'best 0))) (save-value 'games (+ known 1))",
    });
    expect(inTurn(source, [100, 900]).stored.saved).toEqual({ best: 900, games: 2 });
  });

  test("keep a value that was read hundreds of ticks before it is saved", () => {
    const cart = cartOf(game({ enter: "(set known (saved-value 'kept 0))", commit: "(save-value 'kept (+ known 1))" }));
    const stored = new Stored();
    const players = [host(cart, stored), host(cart, stored)];
    for (const player of [...players, ...players]) play(player, 1, 130);
    expect(stored.saved.kept).toBe(4);
  });

  test("each play just as they would alone, so that their replays are true", () => {
    const { players } = inTurn(BEST, [900, 100]);
    const alone = host(cartOf(BEST), new Stored());
    play(alone, 100);
    expect(players[1].session.report()).toEqual(alone.session.report());
  });

  test("are both paid when the commit fails on what the other saved", () => {
    const commit = "(when (saved-value 'kept) (car 5)) (save-value 'kept (get 'n o))";
    const { stored } = inTurn(game({ commit }), [900, 100]);
    expect([stored.saved, stored.state.credits]).toEqual([{ kept: 100 }, 2]);
  });

  test("each have one record of a mission, and its pay", () => {
    const cart = cartOf(readFileSync(new URL("../session/fixtures/heist/src/main.lsp", import.meta.url), "utf8"));
    const stored = new Stored();
    const players = [host(cart, stored), host(cart, stored)];
    for (let tick = 1; tick <= 30; tick++) for (const player of players) player.tick(tick === 1 ? tap("EVAL") : []);
    expect([stored.state.credits, stored.cart.missions.map(({ result }) => result)]).toEqual([
      600,
      ["success", "success"],
    ]);
  });
});

test("a keeper whose store answers late asks the cart as it was at each commit", async () => {
  const stored = new Stored();
  const source = game({ commit: "(save-value 'kept (cons score (saved-value 'kept)))" });
  const session = new Session(cartOf(source));
  const keeper = new DeckKeeper(session, async (change) => stored.update(await change));
  const other = HOSTS["a keeper"](cartOf(source), stored);
  const finish = (value) => [{ kind: "set", name: "score", value }, ...tap("EVAL")];
  keeper.start();
  for (const score of [1, 2]) keeper.tick(finish(score));
  other.tick(finish(9));
  const before = session.report();
  await keeper.stored;
  expect([stored.saved.kept, session.report()]).toEqual([[2, 1, 9], before]);
});

test("a keeper holds only the input and the snapshots since its last save, even if its store has failed", () => {
  const session = new Session(cartOf(BEST));
  const held = heldSnapshots(session);
  const keeper = new DeckKeeper(session, () => {
    if (session.deckState.credits === 2) throw new Error("full");
  });
  const finish = (value) => keeper.tick([{ kind: "set", name: "score", value }, ...tap("EVAL")]);
  keeper.start();
  finish(1);
  expect(() => finish(2)).toThrow("full");
  for (const score of [3, 4, 5]) finish(score);
  expect([session.deckState.credits, [...keeper.actions.keys()], held.size]).toEqual([5, [5], 2]);
});
