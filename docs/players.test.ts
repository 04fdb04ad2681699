import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { searcher } from "../packages/emulator/src/players/index.ts";
import { look, play, run } from "../packages/emulator/src/session/testing/play.ts";

it("with the manual's defsearch, planner asks first and then opens a door that may hold the prize", () => {
  const [, source] = /^```lisp\n(.*?)^```/ms.exec(readFileSync(new URL("players.md", import.meta.url), "utf8")) ?? [];
  const session = run(play(source, { bot: "planner", searcher }), 1);
  const empty = Number(look(session, "(car hints)"));
  const [{ key }] = session.tick().actions;
  expect(["PAD-1", "PAD-2", "PAD-3"].toSpliced(empty, 1)).toContain(key);
  expect([empty >= 0, session.report().outcomes.length]).toEqual([true, 1]);
});
