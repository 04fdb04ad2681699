import { expect, test } from "vitest";
import { isPlaytestName, playtestName, readPlaytest, writePlaytest } from "./playtest-file.ts";

const GAME = {
  scenario: "hard",
  seed: 4,
  replay: "(replay 2 (seed 4) (scenario hard))\n(at 9 (tap EVAL))\n",
  gaveUp: true,
  thinking: [{ tick: 9, ms: 450 }],
  comments: [{ tick: 9, text: "</script> “why?” 🎮\nagain" }],
};
const PLAYTEST = { player: "Zoë", cart: "dice", games: [GAME] };
const read = (text) => readPlaytest("a.playtest.json", new TextEncoder().encode(text));
const changed = (change) => JSON.stringify({ version: 1, ...PLAYTEST, ...change });

test("a playtest reads back as it was written, also after an editor has added a byte-order mark", () => {
  expect(read(`\uFEFF${writePlaytest(PLAYTEST)}`)).toEqual(PLAYTEST);
});

test.each([
  [changed({ version: 2 }), "version 2, from a newer Amberdeck"],
  [changed({ player: undefined }), "player is missing"],
  [changed({ games: [{ ...GAME, comments: [{ tick: -1, text: "" }] }] }), "games.0.comments.0.tick must be a whole"],
  ["7", "it must be an object"],
  [changed({}).slice(0, -9), "not valid JSON"],
])("a bad file is refused with its cause: %#", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("any player's name makes a file that is known for a playtest", () => {
  const names = ["../a/b", "con", ".x"].map((player) => playtestName({ ...PLAYTEST, player }));
  expect(names.filter((name) => /^\.|\//.test(name))).toEqual([]);
  expect([...names, "Ann.playtest (1).json", "deck.json"].map(isPlaytestName)).toEqual([true, true, true, true, false]);
});
