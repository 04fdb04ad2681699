import { expect, test } from "vitest";
import { DEFAULT_BINDINGS, rebind } from "./bindings.ts";
import { Controls } from "./controls.ts";
import { keyName } from "./key-names.ts";
import { attachKeyboard } from "./keyboard.ts";

function keyboard(bindings = DEFAULT_BINDINGS) {
  const display = new EventTarget();
  const controls = new Controls();
  const detach = attachKeyboard(display, controls, () => bindings);
  /** Gives whether the page keeps the event. */
  const send = (type, code?, more?) =>
    display.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), { code, ...more }));
  const taken = () => controls.take().map((input) => Object.values(input).join(" "));
  return { send, taken, detach };
}

test("a tap shorter than a tick is one press", () => {
  const { send, taken } = keyboard();
  send("keydown", "Space");
  send("keyup", "Space");
  expect(taken()).toEqual(["down EVAL", "up EVAL"]);
  expect(taken()).toEqual([]);
});

test("a key held until the system repeats it is one press, and scrolls nothing", () => {
  const { send, taken } = keyboard();
  send("keydown", "ArrowDown");
  expect(send("keydown", "ArrowDown", { repeat: true })).toBe(false);
  expect(taken()).toEqual(["down PAD-8"]);
});

test("losing focus releases every key and the trackpoint, as input that a replay can record", () => {
  const { send, taken } = keyboard();
  for (const code of ["KeyZ", "ArrowLeft", "KeyL"]) send("keydown", code);
  expect(taken()).toEqual(["down CAR", "down PAD-4", "point 12 0"]);
  send("blur");
  expect(taken()).toEqual(["up CAR", "up PAD-4"]);
  send("keyup", "KeyZ");
  expect(taken()).toEqual([]);
});

test("keys go by physical position, and are named as the keyboard prints them", () => {
  const { send, taken } = keyboard();
  send("keydown", "KeyQ", { key: "a" });
  expect(taken()).toEqual(["down QUOTE"]);
  const azerty = new Map(Object.entries({ KeyQ: "a", Digit2: "é" }));
  expect(["KeyQ", "Digit2", "ArrowUp", "Numpad8"].map((code) => keyName(code, azerty))).toEqual([
    "A",
    "2",
    "↑",
    "Num 8",
  ]);
});

test("shortcuts, AltGr and Tab are left to the page", () => {
  const { send, taken } = keyboard();
  expect(send("keydown", "Digit8", { ctrlKey: true, altKey: true })).toBe(true);
  expect(send("keydown", "KeyR", { ctrlKey: true })).toBe(true);
  expect(send("keydown", "KeyS", { metaKey: true })).toBe(true);
  expect(send("keydown", "Tab")).toBe(true);
  expect(taken()).toEqual([]);
});

test("two PC keys for one deck key hold it until both are up", () => {
  const { send, taken } = keyboard();
  send("keydown", "ArrowUp");
  send("keydown", "Numpad8");
  send("keyup", "ArrowUp");
  expect(taken()).toEqual(["down PAD-2"]);
  send("keyup", "Numpad8");
  expect(taken()).toEqual(["up PAD-2"]);
});

test("a remapped key works in place of the old one, until the keyboard is detached", () => {
  const { send, taken, detach } = keyboard(rebind(DEFAULT_BINDINGS, "EVAL", "KeyM"));
  send("keydown", "Space");
  send("keydown", "KeyM");
  detach();
  send("keydown", "KeyZ");
  expect(taken()).toEqual(["down EVAL", "up EVAL"]);
});
