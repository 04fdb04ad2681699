import { type CellRun, makeCells, paintCells, paintRun, storeRun } from "./cells.ts";
import { keptBits, sixteenths } from "./dither.ts";
import type { Framebuffer } from "./framebuffer.ts";
import { makeBlocks, paintBlockRect, paintBlocks, storeBlocks } from "./half-blocks.ts";
import { Pen } from "./pen.ts";
import { COLS, CONTENT_BOTTOM, CONTENT_ROWS, CONTENT_TOP, type SurfaceKind } from "./screen.ts";
import type { View } from "./view.ts";

/** What making or scanning a whole grid costs. */
const GRID_STEPS = (COLS * CONTENT_ROWS) / 16;

/** Blacks out the pixels of the content area that a fade of so many sixteenths leaves out. */
export function dimContent(frame: Framebuffer, fade: number): void {
  if (fade === 0 || !frame.painting) return;
  for (let y = CONTENT_TOP; y < CONTENT_BOTTOM; y++) frame.thin(y, keptBits(fade, y));
}

/** Paints the content area, stage by stage, straight into the framebuffer. */
export class Composer {
  /** For the pixel verbs: it has the camera in `on-draw`, and the HUD's fade in `on-hud`. */
  readonly pen: Pen;
  /** The `cell-` calls that were dropped for aiming at the chrome or past it. */
  private chromeViolations = 0;
  /** For the cell verbs: it never has the camera. */
  private readonly cellPen: Pen;
  /** The grids that the frame being composed has cleared, so that it need not make new ones. */
  private spareCells: Int32Array | null = null;
  private spareBlocks: Uint8Array | null = null;

  constructor(frame: Framebuffer) {
    this.pen = new Pen(frame, CONTENT_TOP, CONTENT_BOTTOM);
    this.cellPen = new Pen(frame, CONTENT_TOP, CONTENT_BOTTOM);
  }

  /** The steps that drawing has cost since the last call: the same whether or not the framebuffer is painting. */
  takeWork(): number {
    return this.pen.takeWork() + this.cellPen.takeWork();
  }

  /** How many calls have been dropped since the last time that this was asked. */
  takeChromeViolations(): number {
    const { chromeViolations } = this;
    this.chromeViolations = 0;
    return chromeViolations;
  }

  /** Says how many steps the coming verb may spend. The system's own painting has no such limit. */
  allow(steps: number): void {
    this.pen.allowance = steps;
    this.cellPen.allowance = steps;
  }

  compose(
    view: View,
    kind: SurfaceKind,
    onDraw: (() => void) | null,
    onHud: (() => void) | null,
    backdrop: Uint8Array | null,
  ): void {
    const { pen } = this;
    this.allow(Number.POSITIVE_INFINITY);
    this.aim(0, 0, 0);
    // The system's own part of a frame is bounded, and is not the cart's to pay for.
    const { work } = pen;
    if (backdrop) pen.frame.unpack(backdrop, CONTENT_TOP, CONTENT_BOTTOM);
    else pen.clear();
    pen.work = work;
    if (onDraw !== null || kind !== "mode") {
      this.spareCells = view.cells;
      this.spareBlocks = view.blocks;
      view.cells = null;
      view.blocks = null;
    }
    this.aim(view.cameraX, view.cameraY, 0);
    if (view.scene) view.show(view.scene, pen, 0, 0, "behind", backdrop === null);
    onDraw?.();
    this.allow(Number.POSITIVE_INFINITY);
    if (view.scene) view.show(view.scene, pen, 0, 0, "front");
    this.aim(0, 0, 0);
    if (kind === "mode" && pen.frame.painting) this.paintGrids(view, backdrop === null);
    dimContent(pen.frame, sixteenths(view.sceneFade));
    this.aim(0, 0, sixteenths(view.hudFade));
    onHud?.();
    this.aim(0, 0, 0);
    this.spareCells = null;
    this.spareBlocks = null;
  }

  /** Runs `draw` with the pixel verbs and the cell verbs held to a rectangle, which is where the camera puts it. */
  clipped<T>(x: number, y: number, width: number, height: number, draw: () => T): T {
    const left = x + this.pen.originX;
    const top = y + this.pen.originY;
    const bounds = { left, top, right: left + width, bottom: top + height };
    return this.pen.clipped(bounds, () => this.cellPen.clipped(bounds, draw));
  }

  /** A mode surface keeps the run, and a pixel surface paints it at once. The coordinates are whole. */
  printCells(view: View, kind: SurfaceKind, run: CellRun): void {
    if (run.row < 1 || run.row > CONTENT_ROWS) {
      this.chromeViolations++;
    } else if (kind === "mode") {
      if (view.cells === null) this.pen.work += GRID_STEPS;
      view.cells ??= this.spareCells?.fill(0) ?? makeCells();
      this.pen.work += storeRun(view.cells, run);
    } else {
      paintRun(this.cellPen, run);
    }
  }

  clearCells(view: View, kind: SurfaceKind): void {
    view.cells = null;
    if (kind !== "mode") this.cellPen.clear();
  }

  /** A pixel surface paints the blocks at once, and keeps them only so that they can be cleared. */
  setBlocks(view: View, kind: SurfaceKind, x: number, y: number, w: number, h: number, on: boolean): void {
    if (view.blocks === null) this.pen.work += GRID_STEPS;
    view.blocks ??= this.spareBlocks?.fill(0) ?? makeBlocks();
    this.pen.work += 2 * storeBlocks(view.blocks, x, y, w, h, on);
    if (kind !== "mode") paintBlockRect(this.cellPen, x, y, w, h, on);
  }

  clearBlocks(view: View, kind: SurfaceKind): void {
    if (kind !== "mode" && view.blocks !== null) {
      this.pen.work += GRID_STEPS;
      paintBlocks(this.cellPen, view.blocks, false);
    }
    view.blocks = null;
  }

  private aim(cameraX: number, cameraY: number, fade: number): void {
    this.pen.originX = 0 - cameraX;
    this.pen.originY = CONTENT_TOP - cameraY;
    this.pen.fade = fade;
    this.cellPen.fade = fade;
  }

  private paintGrids({ cells, blocks }: View, onBlack: boolean): void {
    const { pen } = this;
    const { work } = pen;
    this.allow(Number.POSITIVE_INFINITY);
    if (cells !== null) paintCells(pen.frame, cells, onBlack);
    if (blocks !== null) paintBlocks(pen, blocks, true);
    pen.work = work;
  }
}
