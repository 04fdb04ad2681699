import { expect, test } from "vitest";
import first from "./fixtures/unsaved-log-1.json?raw";
import { bytes, MemoryStorage, SharedBrowser, textsOf } from "./testing/tabs.ts";
import { UnsavedLog } from "./unsaved-log.ts";

test("a unsavedLog of the first format is recovered", () => {
  const world = new SharedBrowser({ "src/main.lsp": "a", "old.lsp": "b" });
  world.storage.setItem("amberdeck.unsaved.p.closed", first);
  expect(textsOf(world.openTab().copy.files)).toEqual({ "src/main.lsp": '(print "λ")' });
});

test.each([first.replace('"format":1', '"format":2'), "{"])(
  "a newer or damaged unsavedLog is left as it is",
  (page) => {
    const storage = new MemoryStorage();
    storage.setItem("amberdeck.unsaved.p.closed", page);
    expect(new UnsavedLog("p", "tab", () => storage).take()).toEqual({ unsaved: [], refused: 1 });
    expect(storage.getItem("amberdeck.unsaved.p.closed")).toBe(page);
  },
);

test("a tab that opens a project again leaves its own unsavedLog in place", () => {
  const storage = new MemoryStorage();
  const unsavedLog = new UnsavedLog("p", "tab", () => storage);
  unsavedLog.write([{ path: "a", bytes: bytes("a"), bases: [] }]);
  expect([unsavedLog.take().unsaved, storage.length]).toEqual([[], 1]);
});

test("a project takes no other project's unsavedLog", () => {
  const storage = new MemoryStorage();
  new UnsavedLog("p2", "tab", () => storage).write([{ path: "a", bases: [] }]);
  expect(new UnsavedLog("p", "tab", () => storage).take().unsaved).toEqual([]);
});

test("a unsavedLog says so when the changes are past 4 MB", () => {
  const unsavedLog = new UnsavedLog("p", "tab", () => new MemoryStorage());
  expect(unsavedLog.write([{ path: "a", bytes: new Uint8Array(4 * 1024 * 1024 + 1), bases: [] }])).toBe(false);
});

test("a unsavedLog says so when storage is denied", () => {
  const unsavedLog = new UnsavedLog("p", "tab", () => {
    throw new Error("denied");
  });
  expect(unsavedLog.write([{ path: "a", bytes: bytes("a"), bases: [] }])).toBe(false);
  expect(unsavedLog.take().unsaved).toEqual([]);
});
