import { expect, test } from "vitest";
import first from "./fixtures/journal-1.json?raw";
import { Journal } from "./journal.ts";
import { bytes, MemoryStorage, textsOf, World } from "./testing/tabs.ts";

test("a journal of the first format is recovered", () => {
  const world = new World({ "src/main.lsp": "a", "old.lsp": "b" });
  world.storage.setItem("amberdeck.unsaved.p.closed", first);
  expect(textsOf(world.openTab().copy.files)).toEqual({ "src/main.lsp": '(print "λ")' });
});

test.each([first.replace('"format":1', '"format":2'), "{"])("a newer or damaged journal is left as it is", (page) => {
  const storage = new MemoryStorage();
  storage.setItem("amberdeck.unsaved.p.closed", page);
  expect(new Journal("p", "tab", () => storage).take()).toEqual({ unsaved: [], refused: 1 });
  expect(storage.getItem("amberdeck.unsaved.p.closed")).toBe(page);
});

test("a tab that opens a project again leaves its own journal in place", () => {
  const storage = new MemoryStorage();
  const journal = new Journal("p", "tab", () => storage);
  journal.write([{ path: "a", bytes: bytes("a"), bases: [] }]);
  expect([journal.take().unsaved, storage.length]).toEqual([[], 1]);
});

test("a project takes no other project's journal", () => {
  const storage = new MemoryStorage();
  new Journal("p2", "tab", () => storage).write([{ path: "a", bases: [] }]);
  expect(new Journal("p", "tab", () => storage).take().unsaved).toEqual([]);
});

test("a journal says so when the changes are past 4 MB", () => {
  const journal = new Journal("p", "tab", () => new MemoryStorage());
  expect(journal.write([{ path: "a", bytes: new Uint8Array(4 * 1024 * 1024 + 1), bases: [] }])).toBe(false);
});

test("a journal says so when storage is denied", () => {
  const journal = new Journal("p", "tab", () => {
    throw new Error("denied");
  });
  expect(journal.write([{ path: "a", bytes: bytes("a"), bases: [] }])).toBe(false);
  expect(journal.take().unsaved).toEqual([]);
});
