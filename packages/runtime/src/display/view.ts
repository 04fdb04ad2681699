import type { Pen } from "./pen.ts";

/** How a scene is shown in a game. */
export interface Showing {
  /** Only the layers that go under what `on-draw` paints, or only those that go over it. Null is both. */
  readonly depth: "behind" | "front" | null;
  /** In ticks, for what is animated. */
  readonly clock: number;
  /** Promises that all of the pen's clip is black. */
  readonly onBlack: boolean;
}

/** What `set-scene` binds. */
export interface Scene {
  /**
   * Draws it with its top left at whole coordinates, and gives the first tick at which it would look different. Without
   * `showing` it is drawn as a plan: all of it, at tick 0, and with no parallax.
   */
  draw(pen: Pen, x: number, y: number, showing?: Showing): number;
}

/** What one surface on the stack keeps of cells, maps and the picture. */
export class View {
  /** Made by the first write. */
  cells: Int32Array | null = null;
  blocks: Uint8Array | null = null;
  scene: Scene | null = null;
  /** Which of the run's `set-scene` calls bound it, from 1. */
  sceneSerial = 0;
  /** In whole pixels. */
  cameraX = 0;
  cameraY = 0;
  /** The tick that it is being drawn for, and the first at which a map that was drawn would look different. */
  private clock = 0;
  staleAt = Number.POSITIVE_INFINITY;
  /** From 0, no fade, to 1, gone. */
  sceneFade = 0;
  hudFade = 0;
  /** The normal of the wall that stopped the last move on a map. Each cart that moves a box has its own, by its prefix. */
  readonly hits = new Map<string, { readonly x: number; readonly y: number } | null>();

  /** Call before each drawing of the surface. */
  beginFrame(clock: number): void {
    this.clock = clock;
    this.staleAt = Number.POSITIVE_INFINITY;
  }

  show(scene: Scene, pen: Pen, x: number, y: number, depth: Showing["depth"], onBlack = false): void {
    this.staleAt = Math.min(this.staleAt, scene.draw(pen, x, y, { depth, clock: this.clock, onBlack }));
  }

  /** Whether the cart has put no cell, block or scene here since it last cleared them. */
  get isEmpty(): boolean {
    return this.cells === null && this.blocks === null && this.scene === null;
  }
}
