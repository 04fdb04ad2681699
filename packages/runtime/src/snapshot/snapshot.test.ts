import { expect, it } from "vitest";
import { census, Snapshot } from "./index.ts";

function world() {
  const list = [1, 2];
  const root = { list, map: new Map([["a", list]]), set: new Set([list]), bytes: Uint16Array.of(7), self: {} };
  root.self = root;
  return root;
}

it("writes every kind of container back in place, as often as asked", () => {
  const root = world();
  const { list } = root;
  const snapshot = new Snapshot(root);
  for (let round = 0; round < 2; round++) {
    list.push(3);
    root.list = [];
    root.map.set("b", []);
    root.set.clear();
    root.bytes[0] = 9;
    snapshot.restore();
    expect(root).toEqual(world());
    expect(root.list).toBe(list);
  }
});

it("counts a frozen object once, by its own word, and does not look inside", () => {
  const art = Object.freeze({ modelBytes: 1000, rows: new Uint8Array(5000) });
  expect(census([art, art]) - census([0, 0])).toBe(1000);
});

it("walks a long chain without recursion", () => {
  let chain: object = {};
  for (let i = 0; i < 100_000; i++) chain = { next: chain };
  expect(census(chain)).toBe(16 + 100_000 * 24);
});
