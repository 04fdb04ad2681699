import { expect, test } from "vitest";
import { usesOf } from "./uses.ts";

const filesOf = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)]));

const CART = {
  "cart.toml": '[cart]\nname = "a"\nsources = ["a.lsp", "b.lsp"]',
  "a.lsp": "(definstrument lead)\n(defsfx coin (instrument lead))\n(defmusic coin (channel 0 C4))",
  "b.lsp": "(defmusic song (voice 0 (instrument lead)))\n(draw-sprite 'coin 0 0)\n(sfx (if rich 'coin 'dud))",
};

function found(texts, kind, name) {
  const { sounds, places } = usesOf(filesOf(texts), { kind, name, file: "a.lsp" });
  return [...sounds.map((each) => each.name), ...places];
}

test("a sound's uses are found in every file, and not those of another thing with its name", () => {
  expect(found(CART, "instrument", "lead")).toEqual(["coin", "song"]);
  expect(found(CART, "effect", "coin")).toEqual(["b.lsp:3"]);
  expect(found(CART, "tune", "coin")).toEqual([]);
});

test("nothing depends on a sound that another of its name would replace", () => {
  expect(found({ ...CART, "b.lsp": "(definstrument lead)" }, "instrument", "lead")).toEqual([]);
});
