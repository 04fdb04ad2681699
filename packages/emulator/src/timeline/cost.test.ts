import { expect, test } from "vitest";
import { cartOf } from "../session/testing/play.ts";
import { costAt } from "./cost.ts";
import { RunFeed } from "./run-feed.ts";
import { advance, start } from "./testing/runs.ts";

const SOURCE = "(defn on-key (key) (dotimes (i 100)))";

test("the cost meter reads the last second's steps, and the run's peak", () => {
  const run = start(SOURCE);
  const busy = costAt(advance(advance(run, 4), 3, "EVAL").timeline);
  expect(busy).toEqual({ steps: 1214, peakSteps: 1214, peakTick: 5 });
  expect(costAt(advance(run, 30).timeline)).toEqual({ ...busy, steps: 0 });
});

test("the feed gives each tick once, and begins again when the past or the code changes", () => {
  const run = start(SOURCE);
  const feed = new RunFeed();
  const next = () => {
    const input = feed.next(run.timeline, false);
    return [input.start !== undefined, input.ticks.length];
  };
  advance(run, 5, "EVAL");
  expect(next()).toEqual([true, 5]);
  advance(run, 3);
  expect(next()).toEqual([false, 3]);
  run.seek(2);
  expect(next()).toEqual([false, 0]);
  advance(run, 1, "CAR");
  expect(next()).toEqual([true, 3]);
  run.reload(cartOf(`${SOURCE} (let more 1)`));
  expect(next()).toEqual([true, 3]);
});
