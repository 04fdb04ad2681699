import { expect, test } from "vitest";
import { whyUnloaded } from "../../../project/source-paths.ts";
import { allSounds, instrumentsFor, loadedSounds } from "./definitions.ts";

const filesOf = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
const namesOf = (sounds) => sounds.map(({ name }) => name);

const CART = {
  "cart.toml": '[cart]\nname = "a"\nsources = ["tunes.lsp", "Main.lsp"]\n',
  "main.lsp": "(defsfx coin (notes C5))",
  "old.lsp": "(definstrument lead) (defsfx beep (instrument lead) (notes C4))",
  "tunes.lsp": "(defmusic theme (channel 0 C4))",
};

test("a file that cart.toml does not list is shown, but gives the cart no sounds and no instruments", () => {
  const files = filesOf(CART);
  expect(namesOf(loadedSounds(files, ""))).toEqual(["theme", "coin"]);
  expect(namesOf(allSounds(files).filter((sound) => whyUnloaded(files, sound)))).toEqual(["lead", "beep"]);
  expect(["main.lsp", "old.lsp"].map((file) => instrumentsFor(files, file).has("lead"))).toEqual([false, true]);
});

test("while cart.toml is broken, every file counts", () => {
  expect(loadedSounds(filesOf({ ...CART, "cart.toml": "[cart" }), "")).toHaveLength(4);
});

test("a form with a bracket missing is still listed, with its fault, and the next is whole", () => {
  const sounds = allSounds(filesOf({ "a.lsp": "(defmusic theme\n  (channel 0 C4)\n(defsfx coin (notes C5))" }));
  expect(sounds).toMatchObject([
    { name: "theme", fault: expect.stringContaining(")") },
    { name: "coin", fault: undefined },
  ]);
});
