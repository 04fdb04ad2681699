import { expect, it } from "vitest";
import { outlinePicture, ringPicture, rowsPicture, turnPicture } from "./pictures.ts";

const rows = ({ width, height, pixels }) =>
  Array.from({ length: height }, (_, y) =>
    Array.from(pixels.subarray(y * width, (y + 1) * width), (pixel) => ".o#"[pixel]).join(""),
  );

it("makes round and square shapes", () => {
  expect(rows(ringPicture(2, 3))).toEqual([".###.", "#####", "#####", "#####", ".###."]);
  expect(rows(ringPicture(2, 1))).toEqual([".###.", "#...#", "#...#", "#...#", ".###."]);
  expect(rows(outlinePicture(4, 3, 1))).toEqual(["####", "#..#", "####"]);
});

it("turns a picture clockwise, exactly at each quarter", () => {
  const picture = rowsPicture(["#o.", "..#"]);
  expect([0, 0.25, 0.5, 0.75].map((turn) => rows(turnPicture(picture, turn)))).toEqual([
    ["#o.", "..#"],
    [".#", ".o", "#."],
    ["#..", ".o#"],
    [".#", "o.", "#."],
  ]);
});

it("cuts no corner off a turned picture", () => {
  const turned = turnPicture(outlinePicture(40, 10, 5), 1 / 12);
  expect(Math.abs(turned.pixels.filter(Boolean).length - 400)).toBeLessThan(5);
});
