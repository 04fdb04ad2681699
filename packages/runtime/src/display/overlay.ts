import { type ByteString, sliceBytes } from "../text/index.ts";
import { bitAt } from "./bitmap.ts";
import { toGlyphs } from "./code-page.ts";
import { GLYPHS } from "./font.ts";
import { crossAt } from "./line.ts";
import { type Rgba, rgbaWord, rgbaWords } from "./present.ts";
import { CELL, CONTENT_HEIGHT, CONTENT_TOP, CONTENT_WIDTH } from "./screen.ts";

/** In whole content pixels. */
export type OverlayShape =
  | { readonly kind: "line"; readonly x1: number; readonly y1: number; readonly x2: number; readonly y2: number }
  | { readonly kind: "rect"; readonly x: number; readonly y: number; readonly w: number; readonly h: number }
  | { readonly kind: "circle"; readonly x: number; readonly y: number; readonly r: number }
  | { readonly kind: "text"; readonly x: number; readonly y: number; readonly text: ByteString };

/** Cyan, which is none of the phosphors. */
export const OVERLAY_COLOUR = [0x30, 0xd0, 0xff] as const;

const MOST_SHAPES = 4096;
const LONGEST_TEXT = 1024;
const COLOUR = rgbaWord(OVERLAY_COLOUR);

/** The queue of debug shapes. It is state, but no part of the canonical frame. */
export class Overlay {
  /** From a surface's handlers in an earlier tick. */
  private standing: OverlayShape[] = [];
  /** From a surface's handlers in this tick. */
  private lasting: OverlayShape[] = [];
  private brief: OverlayShape[] = [];

  /** Call as each tick starts. */
  beginTick(): void {
    if (this.brief.length > 0) this.brief = [];
    if (this.lasting.length === 0) return;
    this.standing = this.lasting;
    this.lasting = [];
  }

  /** Call in each tick that redraws, at any point of it. */
  redrawn(): void {
    if (this.standing.length > 0) this.standing = [];
  }

  /** A shape from a surface's own handler lasts until the next tick that redraws; any other lasts one tick. */
  add(shape: OverlayShape, fromSurface: boolean): void {
    if (this.lasting.length + this.brief.length >= MOST_SHAPES) return;
    const kept = shape.kind === "text" ? { ...shape, text: sliceBytes(shape.text, 0, LONGEST_TEXT) } : shape;
    (fromSurface ? this.lasting : this.brief).push(Object.freeze(kept));
  }

  shapes(): OverlayShape[] {
    return [...this.standing, ...this.lasting, ...this.brief].slice(0, MOST_SHAPES);
  }
}

/** From `left` to `right`, both included. */
function span(out: Int32Array, left: number, right: number, y: number): void {
  if (y < 0 || y >= CONTENT_HEIGHT) return;
  const row = (y + CONTENT_TOP) * CONTENT_WIDTH;
  const last = Math.min(CONTENT_WIDTH - 1, right);
  for (let x = Math.max(0, left); x <= last; x++) out[row + x] = COLOUR;
}

function line(out: Int32Array, x1: number, y1: number, x2: number, y2: number): void {
  if (Math.abs(y2 - y1) > Math.abs(x2 - x1)) {
    for (let y = Math.max(0, Math.min(y1, y2)); y <= Math.min(CONTENT_HEIGHT - 1, Math.max(y1, y2)); y++) {
      const x = crossAt(y1, x1, y2, x2, y);
      span(out, x, x, y);
    }
  } else {
    for (let x = Math.max(0, Math.min(x1, x2)); x <= Math.min(CONTENT_WIDTH - 1, Math.max(x1, x2)); x++) {
      span(out, x, x, crossAt(x1, y1, x2, y2, x));
    }
  }
}

function rect(out: Int32Array, x: number, y: number, w: number, h: number): void {
  if (w < 1 || h < 1) return;
  const right = x + w - 1;
  const bottom = y + h - 1;
  line(out, x, y, right, y);
  line(out, x, bottom, right, bottom);
  line(out, x, y, x, bottom);
  line(out, right, y, right, bottom);
}

/** How far a disc reaches to each side, `dy` from its centre; -1 past its edge. It matches `(ring r)`. */
function reach(radius: number, dy: number): number {
  return Math.abs(dy) > radius ? -1 : Math.floor(Math.sqrt(radius * radius + radius - dy * dy));
}

function circle(out: Int32Array, x: number, y: number, r: number): void {
  for (let row = Math.max(0, y - r); row <= Math.min(CONTENT_HEIGHT - 1, y + r); row++) {
    const outer = reach(r, row - y);
    const inner = Math.min(outer, reach(r - 1, row - y) + 1);
    span(out, x - outer, x - inner, row);
    span(out, x + inner, x + outer, row);
  }
}

function text(out: Int32Array, x: number, y: number, bytes: ByteString): void {
  for (const [row, glyphs] of toGlyphs(bytes).split("\n").entries()) {
    for (let col = 0; col < glyphs.length; col++) {
      const left = x + col * CELL;
      if (left >= CONTENT_WIDTH || y + row * CELL >= CONTENT_HEIGHT) break;
      if (left <= -CELL || y + row * CELL <= -CELL) continue;
      const { ink } = GLYPHS[glyphs.charCodeAt(col) & 0xff];
      for (let i = 0; i < CELL * CELL; i++) {
        if (bitAt(ink, 1, i & 7, i >> 3)) span(out, left + (i & 7), left + (i & 7), y + row * CELL + (i >> 3));
      }
    }
  }
}

/** Draws onto a presented picture, inside the content area. */
export function drawOverlay(shapes: readonly OverlayShape[], rgba: Rgba): void {
  const out = rgbaWords(rgba);
  for (const shape of shapes) {
    switch (shape.kind) {
      case "line":
        line(out, shape.x1, shape.y1, shape.x2, shape.y2);
        break;
      case "rect":
        rect(out, shape.x, shape.y, shape.w, shape.h);
        break;
      case "circle":
        circle(out, shape.x, shape.y, shape.r);
        break;
      case "text":
        text(out, shape.x, shape.y, shape.text);
        break;
    }
  }
}
