import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../../testing/cli.ts";

const fixture = (name: string) =>
  readFileSync(new URL(`../../../../lab/src/explore/fixtures/${name}`, import.meta.url));
const withCarts = (files = {}) =>
  scratch({ "forge.lsp": fixture("forge.lsp"), "well.lsp": fixture("well.lsp"), ...files });

it("exits 1 on an error, with a replay that gives it, and prints the same on any number of threads", async () => {
  const here = withCarts();
  const explore = (jobs: string) => here.run("explore", "forge.lsp", "--json", "--out", "out", "--jobs", jobs);
  const [one, three] = [await explore("1"), await explore("3")];
  const { errors } = JSON.parse(one.stdout);
  expect([one.status, errors]).toMatchObject([1, [{ file: "forge.lsp", line: 7, inputs: 12 }]]);
  expect(three).toEqual(one);
  const rerun = await here.run("run", "forge.lsp", "--replay", join("out", errors[0].replay));
  expect(rerun.stderr).toContain(`forge.lsp:7:${errors[0].column}: ${errors[0].message}`);
});

it("shows what it reached and a dead end, and exits 1 only for a missed find", async () => {
  const here = withCarts();
  const plain = await here.run("explore", "well.lsp", "--jobs", "1");
  expect(plain.status).toBe(0);
  expect(plain.stdout).toMatch(/Dead ends\n {2}on farm +1 input, 1 tick +CDR\n/);
  const missing = await here.run("explore", "well.lsp", "--jobs", "1", "--find", "(is place 'moon)", "--find", "win");
  expect(missing.status).toBe(1);
  expect(missing.stdout).toMatch(/Found\n {2}win .*\n\nMissed\n {2}\(is place 'moon\) +impossible in one game/);
});

it("refuses a find that is a slip, and a folder that holds somebody's report", async () => {
  const here = withCarts({ "mine/report.html": "mine" });
  const [slip, folder] = await Promise.all([
    here.run("explore", "well.lsp", "--jobs", "1", "--find", "reslut.home"),
    here.run("explore", "well.lsp", "--out", "mine"),
  ]);
  expect([slip.status, slip.stderr]).toEqual([2, expect.stringContaining("did you mean result?")]);
  expect([folder.status, here.text("mine/report.html")]).toEqual([2, "mine"]);
});
