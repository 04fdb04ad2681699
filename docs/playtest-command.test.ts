import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { cartOf } from "../packages/emulator/src/session/testing/play.ts";
import { GameTable, playArms, summarize } from "../packages/lab/src/playtest/index.ts";

const page = readFileSync(new URL("playtest-command.md", import.meta.url), "utf8");
const block = (language) => new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "s").exec(page)[1];

it("the playtest command's page shows the JSON that its example prints", async () => {
  const runs = await playArms(
    [new GameTable(cartOf(block("lisp")))],
    [{ bot: "steady", setup: {}, maxTicks: 10 }],
    100,
  );
  expect({ runs: runs.map(summarize) }).toMatchObject(JSON.parse(block("json")));
});
