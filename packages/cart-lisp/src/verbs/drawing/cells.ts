import { COLS, CONTENT_ROWS } from "@amberdeck/runtime/display";
import { flag, floored, glyphText, mapped, scaleParam } from "../art/params.ts";
import type { CartContext } from "../context.ts";
import { type Param, p, type Verb, verb } from "../declare/index.ts";

const colour = (name: string): Param<boolean> => mapped(p.integer(name, 0, 1), (value) => value === 1);
const cell = [floored("col"), floored("row")] as const;
const colours = [colour("fg"), colour("bg")] as const;

/** The top surface, marked for redraw. */
function cellSurface({ deck }: CartContext): CartContext["deck"]["router"]["top"] {
  const { top } = deck.router;
  top.needsRedraw = true;
  return top;
}

/** To spare drawing an allocation, every call fills in this one run. Nothing keeps it. */
const run = { col: 0, row: 0, glyphs: "", fg: false, bg: false, scale: 1 };

function print(
  cx: CartContext,
  col: number,
  row: number,
  fg: boolean,
  bg: boolean,
  glyphs: string,
  scale: number,
): true {
  const { view, def } = cellSurface(cx);
  run.col = col;
  run.row = row;
  run.glyphs = glyphs;
  run.fg = fg;
  run.bg = bg;
  run.scale = scale;
  cx.deck.screen.display.composer.printCells(view, def.kind, run);
  return true;
}

function setBlocks(cx: CartContext, x: number, y: number, w: number, h: number, on: boolean): true {
  const { view, def } = cellSurface(cx);
  cx.deck.screen.display.composer.setBlocks(view, def.kind, x, y, w, h, on);
  return true;
}

function clear(cx: CartContext, what: "clearCells" | "clearBlocks"): true {
  const { view, def } = cellSurface(cx);
  cx.deck.screen.display.composer[what](view, def.kind);
  return true;
}

function hint(name: string, meaning: string): Verb {
  return verb({
    name,
    params: [],
    where: "anywhere",
    device: true,
    doc: `On the device, a hint that ${meaning}. Here it has no effect.`,
    example: { code: `(${name})`, gives: "t" },
    run: () => true,
  });
}

export const CELL_VERBS = [
  verb({
    name: "cell-set",
    params: [...cell, p.integer("code", 0, 255), ...colours],
    where: "cells",
    device: true,
    doc: "Puts one glyph of the code page in a cell. Columns run from 0 to 127 and rows from 1 to 73; a colour is 1, lit, or 0. A call aimed at any other row is dropped and counted. A mode surface keeps its cells; a pixel surface paints them at once, in `on-draw` or `on-hud`, without the camera.",
    example: { code: "(cell-set 4 2 3 1 0) ; a heart", gives: "t" },
    run: (cx, col, row, code, fg, bg) => print(cx, col, row, fg, bg, String.fromCharCode(code), 1),
  }),
  verb({
    name: "cell-print",
    params: [...cell, ...colours, glyphText("text")],
    where: "cells",
    device: true,
    doc: "Writes text in a row of cells. It is cut at both edges and never wraps. A character that is not on the code page draws as `□`.",
    example: { code: '(cell-print 0 1 1 0 "HELLO")', gives: "t" },
    run: (cx, col, row, fg, bg, text) => print(cx, col, row, fg, bg, text, 1),
  }),
  verb({
    name: "cell-print-big",
    params: [...cell, ...colours, glyphText("text"), scaleParam],
    where: "cells",
    doc: "As `cell-print`, with each glyph covering `scale` by `scale` cells. Text for reading wants a scale of 2 or more.",
    example: { code: '(cell-print-big 4 4 0 1 " CONTRACTS " 3)', gives: "t" },
    run: (cx, col, row, fg, bg, text, scale) => print(cx, col, row, fg, bg, text, scale),
  }),
  verb({
    name: "cell-clear-cart-region",
    params: [],
    where: "cells",
    device: true,
    doc: "Clears the cells, and leaves the half blocks. On a pixel surface it blacks out the content area.",
    example: { code: '(cell-print 0 1 1 0 "GONE")\n(half-block-rect 0 2 4 4 t)\n(cell-clear-cart-region)', gives: "t" },
    run: (cx) => clear(cx, "clearCells"),
  }),
  verb({
    name: "cell-cols",
    params: [],
    where: "anywhere",
    device: true,
    doc: "Gives the number of columns.",
    example: { code: "(cell-cols)", gives: "128" },
    run: () => COLS,
  }),
  verb({
    name: "cell-rows-usable",
    params: [],
    where: "anywhere",
    device: true,
    doc: "Gives the number of rows that a cart may write, which start at row 1.",
    example: { code: "(cell-rows-usable)", gives: "73" },
    run: () => CONTENT_ROWS,
  }),
  verb({
    name: "half-block-set",
    params: [floored("x"), floored("y"), flag("on")],
    where: "cells",
    device: true,
    doc: "Sets one block of a canvas of 128 by 146 blocks, each 8 by 4 pixels. Only nil turns it off: 0 lights it. A lit block shows over the cell.",
    example: { code: "(half-block-set 64 73 t)", gives: "t" },
    run: (cx, x, y, on) => setBlocks(cx, x, y, 1, 1, on),
  }),
  verb({
    name: "half-block-rect",
    params: [floored("x"), floored("y"), floored("w"), floored("h"), flag("on")],
    where: "cells",
    device: true,
    doc: "Sets a rectangle of half blocks, cut at the edges.",
    example: { code: "(half-block-rect 0 140 24 6 t)", gives: "t" },
    run: setBlocks,
  }),
  verb({
    name: "half-block-clear",
    params: [],
    where: "cells",
    device: true,
    doc: "Clears the half blocks, and leaves the cells.",
    example: { code: '(cell-print 0 1 1 0 "KEPT")\n(half-block-rect 0 2 4 4 t)\n(half-block-clear)', gives: "t" },
    run: (cx) => clear(cx, "clearBlocks"),
  }),
  hint("present", "the frame is ready"),
  hint("yield", "the system may run"),
];
