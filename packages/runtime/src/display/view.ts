import type { Pen } from "./pen.ts";

/** What `set-scene` binds. */
export interface Scene {
  draw(pen: Pen, x: number, y: number): void;
}

/** The part of the picture that belongs to one surface on the stack. */
export class View {
  /** Made by the first write. */
  cells: Int32Array | null = null;
  blocks: Uint8Array | null = null;
  scene: Scene | null = null;
  /** In whole pixels. */
  cameraX = 0;
  cameraY = 0;
  /** From 0, no fade, to 1, gone. */
  sceneFade = 0;
  hudFade = 0;

  /** Whether the cart has put no cell, block or scene here since it last cleared them. */
  get isEmpty(): boolean {
    return this.cells === null && this.blocks === null && this.scene === null;
  }
}
