import { expect, it } from "vitest";
import { personsGame, playtestText, seedWithWind, WALL, windOf } from "../../../../lab/src/playtest/testing/wall.ts";
import { scratch } from "../../testing/cli.ts";

function playtest(words, here = scratch({ "wall.lsp": WALL })) {
  return here.run("playtest", "wall.lsp", "--jobs", "1", ...words.split(" "));
}

it("lists the seeds that pass a filter, and shards of that merge into the very same report", async () => {
  const here = scratch({ "wall.lsp": WALL });
  const words = "--bot hasty --games 12 --think 200 --seeds hasty:loses,seer:wins --ask-seer";
  const whole = await playtest(`${words} --out whole`, here);
  expect(whole.stdout).toMatch(/hasty +Always rushes\./);
  expect(whole.stdout).toMatch(new RegExp(`seed ${seedWithWind(4)} +close +hasty lost +seer won`));
  expect(whole.stdout).toMatch(/--keep NAME writes:\n {2}\(seeds [\d ]+\)/);
  for (const shard of ["1/2", "2/2"]) await playtest(`${words} --shard ${shard} --out shards`, here);
  const merged = await playtest("--merge shards --out merged", here);
  expect(merged.stdout.replace("merged", "whole")).toBe(whole.stdout);
  expect(here.text("merged/report.html")).toBe(here.text("whole/report.html"));
});

it("keeps the listed seeds as a scenario that starts as their games did, with the file's own line ends", async () => {
  const saved = `\uFEFF${WALL.trimEnd()} ; the only one`.replaceAll("\n", "\r\n");
  const here = scratch({ "wall.lsp": saved });
  await playtest("--scenario north-face --set rope=9 --bot hasty --games 6 --seeds hasty:loses --keep windy", here);
  const seeds = [1, 2, 3, 4, 5, 6].filter((seed) => windOf(seed) >= 3).join(" ");
  const added = `\n\n(defscenario windy\n  (surface wall)\n  (set rope 9)\n  (seeds ${seeds}))\n`;
  expect(here.text("wall.lsp")).toBe(saved + added.replaceAll("\n", "\r\n"));
});

it("does not list the seeds of a ranking's shards, whose games had different tunables", async () => {
  const here = scratch({ "wall.lsp": WALL });
  await playtest("--bot hasty --games 2 --rank --shard 1/1 --out shards", here);
  const merged = await playtest("--merge shards --seeds", here);
  expect(merged).toMatchObject({ status: 2, stderr: expect.stringMatching(/one setting at a time/) });
});

it("does not call a game lost if it has only a score", async () => {
  const scored = WALL.replace("(field result (enum top fell)) ", "").replace("'result verdict ", "");
  const { stdout } = await playtest("--bot hasty --games 1 --seeds", scratch({ "wall.lsp": scored }));
  expect(stdout).toMatch(/seed 1 .* hasty finished/);
});

it("tells a lost game turn by turn, and marks the losing move", async () => {
  // In a wind of 4, two rushes and a clip still win, and only the third rush loses.
  const { stdout } = await playtest(`--bot hasty --seed ${seedWithWind(4)} --turns 5000`);
  expect(stdout).toMatch(/^ +2\. RUSH \(tick \d+\)\n +strain 4 → 8, height 1 → 2\n +3\. RUSH .* <-- the losing move$/m);
});

it("says how many rounds a campaign takes to reach an amount", async () => {
  const { stdout } = await playtest("--bot steady --games 2 --campaign 4 --reach credits=25");
  expect(stdout).toContain("steady: 100.0% of the campaigns reach 25 credits by round 3.");
});

it("reads a person's file, with bots on the same boards, and gates on either", async () => {
  const games = [personsGame(4, ["CDR", "CDR", "CDR"]), personsGame(1, ["CAR"], { gaveUp: true })];
  games[1].comments = [{ tick: 11, text: "No idea\nwhat to do" }];
  const here = scratch({ "wall.lsp": WALL, "Ada.playtest.json": playtestText("Ada", games, "wall") });
  const gates = "--expect people:result.top=0.5..0.5 --expect steady:result.top=1.. --expect people:gave-up=..0";
  const { stdout, stderr } = await playtest(`--replays Ada.playtest.json --bot steady ${gates}`, here);
  expect(stderr).toBe("expected people:gave-up=..0, but for north-face, people, gave-up is 1\n");
  expect(stdout).toMatch(/tick 11:\n {4}No idea\n {4}what to do/);
  expect(stdout).toMatch(/Ada gave up +steady won/);
});

it.each([
  ["--seeds hasty:loses", /hasty is not a bot that plays/],
  ["--close-by strian", /did you mean strain/],
  ["--seeds --sweep rope=1,2", /leave out --sweep/],
  ["--seeds --rank", /--rank.*cannot be used with.*--seeds/],
  ["--seeds --keep north-face", /has a scenario of that name/],
  ["--reach credits=5", /needs --campaign/],
  ["--turns --games 51", /50 games at a time/],
])("refuses %s before it plays", async (words, message) => {
  expect(await playtest(words)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
