import { tap } from "@amberdeck/emulator/session";
import { expect, it } from "vitest";
import { Narrowing } from "./narrowing.ts";

const END = 600;
const line = { inputs: Array.from({ length: 200 }, (_, i) => ({ tick: 3 * i + 3, actions: tap("CAR") })), end: END };

/** Narrows down a game that can be won up to the tick `last`, by a search of at least `needs(tick)` ticks. */
function narrow(last, needs = (_tick) => 1) {
  const narrowing = new Narrowing({ start: 0, end: END, verdict: "lost" }, line, 3200);
  let [won, searches] = [-1, 0];
  for (let attempt = narrowing.next(); attempt; attempt = narrowing.next(), searches++) {
    if (attempt.tick > last || attempt.ticks < needs(attempt.tick)) narrowing.noteMiss({ ...attempt, isProof: false });
    else {
      won = attempt.tick;
      narrowing.noteWin(won, 100);
    }
  }
  return { won, searches };
}

it("finds any tick of 600 in at most 20 searches", () => {
  for (let last = -1; last < END; last++) {
    const { won, searches } = narrow(last);
    expect(won).toBe(last);
    expect(searches).toBeLessThanOrEqual(20);
  }
});

it("is not misled by short searches that miss a win", () => {
  for (let last = 0; last < END; last += 7) expect(narrow(last, (tick) => 1 + ((tick * 7919) % 800)).won).toBe(last);
});

it("finds a late win in a game that is too hard to win from its start", () => {
  expect(narrow(560, (tick) => (tick < 450 ? 1e9 : 1)).won).toBe(560);
});

it("goes round again for a late win that takes more than a first look", () => {
  expect(narrow(580, (tick) => (tick < 540 ? 1e9 : 250)).won).toBe(580);
});
