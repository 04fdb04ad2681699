import { SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import { expect, test } from "vitest";
import { LiveRun } from "../live/index.ts";
import { readReplay } from "../replay/index.ts";
import { cartOf, down, look } from "../session/testing/play.ts";
import { eachFrame, eachSound } from "./index.ts";
import { advance, GAME, hashOf, replayed, start, storedDeck } from "./testing/runs.ts";

const replayFrom = (text) => readReplay("a.replay", new TextEncoder().encode(text));

/** Plays with a lap every 50 ticks, and gives each tick's report. */
function playLaps(run, ticks) {
  const reports = [run.session.report()];
  for (let tick = 1; tick <= ticks; tick++) {
    advance(run, 1, tick % 50 === 0 ? "EVAL" : "PAD-6");
    reports.push(run.session.report());
  }
  return reports;
}

test.each([
  ["with every keyframe", undefined],
  ["with keyframes thinned to a budget", 900_000],
])("each tick is the same when it is gone back to, %s", (_, budget) => {
  const run = start(GAME, {}, budget);
  const reports = playLaps(run, 260);
  for (const tick of [0, 259, 49, 50, 51, 140, 139, 260, 1]) {
    run.seek(tick);
    expect(run.session.report()).toEqual(reports[tick]);
  }
  expect(run.timeline.keyframeBytes).toBeLessThanOrEqual(budget ?? 4_000_000);
});

test("every frame is the same when it is gone back to, through transitions, the pause menu and its restart", () => {
  const run = start(GAME.replace("(transition none)", ""));
  const keys = { 5: "EVAL", 12: "EVAL", 14: "SYS", 22: "SYS", 33: "SYS", 34: "PAD-2", 35: "EVAL", 44: "EVAL" };
  const hashes = Array.from({ length: 55 }, (_, i) => hashOf(advance(run, 1, keys[i + 1] ?? "CAR")));
  expect(run.timeline.tape.marksAt(35)[0].text).toBe("restart test");
  for (let tick = 55; tick > 0; tick--) {
    run.seek(tick);
    expect(hashOf(run), `tick ${tick}`).toBe(hashes[tick - 1]);
  }
});

test("when edits fill the budget the oldest past goes, and the replay still holds all the input", () => {
  const run = start(GAME, {}, 900_000);
  for (let i = 0; i < 20; i++) advance(run, 2, "PAD-6").evaluate("(+ 1 2)");
  run.seek(0);
  expect(run.timeline.cursor).toBeGreaterThan(0);
  expect(run.timeline.keyframeBytes).toBeLessThanOrEqual(900_000);
  run.seek(40);
  expect(replayed(run).tick).toBe(40);
});

test("looking at the past prints nothing and stores nothing, and playing on from it takes the credits back", () => {
  const run = start();
  playLaps(run, 110);
  expect(run.takeLog().map(({ tick }) => tick)).toEqual([50, 100]);
  expect(storedDeck(run).credits).toBe(20);

  run.seek(60);
  expect([run.session.deckState.credits, run.takeDeckChange()]).toEqual([10, undefined]);
  advance(run, 50);
  expect([run.timeline.tape.end, run.takeLog(), run.session.deckState.credits]).toEqual([110, [], 20]);

  run.seek(60);
  advance(run, 1, "PAD-6");
  expect([run.timeline.tape.end, storedDeck(run).credits]).toEqual([61, 10]);
});

test("a key that the recording held is let go when the player takes over", () => {
  const run = start();
  run.advance([down("PAD-6")], ["PAD-6"]);
  for (let i = 0; i < 3; i++) run.advance([], ["PAD-6"]);
  run.seek(2);
  run.handTo(null);
  advance(run, 2);
  expect(look(run.session, "x")).toBe("12");
});

test("a bot's game is gone back to with its notes, and a key takes over from it", () => {
  const run = start();
  run.handTo("pacer");
  advance(run, 45);
  run.seek(31);
  expect([look(run.session, "plan"), run.session.deckState.credits]).toEqual(["0", 30]);
  advance(run, 9);
  expect(run.session.deckState.credits).toBe(40);
  run.seek(31);
  advance(run, 20, "CAR");
  expect([run.bot, look(run.session, "plan"), run.session.deckState.credits]).toEqual([null, "0", 30]);
  expect(replayed(run)).toEqual(run.session.report());
});

test("inputs, pushes, outcomes, events, edits and errors are marks", () => {
  const run = advance(advance(start(), 9), 2, "EVAL");
  run.evaluate("(set stride 'far)");
  advance(run, 1, "PAD-6");
  const { tape } = run.timeline;
  expect(tape.columns(0, 20, 20).marks).toEqual({
    input: [10, 12],
    surface: [0, 10],
    event: [7],
    outcome: [10],
    edit: [11],
    error: [12],
  });
  expect(tape.marksAt(10).map(({ text }) => text)).toEqual([
    expect.stringMatching(/^lap: \d/),
    "pop track",
    "push track",
    "EVAL",
  ]);
  expect([tape.nextMarked(0, 1), tape.nextMarked(7, -1), tape.nextMarked(12, 1)]).toEqual([7, 0, undefined]);
});

test("an opened replay plays on a copy of deck state, even after it is taken over", () => {
  const run = new LiveRun(
    cartOf(GAME),
    replayFrom("(replay 1 (deck (credits 5))) (at 1 (bot pacer)) (at 30 (expect nil))"),
  );
  expect([run.timeline.tape.end, run.session.deckState.credits, run.problem]).toEqual([30, 35, undefined]);
  run.seek(10);
  advance(run, 30, "EVAL");
  expect([run.session.deckState.credits, run.takeDeckChange()]).toEqual([25, undefined]);
});

test("a replay that cannot go on says why, and one of more than 12 hours is refused before it is played", () => {
  expect(new LiveRun(cartOf(GAME), replayFrom("(replay 1) (until nil 3)")).problem).toContain(
    "still false after 3 ticks",
  );
  expect(() => new LiveRun(cartOf(GAME), replayFrom("(replay 1) (at 864001)"))).toThrow("up to 12 hours");
});

test("the frames and the sound of a range are those that were played, and taking them moves nothing", () => {
  const run = start();
  const played = [];
  for (let tick = 1; tick <= 40; tick++) {
    const samples = new Int16Array(SAMPLES_PER_TICK);
    run.advance(tick === 29 ? [down("EVAL")] : [], [], samples);
    played.push({ frame: run.session.display.frame.packed().join(), sound: samples.join() });
  }
  const before = hashOf(run);
  const [frames, sounds] = [[], []];
  eachFrame(run.timeline, { from: 30, to: 33 }, (frame) => frames.push(frame.join()));
  eachSound(run.timeline, { from: 30, to: 33 }, (samples) => sounds.push(samples.join()));
  expect(frames.map((frame, i) => frame === played[29 + i].frame && sounds[i] === played[29 + i].sound)).toEqual(
    Array(4).fill(true),
  );
  expect(sounds[0]).toMatch(/[1-9]/);
  expect([run.timeline.cursor, hashOf(run)]).toEqual([40, before]);
});
