import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { packZip, unpackZip } from "@amberdeck/emulator/cart";
import { describe, expect, it } from "vitest";
import { filesOf } from "../../../../emulator/src/cart/testing/files.ts";
import { scratch } from "../../testing/cli.ts";

const CART = { "cart.toml": '[cart]\nname = "a"', "src/main.lsp": '(print "é </script>")', "notes.txt": "mine" };

describe("amberdeck export", () => {
  it("makes a page of under 400 kB, from which the cart can be had again", async () => {
    const here = scratch(CART);
    await here.run("export", ".", "-o", "a.html");
    expect(here.bytes("a.html").length).toBeLessThan(400_000);
    await here.run("export", "a.html", "-o", "a.zip");
    expect((await here.run("run", "a.zip")).stdout).toBe("é </script>\n");
  });

  it.each(readdirSync("public/carts"))("adds under 400 kB to %s, even as a zip", async (name) => {
    const here = scratch();
    await Promise.all(["a.html", "a.zip"].map((out) => here.run("export", resolve("public/carts", name), "-o", out)));
    expect(here.bytes("a.html").length - here.bytes("a.zip").length).toBeLessThan(400_000);
  });

  it("zips the whole folder, but for hidden files and earlier exports, which it names", async () => {
    const kept = { ...CART, "docs/manual.html": "<p>", "art/originals.zip": await packZip(filesOf({ "a.txt": "" })) };
    const here = scratch({ ...kept, ".env": "", "replays/a.diff.png": "" });
    for (const out of ["old.html", "a.ZIP"]) await here.run("export", ".", "-o", out);
    const { stdout } = await here.run("export", ".", "-o", "a.ZIP");
    expect([...(await unpackZip(here.bytes("a.ZIP"))).keys()]).toEqual(Object.keys(kept).sort());
    expect(stdout).toMatch(/leaves out a.ZIP, which is an earlier export\n.*leaves out old.html/);
  });

  it("replaces neither its input nor a file that it did not write", async () => {
    const zip = await packZip(filesOf(CART));
    const here = scratch({ "g.zip": zip, "mine.html": "<p>", "mine.zip": "PK" });
    const runs = await Promise.all(
      ["g.zip", "mine.html", "mine.zip"].map((out) => here.run("export", "g.zip", "-o", out)),
    );
    expect(runs.map(({ status }) => status)).toEqual([2, 2, 2]);
    expect([here.bytes("g.zip"), here.text("mine.html"), here.text("mine.zip")]).toEqual([
      Buffer.from(zip),
      "<p>",
      "PK",
    ]);
  });

  it("makes no page of a cart that does not start", async () => {
    const here = scratch({ "a.lsp": "(car 1)" });
    expect([(await here.run("export", "a.lsp", "-o", "a.html")).status, here.has("a.html")]).toEqual([1, false]);
  });

  it("makes a zip for itch.io that holds just the page, and that opens again as the cart", async () => {
    const here = scratch(CART);
    await here.run("export", ".", "--bare", "-o", "a.html");
    await here.run("export", ".", "--bare", "--itch", "-o", "a.zip");
    expect([...(await unpackZip(here.bytes("a.zip")))]).toEqual([["index.html", new Uint8Array(here.bytes("a.html"))]]);
    expect((await here.run("run", "a.zip")).stdout).toBe("é </script>\n");
  });

  it.each([
    ["-o a.exe", "end it in .html or .zip"],
    ["--itch -o a.html", "must end in .zip"],
    ["--playtest -o a.zip", "--playtest is for a page"],
    ["--playtest --bare -o a.html", "cannot go with --bare"],
  ])("refuses %s", async (words, cause) => {
    const { status, stderr } = await scratch(CART).run("export", ".", ...words.split(" "));
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});
