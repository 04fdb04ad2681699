import { expect, test } from "vitest";
import { FrameLoop } from "./loop.ts";

function monitor() {
  let waiting;
  let now = 0;
  return {
    requestAnimationFrame(callback) {
      waiting = callback;
      return 1;
    },
    cancelAnimationFrame() {
      waiting = undefined;
    },
    async show(frames, everyMs = 10) {
      for (let i = 0; i < frames; i++) {
        now += everyMs;
        waiting?.(now);
        await Promise.resolve();
      }
    },
  };
}

test("the loop ticks while it runs, and makes up for none of the time that it stood still", async () => {
  const frames = monitor();
  const counts = [];
  const loop = new FrameLoop({ tick: (count) => void counts.push(count) }, frames);
  loop.start();
  await frames.show(11);
  loop.stop();
  await frames.show(15);
  loop.start();
  await frames.show(6);
  expect(counts).toEqual([1, 1, 1]);
});

test("a tab that was hidden for a minute comes back with no burst of ticks", async () => {
  const frames = monitor();
  const counts = [];
  new FrameLoop({ tick: (count) => void counts.push(count) }, frames).start();
  await frames.show(1);
  await frames.show(1, 60_000);
  await frames.show(10);
  expect(counts).toEqual([1, 1, 1]);
});

test("only one tick is in flight, and a late one is made up for", async () => {
  const frames = monitor();
  const counts = [];
  let finish;
  const tick = (count) => {
    counts.push(count);
    return new Promise((resolve) => {
      finish = resolve;
    });
  };
  new FrameLoop({ tick }, frames).start();
  await frames.show(16);
  expect(counts).toEqual([1]);
  finish();
  await frames.show(2);
  expect(counts).toEqual([1, 2]);
});
