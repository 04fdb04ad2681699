import { DEAF } from "@amberdeck/emulator/session";
import { expect, test } from "vitest";
import { offeredKeys } from "./offered.ts";

const shown = (hints, listening = {}) =>
  offeredKeys(hints, { ...DEAF, ...listening }).map(({ key, label, isLive }) => (isLive ? `${key}:${label}` : "gap"));

test("a control gets one button, and its arrows too if it begins with one", () => {
  expect(shown([{ keys: ["EVAL", "PAD-8", "ENTER"], label: "DROP" }])).toEqual(["EVAL:DROP"]);
  expect(shown([{ keys: ["PAD-2", "CAR", "EVAL"], label: "JUMP" }])).toEqual(["PAD-2:JUMP", "CAR:JUMP"]);
});

test("a disabled command leaves a gap, a key's gestures share a button, and a key without a label has one", () => {
  const hints = [
    { keys: ["CAR"], gesture: "tap", label: "OPEN" },
    { keys: ["CAR"], gesture: "long-press", label: "FORCE" },
    { keys: ["NIL"], gesture: "tap", label: "" },
  ];
  expect(shown(hints, { commanded: ["CDR", "CAR", "NIL"], heard: ["ENTER"] })).toEqual([
    "gap",
    "CAR:OPEN · hold: FORCE",
    "NIL:",
    "ENTER:",
  ]);
});

test("EVAL is last and BACK is first, however a surface declares them", () => {
  const hints = ["EVAL", "CDR", "CAR", "BACK"].map((key) => ({ keys: [key], label: "DO" }));
  expect(shown(hints)).toEqual(["BACK:DO", "CDR:DO", "CAR:DO", "EVAL:DO"]);
});
