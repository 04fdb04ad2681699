import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readCart, seenFrom } from "../packages/emulator/src/cart/index.ts";
import { filesIn } from "../packages/emulator/src/cart/testing/files.ts";
import { estimate, GameTable, playArms, summarize } from "../packages/lab/src/playtest/index.ts";
import { percent } from "../packages/lab/src/report/index.ts";

const guide = readFileSync(new URL("playtesting.md", import.meta.url), "utf8");
const carts = filesIn(new URL("../public/carts/", import.meta.url));
const table = new GameTable(await readCart(seenFrom("icebreaker", carts)));
const arm = (bot) => ({ bot, setup: { surface: { name: "ice-board" } }, maxTicks: 12_000 });

describe("the playtesting guide", () => {
  it.each(["random", "greedy", "sapper", "careful"])("gives the win rate that a reader will see for %s", (bot) => {
    const { value, low, high } = estimate(table.play(arm(bot), 0, 200).games, {
      column: "fields.result",
      is: "success",
    });
    const row = guide.split("\n").find((line) => line.startsWith(`| \`${bot}\``));
    expect(row.replace(/ +/g, " ")).toContain(`| ${percent(value)} | ${percent(low)} to ${percent(high)} |`);
  });

  it("shows the JSON that its example prints", async () => {
    const runs = await playArms([table], [arm("careful")], 100);
    expect({ runs: runs.map(summarize) }).toMatchObject(JSON.parse(/```json\n(.*?)```/s.exec(guide)[1]));
  });
});
