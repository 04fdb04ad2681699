import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readCart, usedPaths } from "./index.ts";
import { damaged, FUZZ, filesOf, refusal, rowsOf } from "./testing/files.ts";
import { drawn } from "./testing/png.ts";

const TOML = `[cart]
name = "drone" # a comment with title = in it
title = "DRONE é"
sources = ["src/cave.lsp", "src/main.lsp"]

[sprites]
splash = "art/café.png"
ship = { file = "art/ship.png", frame = [1, 1], invert = true }
`;

const CLEAN = {
  "cart.toml": TOML,
  "src/cave.lsp": '(print "a\nb")\n',
  "src/main.lsp": "(print 2)\n",
  "art/café.png": drawn(["#o"]),
  "art/ship.png": drawn(["#."]),
};

const read = (changes = {}) => readCart(filesOf({ ...CLEAN, ...changes }));
const edited = (from, to) => read({ "cart.toml": TOML.replace(from, to) });

describe("a cart", () => {
  it("has its sources in order, and its sprites", async () => {
    const cart = await read();
    expect(cart).toMatchObject({ name: "drone", title: "DRONE é" });
    expect(cart.sources.map(({ path }) => path)).toEqual(["src/cave.lsp", "src/main.lsp"]);
    expect(cart.sprites.get("ship").frames.map(rowsOf)).toEqual([["o"], ["."]]);
  });

  it("needs only a name", async () => {
    const cart = await read({ "cart.toml": '[cart]\nname = "x"' });
    expect([cart.title, cart.sources.map(({ path }) => path)]).toEqual(["x", ["src/main.lsp"]]);
  });

  it("may be one .lsp file, named by its stem", async () => {
    expect((await readCart(filesOf({ "λ 🎮.v2.LSP": "1" }))).name).toBe("λ 🎮.v2");
    expect(await refusal(readCart(filesOf({ "a.lsp": "", "b.lsp": "" })))).toContain("there is no cart.toml");
  });

  it("is the same with CRLF, CR or a byte-order mark", async () => {
    for (const ending of ["\r\n", "\r"]) {
      const saved = ["cart.toml", "src/cave.lsp"].map((path) => [
        path,
        `\uFEFF${CLEAN[path].replaceAll("\n", ending)}`,
      ]);
      expect(await read(Object.fromEntries(saved))).toEqual(await read());
    }
  });

  it.each([
    ['"art/ship.png"', "'art\\ship.png'"],
    ['"art/ship.png"', '"./art/../art\\\\ship.PNG"'],
    [/é/g, "e\u0301"],
  ])("is the same with %s written as %s", async (from, to) => {
    expect(await edited(from, to)).toEqual(await read());
  });

  it("keeps glyph codes in a source that are not UTF-8", async () => {
    const bytes = Uint8Array.of(34, 0x80, 34);
    expect((await read({ "src/main.lsp": bytes })).sources[1].bytes).toEqual(bytes);
  });

  it.each([
    ["\ntitle", "\ntitel", "cart.toml:3:1: unknown key titel in [cart]; did you mean title?"],
    ["[sprites]", "[sprite]", "cart.toml:6:2: unknown key sprite; did you mean sprites?"],
    ["frame", "frames", "cart.toml:8:33: unknown key frames in [sprites.ship]; did you mean frame?"],
    ["\ntitle", "\nauthor", "unknown key author in [cart]; the keys here are name, title, id, sources, includes"],
    ['"DRONE é"', "3", "cart.toml:3:1: cart.title must be a string"],
    ['name = "drone"', "", '[cart] needs name = "..."'],
    ['"drone"', '"drone', "cart.toml:2:"],
    ["name =", "name\u00a0=", "an invisible character, such as a no-break space"],
    ['"drone"', "“drone”", "strings need straight quotes"],
    ["[1, 1]", "[0, 1]", "sprites.ship.frame must be a width and a height"],
    ["splash", '"my splash"', "cannot be written as a symbol"],
    ["src/main", "src/mian", "cart.toml:4:29: the cart has no file src/mian.lsp; did you mean src/main.lsp?"],
    ["art/ship", "art\\tship", "write / between folders"],
    ["art/ship", "art\\ship", "write / between folders"],
    ["art/ship.png", "src/main.lsp", "not a supported image"],
    ["[sprites]", '[maps]\ncave = "art/ship.png"\n[sprites]', "not a supported map"],
  ])("is refused when %s becomes %s", async (from, to, message) => {
    expect(await refusal(edited(from, to))).toContain(message);
  });

  it.each(["../x.lsp", "src/../../x.lsp", "/etc/x.lsp", "C:\\x.lsp", "..\\x.lsp"])("cannot reach %s", async (path) => {
    expect(await refusal(edited('"src/main.lsp"', `'${path}'`))).toContain("is outside the cart's folder");
  });

  it.each(["cart.toml", "src/main.lsp"])("names the cause when %s is UTF-16", async (path) => {
    const wide = Buffer.from(`\uFEFF${CLEAN[path]}`, "utf16le");
    expect(await refusal(read({ [path]: wide }))).toContain(`${path}:1:1: this is not UTF-8 text`);
  });

  it("is refused past its limits", async () => {
    expect(await refusal(read({ "src/main.lsp": " ".repeat(4 << 20) }))).toContain("limit of 4 MB");
    expect(await refusal(read({ "cart.toml": `x = [${"{},".repeat(1 << 19)}]` }))).toContain("may be 1 MB");
    expect(await refusal(edited('"src/main.lsp"', '"src/main.lsp",'.repeat(1001)))).toContain("1,000 sources");
    expect(await refusal(read({ big: new Uint8Array(32 << 20) }))).toContain("limit of 32 MB");
    const many = Object.fromEntries(Array.from({ length: 10_000 }, (_, i) => [i, new Uint8Array()]));
    expect(await refusal(read(many))).toContain("10,000 files");
  });

  it("knows which of its files it uses", async () => {
    expect(await usedPaths(filesOf({ ...CLEAN, "deck.json": "{}" }))).toEqual(new Set(Object.keys(CLEAN)));
  });

  it("is read or refused by name however cart.toml is damaged", async () => {
    const property = fc.asyncProperty(damaged(new TextEncoder().encode(TOML)), async (bytes) => {
      expect(await refusal(read({ "cart.toml": bytes }))).toMatch(/^accepted|^cart\.toml:\d+:\d+: /);
    });
    await fc.assert(property, FUZZ);
  });
});
