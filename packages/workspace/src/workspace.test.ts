import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { completeFiles, joinPath, manifestOf } from "@amberdeck/emulator/cart";
import { expect, test } from "vitest";
import { Workspace } from "./index.ts";

const TOML = '[cart]\nname = "a"\nsources = ["a.lsp", "b.lsp"]\n';
const bytesOf = (files) =>
  new Map(Object.entries<string>(files).map(([path, text]) => [path, new TextEncoder().encode(text)]));
const said = (workspace) =>
  workspace.diagnostics.map(({ file, line, column, message }) => `${file}:${line}:${column} ${message}`);

function workspaceOf(files) {
  const workspace = new Workspace();
  workspace.update(files instanceof Map ? files : bytesOf(files));
  return workspace;
}

const CARTS = ["../../../public/carts", "../../emulator/src/session/fixtures"]
  .map((path) => fileURLToPath(new URL(path, import.meta.url)))
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => basename(path) === "cart.toml")
      .map((path) => [dirname(path), join(folder, dirname(path))]),
  );

function codeIn(folder, at) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => /\.(lsp|toml)$/.test(path));
  return new Map(paths.map((path) => [joinPath(at, path.replaceAll("\\", "/")), readFileSync(join(folder, path))]));
}

test.each(CARTS)("the cart %s raises no alarm", async (_, folder) => {
  const files = await completeFiles(codeIn(folder, ""), (path) => codeIn(join(folder, path), path));
  const workspace = workspaceOf(files);
  const { file } = manifestOf(files).sources.at(-1);
  expect(said(workspace)).toEqual([]);
  expect(workspace.analysisOf(file).outline(file)).not.toEqual([]);
});

test.each([
  ['[sprites]\nship = "art/ship.png"', 5, 1],
  ['[sprites]\n# ship\n"ship" = { file = "art/ship.png" }', 6, 2],
  ['[sprites.ship]\nfile = "art/ship.png"', 4, 10],
])("art is defined where cart.toml names it: %j", (art, line, column) => {
  const workspace = workspaceOf({ "cart.toml": TOML + art, "a.lsp": "(sprite-width 'ship)", "b.lsp": "" });
  expect(workspace.analysisOf("a.lsp").definitions({ file: "a.lsp", line: 1, column: 17 })).toMatchObject([
    { file: "cart.toml", line, column },
  ]);
});

test("while cart.toml is broken, the cart keeps its sources and its art", () => {
  const files = { "cart.toml": `${TOML}[sprites]\nship = "s.png"`, "a.lsp": "(sprite-width 'ship)", "b.lsp": "" };
  const workspace = workspaceOf(files);
  expect(said(workspace)).toEqual([]);
  workspace.update(bytesOf({ ...files, "cart.toml": `${files["cart.toml"]}\nrock =` }));
  expect(said(workspace)).toEqual([expect.stringMatching(/^cart\.toml:6:\d+ not valid TOML/)]);
});

test("while cart.toml is broken, nothing is renamed by where its names used to be", () => {
  const files = { "cart.toml": `${TOML}[sprites]\nship = "s.png"`, "a.lsp": "(sprite-width 'ship)", "b.lsp": "" };
  const workspace = workspaceOf(files);
  const rename = () => workspace.analysisOf("a.lsp").rename({ file: "a.lsp", line: 1, column: 17 }, "tug");
  expect(rename()).toHaveLength(2);
  workspace.update(bytesOf({ ...files, "cart.toml": `oops\n${files["cart.toml"]}` }));
  expect(rename().refused).toContain("cart.toml");
});

test("a file that is not listed is said to be so, defines nothing, and still gets help", () => {
  const workspace = workspaceOf({
    "cart.toml": TOML,
    "a.lsp": "(defn f () (g))",
    "b.lsp": "",
    "c.lsp": "(defn g () (f))",
  });
  expect(said(workspace)).toEqual([
    expect.stringMatching(/^a\.lsp.*g is never bound/),
    expect.stringMatching(/^c\.lsp.*never loaded/),
  ]);
  expect(workspace.analysisOf("c.lsp").definitions({ file: "c.lsp", line: 1, column: 13 })).toMatchObject([
    { file: "a.lsp" },
  ]);
});

test("a byte-order mark and CRLF change no finding", () => {
  const text = "(print (- 1))\n; é\n(print\n  (- 2))";
  expect(said(workspaceOf({ "a.lsp": `\ufeff${text.replaceAll("\n", "\r\n")}` }))).toEqual(
    said(workspaceOf({ "a.lsp": text })),
  );
});

test("source past the limit is refused unread", () => {
  expect(said(workspaceOf({ "a.lsp": "(".repeat(4 * 1024 * 1024 + 1) }))).toEqual([
    expect.stringContaining("limit of 4 MB"),
  ]);
});
