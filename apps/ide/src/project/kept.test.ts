import { expect, test, vi } from "vitest";
import { keptWithProject } from "./kept.ts";

vi.mock("./database.ts", () => {
  const rows = new Map();
  const store = {
    get: async (key) => rows.get(`${key}`),
    put: async (row) => rows.set(`${[row.project, row.name]}`, row),
    delete: async (key) => rows.delete(`${key}`),
  };
  const database = { get: (_, key) => store.get(key), transaction: () => ({ store }) };
  return { projectDatabase: async () => database, committed: (_, work) => work() };
});

test("a kept value is upgraded by a newer version, and left alone by an older one", async () => {
  const older = keptWithProject<number>("seeds", 1);
  const newer = keptWithProject<number[]>("seeds", 2, (seed) => [seed as number]);
  await older.write("p", 7);
  expect([await newer.read("p"), await newer.read("other")]).toEqual([[7], undefined]);
  await newer.write("p", [8, 9]);
  await older.write("p", undefined);
  expect([await older.read("p"), await newer.read("p")]).toEqual([undefined, [8, 9]]);
});
