import { addCart, updateCart } from "@amberdeck/emulator/cart";
import { withOwnName } from "@amberdeck/emulator/cart/edit";
import { describe, expect, test } from "vitest";
import { withoutCart } from "./cart-removal.ts";
import { deleted, pathForNew, pathForRenamed, pathProblem, renamed, renameProblem } from "./file-changes.ts";
import { sourceOrder, withManifest, withSource } from "./manifest-edits.ts";
import { filesFrom, textsOf } from "./testing/tabs.ts";

const HEAD = '[cart]\nname = "x" # mine\n';
const cart = (rest: string) => filesFrom({ "cart.toml": HEAD + rest, "src/a.lsp": "a", "src/main.lsp": "m" });
const rest = (files) => textsOf(files)["cart.toml"].replace(HEAD, "");

test.each([
  ["", 'sources = ["src/a.lsp", "src/main.lsp"]\n'],
  ['sources = ["src/main.lsp"]', 'sources = ["src/a.lsp", "src/main.lsp"]'],
  [`sources = [\n  'src/main.lsp', # "last]"\n]`, `sources = [\n  "src/a.lsp",\n  'src/main.lsp', # "last]"\n]`],
  ['sources = ["src/a.lsp"]', 'sources = ["src/a.lsp"]'],
  ["broken = ", "broken = "],
])("a new source is listed before the last one, in %j", (before, after) => {
  expect(rest(withSource(cart(before), "src/a.lsp"))).toBe(after);
});

test("a renamed folder takes its files and their mentions along, but not comments", () => {
  const files = renamed(cart(`sources = ["src/a.lsp", 'src/main.lsp'] # "src/a.lsp"`), "src", "$&λ");
  expect([...files.keys()].sort()).toEqual(["$&λ/a.lsp", "$&λ/main.lsp", "cart.toml"]);
  expect(rest(files)).toBe(`sources = ["$&λ/a.lsp", '$&λ/main.lsp'] # "src/a.lsp"`);
});

test("renaming the source that cart.toml only implies has it listed", () => {
  expect(rest(renamed(cart(""), "src/main.lsp", "game.lsp"))).toBe('sources = ["game.lsp"]\n');
});

test.each([
  ["src/a.lsp", 'sources = ["src/main.lsp"]'],
  ["src/main.lsp", 'sources = ["src/a.lsp"]'],
])("deleting %s takes it off the list", (path, after) => {
  expect(rest(deleted(cart('sources = ["src/a.lsp", "src/main.lsp"]'), path))).toBe(after);
});

test("cart.toml keeps its byte-order mark and CRLF through an edit", () => {
  const files = filesFrom({ "cart.toml": '\ufeff[cart]\r\nname = "x"\r\n', "src/main.lsp": "" });
  expect(textsOf(withSource(withOwnName(files, 'a "b"'), "b.lsp"))["cart.toml"]).toBe(
    '\ufeff[cart]\r\nname = "a \\"b\\""\r\nsources = ["b.lsp", "src/main.lsp"]\r\n',
  );
});

test("a lone source gets a cart.toml with its name", () => {
  expect(textsOf(withManifest(filesFrom({ "é.lsp": "" })))["cart.toml"]).toBe(
    '[cart]\nname = "é"\nsources = ["é.lsp"]\n',
  );
});

