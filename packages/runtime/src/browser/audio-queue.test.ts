import { expect, test } from "vitest";
import { SAMPLE_RATE, SAMPLES_PER_TICK } from "../sound/format.ts";
import { AudioQueue, MOST_QUEUED } from "./audio-queue.ts";

const BLOCK = 128;
/** A slow wave well above zero: a gap shows as a low sample, and a click as a large step. */
const wave = (tick) =>
  Int16Array.from(
    { length: SAMPLES_PER_TICK },
    (_, i) => 16_000 + 8000 * Math.sin((tick * SAMPLES_PER_TICK + i) / 100),
  );

/** Plays for `seconds`, with each tick arriving when `arrival` says. */
function play(seconds, arrival) {
  const queue = new AudioQueue();
  const heard = new Float32Array(Math.floor((seconds * SAMPLE_RATE) / BLOCK) * BLOCK);
  let mostQueued = 0;
  for (let at = 0, tick = 0; at < heard.length; at += BLOCK) {
    while (arrival(tick) <= at / SAMPLE_RATE) queue.push(wave(tick++));
    mostQueued = Math.max(mostQueued, queue.queued);
    queue.pull(heard.subarray(at, at + BLOCK));
  }
  const start = heard.findIndex((sample) => sample > 0);
  let [lowest, largestStep] = [1, 0];
  for (let i = start + 1; i < heard.length; i++) {
    lowest = Math.min(lowest, heard[i]);
    largestStep = Math.max(largestStep, Math.abs(heard[i] - heard[i - 1]));
  }
  return { heard, start, lowest, largestStep, mostQueued };
}

test.each([30, 60, 144, 165])("ticks that ride on a %i Hz monitor play with no gap or click, within 50 ms", (hz) => {
  const { start, lowest, largestStep } = play(3, (tick) => Math.ceil((tick / 20) * hz) / hz);
  expect(start / SAMPLE_RATE).toBeLessThan(0.05);
  expect(lowest).toBeGreaterThan(0.2);
  expect(largestStep).toBeLessThan(0.003);
});

test("even ticks come out sample for sample", () => {
  const { heard, start } = play(1, (tick) => tick / 20);
  const sixth = heard.subarray(start + 5 * SAMPLES_PER_TICK, start + 6 * SAMPLES_PER_TICK);
  expect(Int16Array.from(sixth, (sample) => sample * 0x8000)).toEqual(wave(5));
});

test.each([0.9985, 1.0015])("a page clock that runs at %f of the sound card's makes no gap or click", (rate) => {
  const { lowest, largestStep, mostQueued } = play(45, (tick) => tick / 20 / rate);
  expect(lowest).toBeGreaterThan(0.2);
  expect(largestStep).toBeLessThan(0.003);
  expect(mostQueued).toBeLessThan(2.6 * SAMPLES_PER_TICK);
});

test("when ticks stop it falls silent without a click, and plays again when they come", () => {
  const stopped = play(1, (tick) => (tick < 5 ? tick / 20 : 9));
  expect(stopped.heard.at(-1)).toBe(0);
  expect(stopped.largestStep).toBeLessThan(0.03);
  expect(play(1, (tick) => tick / 20 + (tick < 5 ? 0 : 0.5)).heard.at(-1)).toBeGreaterThan(0.2);
});

test("ticks that come too fast are thinned, so the delay stays bounded", () => {
  const { mostQueued, largestStep } = play(2, (tick) => tick / 160);
  expect(mostQueued).toBeLessThanOrEqual(MOST_QUEUED);
  expect(largestStep).toBeLessThan(0.03);
});
