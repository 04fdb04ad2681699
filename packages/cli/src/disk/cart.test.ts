import { symlinkSync } from "node:fs";
import { packZip } from "@amberdeck/emulator/cart";
import { describe, expect, it } from "vitest";
import { filesOf } from "../../../emulator/src/cart/testing/files.ts";
import { scratch } from "../testing/cli.ts";
import { openCart, readCartFiles } from "./cart.ts";

const SIBLINGS = {
  "job/cart.toml": '[cart]\nname = "job"\n[uses]\nsafe = "../Safe"',
  "job/src/main.lsp": "1",
  "safe/cart.toml": '[cart]\nname = "safe"\nincludes = ["../common"]',
  "safe/src/main.lsp": "2",
  "safe/.env": "secret",
  "common/cart.toml": '[cart]\nname = "common"',
  "common/src/main.lsp": "3",
};

const pathsAt = async (path) => [...(await readCartFiles(path)).files.keys()].sort();
const safeSources = async (path) =>
  (await openCart(path)).cart.uses.get("safe").sources.map(({ bytes }) => `${Buffer.from(bytes)}`);
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

describe("a cart on disk", () => {
  it("comes with the carts that it needs, and nothing else", async () => {
    const here = scratch({ ...SIBLINGS, "other/cart.toml": "" });
    const roots = ["../Safe/", "../common/", ""];
    expect(await pathsAt(here.path("job"))).toEqual(
      roots.flatMap((root) => [`${root}cart.toml`, `${root}src/main.lsp`]),
    );
  });

  it.each(["../taxes", "../taxes/2026.txt", ".."])("reads nothing at %s, which is no cart", async (path) => {
    const here = scratch({ "a/cart.toml": `[cart]\nname = "a"\nincludes = ["${path}"]`, "taxes/2026.txt": "secret" });
    expect(await pathsAt(here.path("a"))).toEqual(["cart.toml"]);
    await expect(openCart(here.path("a"))).rejects.toThrow(`there is no cart at ${path} (a includes ${path})`);
  });

  it("is refused when a used cart leads back to it", async () => {
    const here = scratch({ ...SIBLINGS, "common/cart.toml": '[cart]\nname = "common"\nincludes = ["../job"]' });
    await expect(openCart(here.path("job"))).rejects.toThrow(
      "circle: job uses safe, which includes common, which includes job",
    );
  });

  it("follows a linked cart's paths from where that cart really is", async () => {
    const here = scratch({
      ...under("far", SIBLINGS),
      "job/cart.toml": SIBLINGS["job/cart.toml"],
      "job/src/main.lsp": "",
    });
    symlinkSync(here.path("far/safe"), here.path("safe"), "junction");
    expect(await safeSources(here.path("job"))).toEqual(["3", "2"]);
  });

  it("has no hidden file, even through a link", async () => {
    const here = scratch({ "cart.toml": "", ".git/config": "secret" });
    symlinkSync(here.path(".git"), here.path("meta"), "junction");
    expect(await pathsAt(here.path("."))).toEqual(["cart.toml"]);
  });
});

describe("a zip", () => {
  it("of sibling folders is the cart that uses the others", async () => {
    const here = scratch({ "all.zip": await packZip(filesOf(under("games", SIBLINGS))) });
    expect(await safeSources(here.path("all.zip"))).toEqual(["3", "2"]);
  });

  it("of unrelated carts is refused with their names", async () => {
    const here = scratch({ "all.zip": await packZip(filesOf({ ...SIBLINGS, "solo/cart.toml": "" })) });
    await expect(openCart(here.path("all.zip"))).rejects.toThrow("none uses all the others (job, solo)");
  });

  it("never reaches the disk", async () => {
    const zip = await packZip(filesOf({ "cart.toml": SIBLINGS["job/cart.toml"], "src/main.lsp": "" }));
    const here = scratch({ ...SIBLINGS, "job/job.zip": zip, "job.zip": zip });
    for (const path of ["job/job.zip", "job.zip"]) {
      await expect(openCart(here.path(path))).rejects.toThrow("there is no cart at ../Safe");
    }
  });
});
