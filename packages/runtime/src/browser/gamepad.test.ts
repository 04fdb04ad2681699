import { expect, onTestFinished, test, vi } from "vitest";
import { Controls } from "./controls.ts";
import { pollGamepads } from "./gamepad.ts";

const pad = (pressed, axes = [0, 0, 0, 0], mapping = "standard") => ({
  id: "pad",
  index: 0,
  mapping,
  axes,
  buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.includes(index) })),
});

test("a button held over several polls is one press, and unplugging the pad releases it", () => {
  const controls = new Controls();
  pollGamepads(controls, [null, pad([0, 14])]);
  pollGamepads(controls, [null, pad([0, 14])]);
  pollGamepads(controls, [null, null]);
  expect(controls.take().map(({ kind, key }) => `${kind} ${key}`)).toEqual([
    "down EVAL",
    "down PAD-4",
    "up EVAL",
    "up PAD-4",
  ]);
});

test("both sticks move the trackpoint, and a stick at rest does not drift", () => {
  const controls = new Controls();
  pollGamepads(controls, [pad([], [0.08, -0.05, 0, 0])]);
  expect(Array.from({ length: 100 }, () => controls.take()).flat()).toEqual([]);
  pollGamepads(controls, [pad([], [1, 0, 0, -1])]);
  expect(controls.take()).toEqual([{ kind: "point", dx: 32, dy: -32 }]);
});

test("a light touch adds up to whole pixels", () => {
  const controls = new Controls();
  pollGamepads(controls, [pad([], [-0.2, 0, 0, 0])]);
  const moves = Array.from({ length: 10 }, () => controls.take()).flat();
  expect(moves).toEqual(Array(4).fill({ kind: "point", dx: -1, dy: 0 }));
});

test("a pad of an unknown layout does not drift by axes that rest at an end, and its stick and buttons work", () => {
  const controls = new Controls();
  const taken = (pressed, axes) => {
    pollGamepads(controls, [pad(pressed, axes, "")]);
    return controls.take();
  };
  expect(taken([], [0, -1, 0, -1])).toEqual([]);
  expect(taken([], [1, -1, -1, -1])).toEqual([{ kind: "point", dx: 32, dy: 0 }]);
  expect(taken([0], [0, -1, -1, -1])).toEqual([{ kind: "down", key: "EVAL" }]);
});

test("where the host forbids gamepads, polling goes on without them", () => {
  const getGamepads = vi.fn(() => {
    throw new DOMException("disallowed by permissions policy", "SecurityError");
  });
  vi.stubGlobal("navigator", { getGamepads });
  onTestFinished(() => void vi.unstubAllGlobals());
  const controls = new Controls();
  pollGamepads(controls);
  pollGamepads(controls);
  expect([controls.take(), getGamepads.mock.calls.length]).toEqual([[], 1]);
});
