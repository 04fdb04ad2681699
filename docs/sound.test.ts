import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findings } from "../packages/cart-lisp/src/analysis/testing/cart.ts";
import { listen, loudnessOf } from "../packages/emulator/src/session/testing/listen.ts";
import { play } from "../packages/emulator/src/session/testing/play.ts";

const here = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const examples = Array.from(here("sound.md").matchAll(/^```lisp\n(.*?)^```/gms), ([, code]) => code);

test.each(examples.map((code, i) => [i + 1, code]))("example %i has no diagnostic, and can be heard", (_, code) => {
  expect(findings(code)).toEqual([]);
  expect(loudnessOf(listen(play(code), 0.1), 0, 0.1)).toBeGreaterThan(1000);
});

test.each(["ice-common", "tiers", "lamplighter", "undercroft"])(
  "the tunes of %s use the voices, and do not clip",
  (cart) => {
    const source = here(`../public/carts/${cart}/src/sound.lsp`);
    const { defs } = play(source).deck.main;
    const strikes = [...defs.music.values()].flatMap(({ parts }) =>
      parts.flatMap(({ steps }) => steps.map(({ strike }) => strike)),
    );
    const uses = (isOne) => strikes.some(isOne);
    expect({
      bass: uses(({ timbre }) => timbre.envelope !== "off"),
      vibrato: uses(({ timbre }) => timbre.vibratoDepth > 0),
      slides: uses(({ slideFrom }) => slideFrom !== 0),
    }).toEqual({ bass: true, vibrato: true, slides: true });
    for (const name of defs.music.names()) {
      const samples = listen(play(`${source} (music '${name})`), 2);
      expect(samples.some((sample) => Math.abs(sample) >= 32_767)).toBe(false);
    }
  },
);
