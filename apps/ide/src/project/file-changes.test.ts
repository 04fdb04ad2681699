import { expect, test } from "vitest";
import { deleted, pathForNew, pathProblem, renamed } from "./file-changes.ts";
import { withCartName, withManifest, withSource } from "./manifest-edits.ts";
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
  expect(rest(files)).toBe('sources = ["$&λ/a.lsp", "$&λ/main.lsp"] # "src/a.lsp"');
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
  const files = filesFrom({ "cart.toml": '\ufeff[cart]\r\nname = "x"\r\n' });
  expect(textsOf(withSource(withCartName(files, 'a "b"'), "b.lsp"))["cart.toml"]).toBe(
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
  ["./foes.lsp", "src", "./foes.lsp"],
])("a new file named %s, asked for in %s, is %s", (written, folder, path) => {
  expect(pathForNew(written, folder)).toBe(path);
});
