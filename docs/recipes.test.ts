// Runs the examples of recipes.md, kit.md and library.md. UPDATE_PICTURES=1 writes the recipes' pictures again.
import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readCart, seenFrom } from "../packages/emulator/src/cart/index.ts";
import { filesIn } from "../packages/emulator/src/cart/testing/files.ts";
import { compareFrames } from "../packages/emulator/src/media/index.ts";
import { Session, tap } from "../packages/emulator/src/session/index.ts";
import { cartOf, run } from "../packages/emulator/src/session/testing/play.ts";
import { playReplay } from "../packages/emulator/src/suite/index.ts";
import { Workspace } from "../packages/workspace/src/index.ts";
import { blocks } from "./blocks.ts";

const bytes = (text) => new TextEncoder().encode(text);

describe("a recipe", () => {
  const replays = blocks("recipes.md", "replay");
  const recipes = blocks("recipes.md", "lisp").map((source, i) => [
    /shot "(.*?)"/.exec(replays[i])[1],
    source,
    replays[i],
  ]);

  it.each(recipes)("passes its replay, and looks like %s", async (name, source, replay) => {
    const { failures, shots } = playReplay(cartOf(source), "a.replay", bytes(replay));
    expect(failures).toEqual([]);
    const picture = new URL(`images/${name}.png`, import.meta.url);
    if (process.env.UPDATE_PICTURES) writeFileSync(picture, shots[0].png);
    expect(await compareFrames(readFileSync(picture), shots[0].png)).toBeNull();
  });
});

describe("an example of the kit or the library", () => {
  const shipped = seenFrom("game", filesIn(new URL("../public/carts/", import.meta.url)));
  const manifest = bytes(blocks("library.md", "toml")[0].replaceAll("carts/", "../"));

  it.each(["kit.md", "library.md"].flatMap((page) => blocks(page, "lisp")))(
    "checks clean, runs, and gives what it says: %#",
    async (example) => {
      const claims = [...example.matchAll(/^(.*?) +; => (.*)$/gm)];
      const source = claims.reduce((text, [line, code]) => text.replace(line, `(print (repr ${code}))`), example);
      const files = new Map([...shipped, ["cart.toml", manifest], ["src/main.lsp", bytes(source)]]);
      const workspace = new Workspace();
      workspace.update(files);
      expect(workspace.diagnostics).toEqual([]);
      const session = new Session(await readCart(files));
      session.start();
      for (let i = 0; i < 5; i++) run(session, 2, ...tap("PAD-2"), ...tap("EVAL"));
      expect(session.report()).toMatchObject({ error: null, log: claims.map(([, , value]) => value) });
    },
  );

  it.each([
    ["(for i 0 3 (print i))", "write (for (i from to) ...)"],
    ["(let items nil) (push! items 3)", "a place is a variable"],
  ])("is told what is wrong when it is miswritten as %s", async (source, message) => {
    const files = new Map([...shipped, ["cart.toml", manifest], ["src/main.lsp", bytes(source)]]);
    expect(new Session(await readCart(files)).start().error).toMatchObject({
      message: expect.stringContaining(message),
    });
  });
});
