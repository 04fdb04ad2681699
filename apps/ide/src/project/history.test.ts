import { expect, test } from "vitest";
import type { Version } from "./database.ts";
import { expired } from "./history.ts";

const version = (id, reason, size): Version => ({ id, project: "p", path: "a", time: 0, reason, size });

test("the oldest edits go past 300, and no amount of them pushes out a deleted file", () => {
  const edits = Array.from({ length: 302 }, (_, id) => version(id, "edited", 1));
  expect(expired([...edits, version(999, "deleted", 1)]).map(({ id }) => id)).toEqual([300, 301]);
});

test("replaced files are kept up to 96 MB", () => {
  const large = [0, 1, 2, 3].map((id) => version(id, "replaced", 32 * 1024 * 1024));
  expect(expired(large).map(({ id }) => id)).toEqual([3]);
});
