import { cartState, NEW_DECK, readDeck, writeDeck } from "@amberdeck/runtime/state";
import { describe, expect, it } from "vitest";
import { Session } from "./index.ts";
import { cartOf, look, play, press } from "./testing/play.ts";

const cart = (clauses, args) => `(defoutcome o ${clauses})
(defsurface a mode (outcome o) (command EVAL "GO"
  (resolve ${args})))
(defn cart-init () (push-surface 'a))`;

function resolved(clauses, args, options?) {
  const session = play(cart(clauses, args), options);
  press(session, "EVAL");
  return session;
}

describe("an outcome", () => {
  it("is reported with its types, in the schema's order", () => {
    const session = resolved(
      `(field ok bool) (field who symbol) (field note string) (field part (number 0 (/ 1 2)))
       (field loot (list (enum gem key))) (field none (list int) (default nil)) (field mood (enum calm wild) (default calm))`,
      `'loot '(key gem) 'part 0.1 'note "é" 'who 'me 'ok nil`,
    );
    expect(session.report().outcomes).toEqual([
      {
        tick: 1,
        surface: "a",
        schema: "o",
        value: { ok: false, who: "me", note: "é", part: 0.1, loot: ["key", "gem"], none: [], mood: "calm" },
      },
    ]);
    expect(look(session, "(last-outcome 'o)")).toBe(
      '((ok) (who . me) (note . "é") (part . 0.1) (loot key gem) (none) (mood . calm))',
    );
  });

  it.each([
    ["(field tries int)", "", /field tries of o is missing/],
    ["(field tries int)", "'trys 1", /no field trys; did you mean tries\?/],
    ["(field n int)", "'n 1.5", /field n must be int, got 1.5/],
    ["(field n (int 0 9))", "'n 10", /must be \(int 0 9\), got 10/],
    ["(field n number)", "'n (/ 1 0)", /field n: .*finite numbers/],
    ["(field n (enum opened jammed))", "'n 'opend", /did you mean opened\?/],
    ["(field n bool)", "'n 0", /must be bool/],
    ["(field n (list int))", "'n '(1 . 2)", /must be \(list int\)/],
    ["(field n (list int))", "'n (do (let x (list 1)) (setcdr x x) x)", /circular/],
    ["(field n string)", `'n (string-repeat "x" 4097)`, /an outcome may take 4 KB/],
    ["(field n int)", "'n", /no value after it/],
  ])("with %s refuses (resolve %s) at the call", (clauses, args, message) => {
    expect(resolved(clauses, args).error).toMatchObject({
      message: expect.stringMatching(message),
      line: 3,
      column: 3,
    });
  });
});

describe("a commit", () => {
  it("changes nothing if it fails", () => {
    const session = resolved("(commit (o) (add-credits 5) (save-value 'k 1) (raise (deck-credits)))", "");
    expect(session.report()).toMatchObject({ error: { message: "5" }, deck: { credits: 0 }, outcomes: [] });
    expect(cartState(session.deckState, "test")).toMatchObject({ saved: [], schemas: [{ outcomes: [] }] });
  });

  it("saturates", () => {
    const session = resolved("(commit (o) (add-credits 3e9) (add-reputation 70000) (add-reputation -5))", "");
    expect(session.report().deck).toMatchObject({ credits: 2147483647, reputation: 65530 });
  });

  it("is the only place that may write", () => {
    expect(play("(add-credits 1)").error?.message).toMatch(/add-credits: may be called only in the commit/);
  });

  it("copies data in and out", () => {
    const session = resolved(
      "(commit (o) (let xs (list 1 2)) (save-value 'k xs) (setcar xs 9) (setcar (saved-value 'k) 8))",
      "",
    );
    expect(look(session, "(saved-value 'k)")).toBe("(1 2)");
  });

  it("keeps 64 KB of saved values", () => {
    const saving = (bytes) =>
      resolved(
        `(commit (o) (save-value 'a (string-repeat "x" 40000)) (save-value 'b (string-repeat "x" ${bytes})))`,
        "",
      );
    expect(saving(25_000).error).toBeNull();
    expect(saving(26_000).error?.message).toMatch(/64 KB/);
  });

  it("says what it changed", () => {
    const session = play(cart("(commit (o) (add-credits 7) (save-value 'best 3))", ""));
    expect(press(session, "EVAL").commits[0].changes).toEqual([
      { what: "credits", from: "0", to: "7" },
      { what: "saved best", from: null, to: "3" },
    ]);
  });
});

