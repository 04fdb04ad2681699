import fc from "fast-check";
import { expect, test } from "vitest";
import { drawnBy, profile, valueRows } from "../debugger/index.ts";
import { cartOf, down, up } from "../session/testing/play.ts";
import { advance, GAME, lineOf, replayed, start, storedDeck } from "./testing/runs.ts";

const VERSIONS = [
  GAME,
  `; A comment moves every line.\n${GAME}`,
  GAME.replace("(* by 2)", "(* by 5)"),
  GAME.replace("(+ ,name ,by)", "(+ ,name ,by 1)"),
  GAME.replace("(* by 2)", "(* by 'two)"),
  GAME.replace("(defn move (by)", "(defn move (by"),
].map((source) => cartOf(source));

const share = fc.double({ min: 0, max: 1, noNaN: true });
const step = (name, ...parts) => fc.tuple(fc.constant(name), ...parts);

const PLAYING = [
  step("play", fc.integer({ min: 1, max: 25 }), fc.subarray(["PAD-6", "EVAL"])),
  step(
    "input",
    fc.constantFrom(
      down("PAD-6"),
      up("PAD-6"),
      { kind: "point", dx: 3, dy: 0 },
      { kind: "set", name: "stride", value: 7 },
    ),
  ),
  step("bot", fc.constantFrom("pacer", "random", null)),
];
const LOOKING = [
  step("seek", share),
  step(
    "break",
    fc.subarray(["(let far", "(draw-text", "(add-credits", "(bump plan"]),
    fc.constantFrom(undefined, "(do (set x 999) nil)", "(> (rand) 0.5)"),
  ),
  step(
    "debug",
    fc.array(fc.constantFrom("continue", "in", "over", "out", "back", "back-over", "back-to-breakpoint"), {
      maxLength: 5,
    }),
  ),
  step("look", share),
];
const EDITING = [
  step("reload", fc.integer({ min: 0, max: VERSIONS.length - 1 })),
  step("repl", fc.constantFrom("(set x 50)", "(+ 1 2)", "(car 1)")),
];

function perform(run, [name, first, second]) {
  const { end } = run.timeline.tape;
  switch (name) {
    case "play":
      return advance(run, first, ...second);
    case "input":
      return run.advance([first], ["PAD-6"]);
    case "bot":
      return run.handTo(first);
    case "seek":
      return run.seek(Math.round(first * end));
    case "break":
      run.debugger.breakpoints = first.map((text) => ({
        file: "src/main.lsp",
        line: lineOf(GAME, text),
        condition: second,
      }));
      return undefined;
    case "debug":
      return first.map((move) => run.debugger.move(move));
    case "look":
      profile(run.timeline, { from: Math.round(first * end), to: end });
      drawnBy(run, 26, 114);
      return valueRows(run, { root: { kind: "watch", text: "(do (set x (rand)) (move 1))", frame: 0 }, steps: [] }, 9);
    case "reload":
      return run.reload(VERSIONS[first]);
    default:
      return run.evaluate(first);
  }
}

const sequences = (...kinds) => fc.array(fc.oneof(...kinds), { minLength: 6, maxLength: 16 });

test("after any play, rewinding and debugging, the replay reproduces the run, and each outcome is paid once", () => {
  const law = fc.property(sequences(...PLAYING, ...PLAYING, ...LOOKING), (steps) => {
    const run = start();
    for (const each of steps) {
      perform(run, each);
      storedDeck(run);
    }
    run.seek(run.timeline.tape.end);
    const report = run.session.report();
    expect(replayed(run)).toEqual(report);
    expect(storedDeck(run).credits).toBe(10 * report.outcomes.length);
  });
  fc.assert(law, { seed: 4, numRuns: 25 });
});

test("with hot reloads and the REPL too, the past stays as it was, and a replay is the run whenever the run says so", () => {
  const law = fc.property(sequences(...PLAYING, ...PLAYING, ...LOOKING, ...EDITING, EDITING[0]), (steps) => {
    const run = start();
    let latest = run.session.cart;
    for (const each of steps) {
      const refusal = perform(run, each);
      if (each[0] === "reload" && !refusal) latest = VERSIONS[each[1]];
    }
    run.seek(run.timeline.tape.end);
    const report = run.session.report();
    run.seek(0);
    run.seek(report.tick);
    expect(run.session.report()).toEqual(report);
    expect(report.deck.credits).toBe(10 * report.outcomes.length);

    if (!run.reproduces()) run.replayOn(latest);
    const { frame, outcomes, deck } = run.session.report();
    expect(replayed(run, latest)).toMatchObject({ frame, outcomes, deck });
  });
  fc.assert(law, { seed: 8, numRuns: 25 });
});