test.each([
  ["../x.lsp", /outside/],
  ["src/", /file's name/],
  ["a:b/c?.lsp", /outside|cannot hold/],
  ["what?.lsp", /cannot hold/],
  [".git/config", /hidden/],
  ["SRC/Main.lsp", /already a file called src\/main.lsp/],
  ["src/main.lsp/x", /already a file/],
  ["src", /already a folder/],
  ["x".repeat(201), /too long/],
])("%s is no path for a new file", (path, problem) => {
  expect(pathProblem(cart(""), path)).toMatch(problem);
});

test("accents, emoji and backslashes make a good path", () => {
  expect(pathProblem(cart(""), "src\\é λ 😀.lsp")).toBeUndefined();
});

test.each([
  ["foes", "src", "src/foes.lsp"],
  ["foes.lsp", "src/board", "src/board/foes.lsp"],
  ["win.replay", "src", "replays/win.replay"],
  ["win", "replays", "replays/win.replay"],
  ["notes.md", "src", "notes.md"],
  ["LICENSE", "src", "LICENSE"],
  ["src/foes", "src", "src/foes.lsp"],
  ["replays/win", "src", "replays/win.replay"],
  ["./foes.lsp", "src", "./foes.lsp"],
])("a new file named %s, asked for in %s, is %s", (written, folder, path) => {
  expect(pathForNew(written, folder)).toBe(path);
});

const BOTH = 'sources = ["src/a.lsp", "src/main.lsp"]';

test("a file that is renamed from .lsp leaves the sources, and one that is renamed to it joins them", () => {
  const parked = renamed(cart(BOTH), "src/a.lsp", "src/a.txt");
  expect(rest(parked)).toBe('sources = ["src/main.lsp"]');
  expect(rest(renamed(parked, "src/a.txt", "src/a.lsp"))).toBe(BOTH);
});

test("a rename may change case alone, and keeps the ending if it is given none", () => {
  expect(renameProblem(cart(BOTH), "src/a.lsp", "src/A.lsp")).toBeUndefined();
  expect(renameProblem(cart(BOTH), "src/a.lsp", "src/Main.lsp")).toMatch(/already a file/);
  expect(rest(renamed(cart(BOTH), "src", "Src"))).toBe(BOTH.replaceAll("src/", "Src/"));
  expect(["src/a.lsp", "src"].map((from) => pathForRenamed(cart(""), from, "lib/b"))).toEqual(["lib/b.lsp", "lib/b"]);
});

test("cart.toml is followed however it spells a path", () => {
  const spelled = cart('sources = ["./SRC/a.lsp", "src/main.lsp"]');
  expect(rest(renamed(spelled, "src/a.lsp", "b.lsp"))).toBe('sources = ["b.lsp", "src/main.lsp"]');
  expect(rest(deleted(spelled, "src/a.lsp"))).toBe('sources = ["src/main.lsp"]');
});

test.each(["abc", "acb", "bac", "cab"])("sources deleted in the order %s return to their places", (order) => {
  const all = ["a.lsp", "b.lsp", "c.lsp"];
  let files = filesFrom({
    "cart.toml": `${HEAD}sources = ${JSON.stringify(all)}`,
    "a.lsp": "",
    "b.lsp": "",
    "c.lsp": "",
  });
  const earlier = [];
  for (const name of order) {
    earlier.unshift(sourceOrder(files, ""));
    files = deleted(files, `${name}.lsp`);
  }
  for (const path of all) files = withSource(new Map(files).set(path, new Uint8Array()), path, earlier);
  expect(sourceOrder(files, "")).toEqual(all);
});

test("the links in Tiled's files follow what is moved", () => {
  const files = filesFrom({
    "cart.toml": `${HEAD}[maps]\nm = "art/m.tmx"`,
    "art/m.tmx": '<map><tileset firstgid="1" source="t.tsj"/></map>',
    "art/t.tsj": '{"image": "img\\/t.png"}',
    "art/img/t.png": "",
  });
  expect(textsOf(renamed(renamed(files, "art/m.tmx", "m.tmx"), "art/img", "pics"))).toEqual({
    "cart.toml": `${HEAD}[maps]\nm = "m.tmx"`,
    "m.tmx": '<map><tileset firstgid="1" source="art/t.tsj"/></map>',
    "art/t.tsj": '{"image": "../pics/t.png"}',
    "pics/t.png": "",
  });
});

describe.each(["carts", ".."])("with other carts in %s", (at) => {
  const files = filesFrom({
    "cart.toml": `${HEAD}${BOTH}\n\n[uses]\nsafe = "${at}/safe"\n`,
    "src/a.lsp": "",
    "src/main.lsp": "",
    [`${at}/safe/cart.toml`]: '[cart]\nname = "safe"\nincludes = ["../common"]\n',
    [`${at}/safe/src/main.lsp`]: "",
    [`${at}/common/cart.toml`]: '[cart]\nname = "common"\n',
    [`${at}/common/src/main.lsp`]: "",
  });

  test("a source that is moved to another cart changes lists", () => {
    expect(pathProblem(files, `${at}/safe/src/a.lsp`)).toBeUndefined();
    const moved = renamed(files, "src/a.lsp", `${at}/safe/src/a.lsp`);
    expect(sourceOrder(moved, "")).toEqual(["src/main.lsp"]);
    expect(textsOf(moved)[`${at}/safe/cart.toml`]).toContain(BOTH);
  });

  test("a removed cart takes along what only it needed, but no file outside the project", () => {
    const left = withoutCart(files, `${at}/safe`);
    expect(rest(left).trim()).toBe(BOTH);
    expect(left.size).toBe(at === ".." ? 7 : 3);
    expect(() => withoutCart(files, `${at}/common`)).toThrow("Another of this project's carts needs");
  });

  test("another cart is added beside them, and shares what it needs of them", async () => {
    const door = filesFrom({
      "cart.toml": '[cart]\nname = "door"\nincludes = ["lib"]\n',
      "lib/cart.toml": '[cart]\nname = "common"\n',
    });
    const added = await addCart(files, door, "uses");
    expect([...added.keys()].sort()).toEqual([...files.keys(), "carts/door/cart.toml"].sort());
    expect(textsOf(added)["carts/door/cart.toml"]).toContain(at === ".." ? '["../../../common"]' : '["../common"]');
  });

  test("an update replaces a copy, and leaves an original alone", async () => {
    const newer = filesFrom({ "cart.toml": '[cart]\nname = "common"\nsources = ["new.lsp"]\n', "new.lsp": "" });
    const left = [...(await updateCart(files, newer)).keys()].filter((path) => /common.*lsp/.test(path));
    expect(left).toEqual([at === ".." ? "../common/src/main.lsp" : "carts/common/new.lsp"]);
  });

  test.runIf(at === "carts")("the links to a cart and from it follow its folder", () => {
    const moved = textsOf(renamed(files, "carts/safe", "vault"));
    expect(moved["cart.toml"]).toContain('safe = "vault"');
    expect(moved["vault/cart.toml"]).toBe('[cart]\nname = "safe"\nincludes = ["../carts/common"]\n');
  });
});
