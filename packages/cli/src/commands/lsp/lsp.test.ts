import { Readable } from "node:stream";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createMessageConnection } from "vscode-languageserver/node";
import { scratch } from "../../testing/cli.ts";

const FILES = {
  "cart.toml": '[cart]\nname = "a"\nsources = ["src/art.lsp", "src/main.lsp"]\n',
  "src/art.lsp":
    "(defsprite ship (disc 2))\n;; Twice as much.\n(defn double (x) (* x 2))\n(defmacro sq (x) `(* ,x ,x))\n",
  "src/main.lsp": "",
};

const range = (line, from, to) => ({ start: { line, character: from }, end: { line, character: to } });

/** Starts the built server, and speaks to it as an editor does. */
async function editor(files = FILES, client = {}) {
  const here = scratch(files);
  const { child, ended } = here.start("lsp", "--stdio");
  const bytes = Readable.from(child.stdout).map((text) => Buffer.from(text));
  const connection = createMessageConnection(bytes, child.stdin);
  onTestFinished(() => connection.dispose());
  const published = new Map();
  connection.onNotification(
    "textDocument/publishDiagnostics",
    ({ uri, diagnostics }) => void published.set(uri, diagnostics),
  );
  connection.listen();
  const { capabilities } = await connection.sendRequest("initialize", {
    processId: null,
    rootUri: null,
    capabilities: client,
  });
  await connection.sendNotification("initialized", {});
  const uriOf = (path) => (path.includes(":") ? path : pathToFileURL(here.path(path)).href);
  const tell = (what, path, textDocument = {}, more = {}) =>
    connection.sendNotification(`textDocument/${what}`, {
      textDocument: { uri: uriOf(path), ...textDocument },
      ...more,
    });
  return {
    here,
    capabilities,
    uriOf,
    tell,
    open: (path, text) => tell("didOpen", path, { languageId: "lisp", version: 1, text }),
    type: (path, text) => tell("didChange", path, { version: 2 }, { contentChanges: [{ text }] }),
    ask: (what, line = 0, character = 0, more = {}) =>
      connection.sendRequest(`textDocument/${what}`, {
        textDocument: { uri: uriOf("src/main.lsp") },
        position: { line, character },
        ...more,
      }),
    codes: (path) => expect.poll(() => published.get(uriOf(path))?.map(({ code }) => code), { timeout: 30_000 }),
    async quit() {
      await connection.sendRequest("shutdown");
      await connection.sendNotification("exit");
      return (await ended).status;
    },
  };
}

test("diagnostics follow the text as it is typed, across the cart's files and its disk", async () => {
  const { here, open, type, tell, ask, codes, uriOf, quit } = await editor();
  await open("src/main.lsp", '(print "🙂" (doubel 1))');
  await codes("src/main.lsp").toEqual(["unbound"]);
  const context = { diagnostics: [], only: ["quickfix"] };
  expect(await ask("codeAction", 0, 0, { range: range(0, 14, 14), context })).toMatchObject([
    {
      title: "Change to double",
      edit: { changes: { [uriOf("src/main.lsp")]: [{ range: range(0, 13, 19), newText: "double" }] } },
    },
  ]);
  await type("src/main.lsp", "(double 1)");
  await codes("src/main.lsp").toEqual([]);

  here.write("src/art.lsp", "(defn double (x) (- x))");
  here.write("cart.toml", `${FILES["cart.toml"]}[sprites]\nship = "lost.png"`);
  await tell("didSave", "src/main.lsp");
  await codes("src/art.lsp").toEqual(["one-operand"]);
  await codes("cart.toml").toEqual(["cart-file"]);
  await tell("didClose", "src/main.lsp");
  await codes("src/art.lsp").toEqual([]);

  await open("untitled:1", "(< 1 2 3)");
  await codes("untitled:1").toEqual(["chained-comparison"]);
  expect(await quit()).toBe(0);
});