describe("deck state", () => {
  it("survives being stored, odd bytes and all", () => {
    const data = `(list 0.1 "é" (char->string 200) '__proto__ '(a . b) nil)`;
    const { deckState } = resolved(`(commit (o) (save-value 'k ${data}))`, "");
    const deck = readDeck(writeDeck({ revision: 1, state: deckState })).state;
    expect(deck).toEqual(deckState);
    expect(look(play("", { deck }), `(equal? (saved-value 'k) ${data})`)).toBe("1");
  });

  it("shows a cart only its own part", () => {
    const { deckState: deck } = resolved("(commit (o) (save-value 'k 1) (add-credits 2))", "");
    const other = new Session(cartOf("(defoutcome o)", "other"), { deck });
    other.start();
    expect(look(other, "(list (saved-value 'k) (last-outcome 'o) (deck-credits))")).toBe("(nil nil 2)");
  });

  it("keeps outcomes under a schema that has changed, and gives them only if they still fit", () => {
    const { deckState: deck } = resolved("(field n int)", "'n 50");
    const under = (type) => play(`(defoutcome o (field n ${type}))`, { deck });
    expect(look(under("(int 0 99)"), "(last-outcome 'o)")).toBe("((n . 50))");
    expect(look(under("(int 0 9)"), "(last-outcome 'o)")).toBe("nil");
    expect(cartState(under("string").deckState, "test").schemas.map(({ outcomes }) => outcomes.length)).toEqual([1, 0]);
  });

  it("keeps the last 100 outcomes of a schema", () => {
    const session = play(cart("(field n int)", "'n (ticks)"));
    for (let i = 0; i < 210; i++) press(session, "EVAL");
    const { outcomes } = cartState(session.deckState, "test").schemas[0];
    expect([outcomes.length, outcomes[0].values, outcomes[99].values]).toEqual([100, [11], [209]]);
    expect(NEW_DECK.carts).toEqual([]);
  });
});

it("a bool field refuses the 1 that equal? gives, and says how to make a bool of it", () => {
  const session = play("(defoutcome o (field won bool)) (defsurface s mode (outcome o)) (push-surface 's)");
  expect(look(session, "(resolve 'won (equal? 1 1))")).toContain("got 1; a bool is t or nil, and (and X t) makes");
  expect(session.evaluate("(resolve 'won (and (equal? 1 1) t))").commits[0].value).toEqual({ won: true });
});

describe("commit-outcome", () => {
  const game = (body) =>
    play(`(defoutcome camp (field level (int 1 9))
        (commit (o) (add-credits 5) (when (= (get 'level o) 9) (raise "jammed")) (save-value 'level (get 'level o))))
      (defsurface trail tactical (command EVAL "CAMP" ${body}) (on-exit () (print 'left)))
      (push-surface 'trail)`);

  it("commits at once, and the surface plays on", () => {
    const session = game("(commit-outcome 'camp 'level 2) (print (saved-value 'level) (last-outcome 'camp))");
    const { log, commits } = press(session, "EVAL");
    expect([log, session.top.name, session.deckState.credits]).toEqual([["2 ((level . 2))"], "trail", 5]);
    expect(commits).toMatchObject([{ surface: "trail", schema: "camp", value: { level: 2 }, isCheckpoint: true }]);
  });

  it("leaves nothing behind if its commit fails, even when the error is caught", () => {
    const session = game("(ignore-errors (commit-outcome 'camp 'level 9))");
    expect([press(session, "EVAL").commits, session.deckState.credits, session.error]).toEqual([[], 0, null]);
  });

  it.each([
    ["(commit-outcome 'camp 'level 0)", "field level must be"],
    ["(commit-outcome 'camp)", "field level of camp is missing"],
    ["(commit-outcome 'cmap 'level 1)", "did you mean camp?"],
  ])("refuses %s", (call, message) => {
    expect(press(game(call), "EVAL").error?.message).toContain(message);
  });
});
