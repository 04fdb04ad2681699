import { readdirSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readCartFiles } from "../disk/cart.ts";
import { scratch } from "../testing/cli.ts";
import { OutputGuard } from "./guard.ts";

const NOTE = { name: "a note", recognises: (bytes) => bytes.toString().startsWith(";note") };
const REPORT = { name: "a playtest", takes: /^(report\.html|replays)$/ };
const CART = {
  "c/cart.toml": '[cart]\nname = "c"',
  "c/src/main.lsp": ";note",
  "c/replays/a.replay": '(replay 1) (at 1 (shot "boss"))',
  "c/replays/boss.png": ";note",
  "c/earlier.txt": ";note",
};

async function guarded(files = {}) {
  const here = scratch({ ...CART, "input.txt": ";note", ...files });
  here.linkFolder("link", "c");
  const guard = new OutputGuard().readsCart(here.path("c"), await readCartFiles(here.path("c")));
  guard.reads(here.path("input.txt"), "the input");
  return {
    here,
    file: (path) => guard.file("-o", here.path(path), NOTE),
    folder: (path, kind = REPORT) => guard.folder("--out", here.path(path), kind),
  };
}

describe("claiming a file", () => {
  it.each([
    ["input.txt", "it is the input"],
    ["INPUT.txt", "it is the input"],
    ["c/src/main.lsp", "it is a file of the cart"],
    ["link/src/Main.lsp", "it is a file of the cart"],
    ["link/replays/boss.png", "it is a golden of a.replay"],
    ["mine.txt", "is not a note"],
    ["c/src", "it is a folder"],
  ])("refuses %s", async (path, reason) => {
    const { file } = await guarded({ "mine.txt": "mine" });
    await expect(file(path)).rejects.toThrow(reason);
  });

  it.each(["new/deep/a.txt", "c/earlier.txt", "empty.txt"])("allows %s, and writes only when told", async (path) => {
    const { here, file } = await guarded({ "empty.txt": "" });
    const output = await file(path);
    expect(here.has("new")).toBe(false);
    output.write("written");
    expect(here.text(path)).toBe("written");
  });

  it("refuses a file that is not there yet if another output has claimed it", async () => {
    const { file } = await guarded();
    await file("c/new.txt");
    await expect(file("link/NEW.txt")).rejects.toThrow("it is also the -o");
  });
});

describe("claiming a folder", () => {
  const report = (replay) => new Map(Object.entries({ "report.html": replay, [`replays/${replay}`]: "" }));

  it("replaces all of an earlier output, and leaves other files alone", async () => {
    const { here, folder } = await guarded({ "out/notes.txt": "mine" });
    await (await folder("out")).write(report("1.replay"));
    await (await folder("out")).write(report("2.replay"));
    expect([readdirSync(here.path("out/replays")), here.text("out/notes.txt")]).toEqual([["2.replay"], "mine"]);
  });

  it.each(["report.html", "replays/1.replay", "replays/mine.replay"])("refuses once %s is the user's", async (name) => {
    const { here, folder } = await guarded();
    await (await folder("out")).write(report("1.replay"));
    const claimed = await folder("out");
    here.write(`out/${name}`, "mine");
    await expect(folder("out")).rejects.toThrow(`its ${name} is not as a playtest left it`);
    await expect(claimed.write(report("2.replay"))).rejects.toThrow(name);
    expect(here.text(`out/${name}`)).toBe("mine");
  });

  it("asks the kind about a folder that has no receipt", async () => {
    const { folder } = await guarded({ "out/report.html": "old" });
    await expect(folder("out")).rejects.toThrow("report.html");
    await expect(folder("out", { ...REPORT, recognises: () => true })).resolves.toBeDefined();
  });

  it.each(["c", "link", "c/replays/lab"])("refuses %s, where its replays would be a cart's tests", async (path) => {
    await expect((await guarded()).folder(path)).rejects.toThrow("would become tests of the cart");
  });
});
