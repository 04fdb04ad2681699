import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { CartError } from "../cart/index.ts";
import { Session } from "../session/index.ts";
import { cartOf, play, press } from "../session/testing/play.ts";
import { ReplayRecorder, readReplay, replaySteps, writeReplay } from "./index.ts";

const CARTS = new URL("../session/fixtures/", import.meta.url);
const file = (path) => readFileSync(new URL(path, CARTS), "utf8");
const read = (text) => readReplay("a.replay", new TextEncoder().encode(text));

function playThrough(source, text) {
  const replay = read(text);
  const session = new Session(cartOf(source), replay.setup);
  const failures: string[] = [];
  session.start();
  for (const step of replaySteps(session, replay)) {
    if (step.kind === "tick") session.tick(step.actions);
    if (step.kind === "failure") failures.push(`${step.place?.line}: ${step.message}`);
  }
  return { session, failures };
}

describe("playing a replay", () => {
  const samples = readdirSync(CARTS).flatMap((cart) =>
    readdirSync(new URL(`${cart}/replays`, CARTS)).map((name) => [cart, name]),
  );

  it.each(samples)("passes %s/%s", (cart, name) => {
    const { session, failures } = playThrough(file(`${cart}/src/main.lsp`), file(`${cart}/replays/${name}`));
    expect([session.error, failures]).toEqual([null, []]);
  });

  const COUNTER = "(let n 0) (deftunable k 1 (range 0 9)) (defn on-key (key) (set n (+ n k)))";
  const failures = (text) => playThrough(COUNTER, `(replay 1)\n${text}`).failures;

  it("reports the tick and the arguments' values, and goes on", () => {
    expect(failures("(at 2 (tap CAR) (expect (= (* n 2) 5)))\n(after 1 (expect (car n)))")).toEqual([
      "2: at tick 2, expected (= (* n 2) 5): (* n 2) is 2",
      expect.stringMatching(/^3: at tick 3, \(car n\) raised: expected pair, got number/),
    ]);
  });

  it("evaluates only the first eight arguments again for its report", () => {
    const [failure] = failures(`(at 1 (expect (and nil ${"n ".repeat(9)})))`);
    expect(failure.match(/n is/g)).toHaveLength(8);
  });

  it("gives one tick the input of all its lines before any check", () => {
    expect(failures("(at 1 (tap CAR) (expect (= n 6)))\n(at 1 (set k 2) (tap CAR))\n(after 0 (tap CAR))")).toEqual([]);
  });

  it("waits with until, up to its limit", () => {
    expect(
      failures("(until (> (ticks) 4) 5 (expect (= (ticks) 5)))\n(until t 0 (tap CAR) (expect (= (ticks) 6)))"),
    ).toEqual([]);
    expect(failures("(until (> (ticks) 4) 4)")).toEqual([
      "2: at tick 4, (> (ticks) 4) is still false after 4 ticks: (ticks) is 4",
    ]);
    expect(failures("(until (> (ticks) 4) 9)\n(at 3 (tap CAR))")).toEqual([expect.stringMatching(/too late/)]);
  });

  it("fails at a line that names what the cart lacks", () => {
    expect(failures("(at 1 (set k 10))")).toEqual([expect.stringMatching(/^2: .*from 0 to 9/)]);
  });

  it("starts from the header's deck", () => {
    const { session } = playThrough(
      "(print (deck-handle) (saved-value 'best))",
      '(replay 1 (deck (credits 16777217) (handle "É") (saved best (1 a))))',
    );
    expect(session.report()).toMatchObject({ deck: { credits: 16777217 }, log: ["É (1 a)"] });
  });
});

describe("a recording", () => {
  it("reproduces a run that began on a used deck, and tells nothing of other carts", () => {
    const lock = file("lock/src/main.lsp").replace(
      "(defn cart-init ()",
      "(defn cart-init () (print (saved-value 'best) (last-outcome 'pick))",
    );
    const earlier = play(lock);
    press(earlier, "CAR", "CDR", "CAR", "CDR", "CAR", "EVAL");
    const deck = {
      ...earlier.deckState,
      carts: [...earlier.deckState.carts, { ...earlier.deckState.carts[0], key: "secret" }],
    };
    const session = play(lock, { deck, seed: 2147483647, bot: "random" });
    const recorder = new ReplayRecorder(session.setup);
    for (let i = 0; i < 200; i++) recorder.add(session.tick());
    const text = writeReplay(recorder.replay());
    expect(playThrough(lock, text).session.report()).toEqual(session.report());
    expect(session.report().log[0]).toBe("3 ((result . opened) (tries . 3))");
    expect(text).not.toContain("secret");
  });

  it("is written as it was read", () => {
    const text = readFileSync(new URL("fixtures/version-1.replay", import.meta.url), "utf8");
    expect(writeReplay(read(text))).toBe(text);
    expect(writeReplay(read(`\ufeff${text.replaceAll("\n", "\r\n")}`))).toBe(text);
  });
});

describe("reading a replay", () => {
  it.each([
    ["", 1, /empty/],
    ["(at 1)", 1, /expected \(replay 1/],
    ["(replay 3)", 1, /newer Amberdeck/],
    ["(replay 1 (sead 3))", 1, /did you mean seed\?/],
    ["(replay 1 (seed 1.5))", 1, /a seed from/],
    ["(replay 1)\n(at 1 (tap EVIL))", 2, /did you mean EVAL\?/],
    ["(replay 1)\n(at 1 (expcet t))", 2, /did you mean expect\?/],
    ["(replay 1)\n(at 0 (tap EVAL))", 2, /tick 0/],
    ["(replay 1)\n(at 5)\n(at 4)", 3, /earlier/],
    ["(replay 1)\n(at 1e9)", 2, /to 10000000/],
    ['(replay 1)\n(at 1 (shot "../x"))', 2, /becomes a file's/],
    ["(replay 1)\n(at 1\n(tap EVAL)", 2, /unclosed/],
    [`(replay 1)\n(at 1 ${`${"'".repeat(100)}a `.repeat(6001)})`, 2, /more than 1.2 million items/],
    [" ".repeat((32 << 20) + 1), 1, /32 MB/],
  ])("refuses fault %#", (text, line, message) => {
    expect(() => read(text)).toThrow(
      expect.objectContaining({ file: "a.replay", line, message: expect.stringMatching(message) }),
    );
  });

  it("gives a replay or a placed error for any damage", () => {
    const words = readFileSync(new URL("fixtures/version-1.replay", import.meta.url), "utf8").split(/(?=[ ()])/);
    const junk = fc.constantFrom(
      "",
      "(",
      ")",
      " .",
      " nil",
      " nan",
      " -1",
      " 1e39",
      ' "',
      " '",
      " (())",
      ' "null"',
      "\0",
    );
    const edits = fc.array(fc.tuple(fc.nat(words.length - 1), fc.oneof(junk, fc.constantFrom(...words))), {
      maxLength: 3,
    });
    const law = fc.property(edits, (changes) => {
      const text = changes.reduce((all, [at, word]) => all.with(at, word), words).join("");
      let written: string;
      try {
        written = writeReplay(read(text));
      } catch (error) {
        expect(error).toBeInstanceOf(CartError);
        return;
      }
      expect(writeReplay(read(written))).toBe(written);
    });
    fc.assert(law, { seed: 86, numRuns: Number(process.env.FUZZ_RUNS ?? 2000) });
  });
});
