import { expect, it } from "vitest";
import { gridOf, rowsOf } from "./grid.ts";
import { stillOn } from "./selection.ts";
import { afterStroke } from "./stroke.ts";

const drawingOf = (...rows) => ({ grid: gridOf(rows[0].length, rows.length, (x, y) => ".o#".indexOf(rows[y][x])) });
const rows = ({ grid }) => rowsOf(grid, (cell) => ".o#"[cell]);
const stroke = (drawing, tool, ...points) =>
  afterStroke(drawing, { tool, value: 2, points: points.map(([x, y]) => ({ x, y })) }, 0);

const EMPTY = drawingOf("....", "....", "....");

it("leaves no gap in a quick pencil stroke, and does not wrap one that leaves the picture", () => {
  expect(rows(stroke(EMPTY, "pencil", [0, 0], [6, 0], [6, 2], [2, 2]))).toEqual(["####", "....", "..##"]);
});

it("draws a line and a rectangle between the first point and the last", () => {
  expect(rows(stroke(EMPTY, "line", [0, 0], [3, 0], [2, 2]))).toEqual(["#...", ".#..", "..#."]);
  expect(rows(stroke(EMPTY, "rectangle", [3, 2], [0, 0]))).toEqual(["####", "#..#", "####"]);
});

it("fills up to a diagonal wall and no further", () => {
  expect(rows(stroke(drawingOf("..o.", ".o..", "o..."), "fill", [0, 0]))).toEqual(["##o.", "#o..", "o..."]);
});

it("moves a selection over other pixels and off the edge and back, and harms neither", () => {
  const selected = stroke(drawingOf("#oo.", "...."), "select", [0, 0], [0, 9]);
  const over = stroke(selected, "select", [0, 0], [1, 0]);
  expect(rows(over)).toEqual([".#o.", "...."]);
  const off = stroke(over, "select", [1, 1], [3, 0]);
  expect(rows(off)).toEqual([".oo.", "...."]);
  expect(rows(stroke(off, "select", [3, 0], [3, 1]))).toEqual([".oo#", "...."]);
  expect(stillOn(over.selection, selected.grid, 0)).toBeUndefined();
});
