import fc from "fast-check";
import { expect, it } from "vitest";
import { census, History, Reflected, type Snapshot } from "./index.ts";

class Shelf extends Reflected {
  list = [1, 2];
  map = new Map([["a", this.list]]);
  set = new Set([this.list]);
  bytes = Uint16Array.of(7);
}

class Cell extends Reflected {
  value = 0;
  next: Cell | null = null;
}

it("writes every kind of container back in place, as often as asked", () => {
  const [history, shelf] = [new History(), new Shelf()];
  const { list } = shelf;
  const fresh = structuredClone({ ...shelf });
  const snapshot = history.snapshot();
  for (let round = 0; round < 2; round++) {
    history.touch(shelf);
    list.push(3);
    shelf.list = [];
    shelf.map.set("b", []);
    shelf.set.clear();
    shelf.bytes[0] = 9;
    snapshot.restore();
    expect({ ...shelf }).toEqual(fresh);
    expect(shelf.list).toBe(list);
  }
});

it("gives back each snapshot's state, in any order and whichever others have been released", () => {
  const step = fc.tuple(fc.constantFrom("write", "write", "grow", "take", "restore", "release", "try"), fc.nat(50));
  fc.assert(
    fc.property(fc.array(step, { minLength: 60, maxLength: 120 }), (steps) => {
      const [history, root] = [new History(), new Cell()];
      const cells = (cell: Cell | null = root): Cell[] => (cell ? [cell, ...cells(cell.next)] : []);
      const look = () => cells().map(({ value }) => value);
      const taken: { snapshot: Snapshot; state: number[] }[] = [];
      const write = (n: number, value: number, grows: boolean) => {
        const cell = cells()[n % cells().length];
        history.touch(cell);
        if (grows) cell.next = Object.assign(new Cell(), { next: n % 3 ? cell.next : null });
        else cell.value = value;
      };
      for (const [i, [kind, n]] of steps.entries()) {
        const [before, chosen] = [look(), taken[n % taken.length]];
        if (kind === "write" || kind === "grow") write(n, i + 1, kind === "grow");
        else if (kind === "take") taken.push({ snapshot: history.snapshot(), state: before });
        else if (kind === "try") history.tentatively(() => write(n, -1, false));
        else if (kind === "release" && chosen) taken.splice(taken.indexOf(chosen), 1)[0].snapshot.release();
        else chosen?.snapshot.restore();
        if (kind !== "write" && kind !== "grow")
          expect(look()).toEqual((kind === "restore" && chosen?.state) || before);
      }
    }),
    { seed: 12, numRuns: 500 },
  );
});

it("saves an old object once however often it is written, and a new one never", () => {
  const [history, old] = [new History(), new Cell()];
  history.snapshot();
  for (const cell of [old, new Cell(), old]) history.touch(cell);
  expect(history.written.map(({ object }) => object)).toEqual([old]);
});

it("keeps nothing of the snapshots between two once they are released", () => {
  const [history, root] = [new History(), new Cell()];
  history.snapshot();
  for (let i = 0; i < 100; i++) {
    const passing = history.snapshot();
    for (const cell of [root, root.next ?? root]) history.touch(cell);
    root.next = new Cell();
    passing.release();
  }
  expect(history.written).toHaveLength(1);
});

it("refuses to restore a snapshot that has been released", () => {
  const snapshot = new History().snapshot();
  snapshot.release();
  expect(() => snapshot.restore()).toThrow("released");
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
