import { expect, test } from "vitest";
import { Controls } from "./controls.ts";
import { deckHook, pageOptions } from "./hook.ts";

function scripted() {
  const controls = new Controls();
  const ticks = [];
  const hook = deckHook({
    controls,
    ready: async () => {},
    async step(count) {
      for (let i = 0; i < count; i++) ticks.push(await controls.take());
    },
    report: () => ({ tick: ticks.length }),
    png: () => new Uint8Array(),
  });
  return { hook, ticks };
}

test("a script's calls take effect in order, even unawaited", async () => {
  const { hook, ticks } = scripted();
  hook.key("CAR", "down");
  hook.step(2);
  hook.point(3, -2);
  hook.key("CAR", "up");
  hook.step();
  expect(await hook.report()).toEqual({ tick: 3 });
  expect(ticks).toEqual([
    [{ kind: "down", key: "CAR" }],
    [],
    [
      { kind: "up", key: "CAR" },
      { kind: "point", dx: 3, dy: -2 },
    ],
  ]);
});

test("a wrong call is refused with its cause, and later calls still work", async () => {
  const { hook } = scripted();
  await expect(hook.key("EVLA", "tap")).rejects.toThrow("did you mean EVAL?");
  await expect(hook.key("EVAL", "press")).rejects.toThrow("down, up or tap");
  await expect(hook.step(-1)).rejects.toThrow("a count of ticks");
  await expect(hook.point(Number.NaN, 0)).rejects.toThrow("whole pixels");
  expect(await hook.report()).toEqual({ tick: 0 });
});

test("the page's address may pause the deck and set its seed", () => {
  expect(pageOptions("")).toEqual({ paused: false, seed: undefined });
  expect(pageOptions("?paused&seed=-7")).toEqual({ paused: true, seed: -7 });
  for (const seed of ["", "x", "1.5", "4294967296"]) expect(() => pageOptions(`?seed=${seed}`)).toThrow("whole number");
});
