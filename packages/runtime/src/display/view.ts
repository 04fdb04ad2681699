import type { Pen } from "./pen.ts";

/** What `set-scene` binds. */
export interface Scene {
  /** `onBlack` promises that all of the pen's clip is black. */
  draw(pen: Pen, x: number, y: number, onBlack?: boolean): void;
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
  /** From 0, no fade, to 1, gone. */
  sceneFade = 0;
  hudFade = 0;
  /** The normal of the wall that stopped the last move on a map. Each cart that moves a box has its own, by its prefix. */
  readonly hits = new Map<string, { readonly x: number; readonly y: number } | null>();

  /** Whether the cart has put no cell, block or scene here since it last cleared them. */
  get isEmpty(): boolean {
    return this.cells === null && this.blocks === null && this.scene === null;
  }
}
