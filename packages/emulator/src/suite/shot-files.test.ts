import { expect, it } from "vitest";
import { filesOf } from "../cart/testing/files.ts";
import { shotLeftovers } from "./shot-files.ts";

it("tells what a failed shot left from a golden or a sprite with a name like it, even in a broken replay", () => {
  const images = ["replays/boss.actual.png", "replays/Boss.diff.png", "replays/more/boss.diff.png", "art/a.diff.png"];
  const files = filesOf({
    "replays/a.replay": '(replay 1) (at 1 (shot "boss"))) (at 2 (shot "boss.diff"))',
    ...Object.fromEntries(images.map((path) => [path, ""])),
  });
  expect([...shotLeftovers(files)]).toEqual(["replays/boss.actual.png", "replays/more/boss.diff.png"]);
});
