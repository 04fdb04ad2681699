import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { changedFiles, stampsOf } from "./stamps.ts";

test("a folder's files are watched only once it is a cart", () => {
  const root = mkdtempSync(join(tmpdir(), "amberdeck-stamps-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const changesFromWriting = (path, text) => {
    const before = stampsOf([root]);
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
    return changedFiles(before, stampsOf([root]));
  };
  const source = join(root, "src/main.lsp");
  expect(changesFromWriting("src/main.lsp", "1")).toEqual([]);
  expect(changesFromWriting("cart.toml", "")).toEqual([root, join(root, "cart.toml"), source]);
  expect(changesFromWriting("src/main.lsp", "12")).toEqual([source]);
  expect(changesFromWriting(".git/index", "")).toEqual([]);
});