test("every request that the server announces is answered", async () => {
  const { capabilities, open, ask, uriOf } = await editor();
  const [art, main] = [uriOf("src/art.lsp"), uriOf("src/main.lsp")];
  await open("src/main.lsp", "(defn go ()\r\n(double (sprite-width 'ship)) (sq 3))\r\n");
  expect(capabilities).toMatchObject({ hoverProvider: true, renameProvider: { prepareProvider: true } });

  expect((await ask("completion", 1, 24)).items).toMatchObject([
    { label: "ship", textEdit: { range: range(1, 23, 24) } },
  ]);
  expect(await ask("signatureHelp", 1, 8)).toMatchObject({ signatures: [{ label: "(double x)" }], activeParameter: 0 });
  expect((await ask("hover", 1, 3)).contents.value).toContain("Twice as much");
  expect(await ask("definition", 1, 3)).toEqual([{ uri: art, range: range(2, 6, 12) }]);
  expect(await ask("references", 1, 3, { context: { includeDeclaration: false } })).toEqual([
    { uri: main, range: range(1, 1, 7) },
  ]);
  expect(await ask("documentHighlight", 1, 3)).toMatchObject([{ range: range(1, 1, 7) }]);
  expect(await ask("documentSymbol")).toMatchObject([{ name: "go", selectionRange: range(0, 6, 8) }]);
  expect(await ask("prepareRename", 1, 24)).toEqual(range(1, 23, 27));
  expect((await ask("rename", 1, 24, { newName: "tug" })).changes).toEqual({
    [art]: [{ range: range(0, 11, 15), newText: "tug" }],
    [main]: [{ range: range(1, 23, 27), newText: "tug" }],
  });
  await expect(ask("rename", 1, 3, { newName: "list" })).rejects.toThrow("language's own names");
  expect(await ask("formatting", 0, 0, { options: {} })).toMatchObject([{ newText: "\r\n  " }]);
  expect(await ask("rangeFormatting", 0, 0, { options: {}, range: range(0, 0, 3) })).toEqual([]);
  const [selection] = await ask("selectionRange", 0, 0, { positions: [{ line: 1, character: 24 }] });
  expect([selection.range, selection.parent.range]).toEqual([range(1, 23, 27), range(1, 22, 27)]);

  const actions = await ask("codeAction", 0, 0, { range: range(1, 32, 32), context: { diagnostics: [] } });
  expect(Object.fromEntries(actions.map(({ kind, edit }) => [kind, edit.changes[main][0].newText]))).toMatchObject({
    "refactor.inline": "(* 3 3)",
    "refactor.rewrite.barf": expect.stringContaining("(sq) 3)"),
  });
});

test("with an editor that watches no files, nothing acts on what the disk used to hold", async () => {
  const main = "(double (map-cols 'cave))";
  const { here, open, ask, codes, uriOf } = await editor({ "src/art.lsp": FILES["src/art.lsp"], "src/main.lsp": main });
  await open("src/main.lsp", main);
  await codes("src/main.lsp").toEqual(["unbound", "unknown-name"]);

  here.write("art/cave.tsx", "<tileset");
  here.write(
    "art/cave.tmx",
    '<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="cave.tsx"/><layer width="1" height="1"><data encoding="csv">1</data></layer></map>',
  );
  here.write("cart.toml", `${FILES["cart.toml"]}[maps]\ncave = "art/cave.tmx"`);
  await codes("src/main.lsp").toEqual([]);
  await codes("art/cave.tsx").toEqual(["cart-file"]);
  here.write("art/cave.tsx", '<tileset name="cave" tilewidth="8" tileheight="8" tilecount="0" columns="0"/>');
  await codes("art/cave.tsx").toEqual([]);

  here.write("src/art.lsp", `\n${FILES["src/art.lsp"]}`);
  expect((await ask("rename", 0, 3, { newName: "twice" })).changes[uriOf("src/art.lsp")]).toEqual([
    { range: range(3, 6, 12), newText: "twice" },
  ]);
  here.write("src/art.lsp", `\n\n${FILES["src/art.lsp"]}`);
  expect(await ask("definition", 0, 3)).toEqual([{ uri: uriOf("src/art.lsp"), range: range(4, 6, 12) }]);
});

test("a used cart is edited with the cart that uses it, and a rename in it reaches a cart that is not open", async () => {
  const [safe, heist, other] = ["safe", "heist", "other"].map((name) => `${name}/src/main.lsp`);
  const user = (name) => `[cart]\nname = "${name}"\n[uses]\nsafe = "../safe"\n`;
  const [offered, pushed] = ["(defsurface dial mode (offer))", "(push-surface 'safe/dial)"];
  const { open, type, ask, codes, uriOf } = await editor(
    {
      "safe/cart.toml": '[cart]\nname = "safe"\n',
      "heist/cart.toml": user("heist"),
      "other/cart.toml": user("other"),
      [safe]: offered,
      [heist]: pushed,
      [other]: `\n${pushed}`,
    },
    { workspace: { workspaceEdit: { documentChanges: true } } },
  );
  const inFile = (path) => ({ textDocument: { uri: uriOf(path) } });
  await open(heist, pushed);
  expect(await ask("definition", 0, 22, inFile(heist))).toEqual([{ uri: uriOf(safe), range: range(0, 12, 16) }]);
  await open(safe, "(defsurface dial mode) (print (- 1))");
  await codes(heist).toEqual(["not-offered"]);
  await codes(safe).toEqual(["one-operand"]);
  await type(safe, offered);
  await codes(heist).toEqual([]);

  const change = (path, version, range) => ({
    textDocument: { uri: uriOf(path), version },
    edits: [{ range, newText: "knob" }],
  });
  expect((await ask("rename", 0, 13, { ...inFile(safe), newName: "knob" })).documentChanges).toEqual([
    change(safe, 2, range(0, 12, 16)),
    change(heist, 1, range(0, 20, 24)),
    change(other, null, range(1, 20, 24)),
  ]);
});
