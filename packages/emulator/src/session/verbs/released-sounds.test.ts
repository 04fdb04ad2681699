import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import { expect, test } from "vitest";
import { play } from "../testing/play.ts";

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
/** What to run, for how many ticks, and the hash of the samples that the first release gave. Never make these anew. */
const HEARD = JSON.parse(fixture("released-sounds.json"));

test.each(HEARD)("%s gives the samples that it gave when it was released", (code, ticks, hash) => {
  const session = play(fixture("released-sounds.lsp") + code);
  const samples = new Int16Array(SAMPLES_PER_TICK);
  const heard = createHash("sha256");
  for (let tick = 0; tick < ticks; tick++) {
    session.tick([], samples);
    heard.update(samples);
  }
  expect(heard.digest("hex").slice(0, 16)).toBe(hash);
});
