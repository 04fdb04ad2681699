import { CONTENT_HEIGHT, CONTENT_TOP, CONTENT_WIDTH, Display, type Scene, View } from "@amberdeck/runtime/display";
import { encode } from "fast-png";
import { type HeatLayer, heatColumns } from "./heat.ts";

type Colour = readonly [number, number, number];

const BACKDROP: Colour = [112, 82, 26];
/** From few visits to most. Cool colours, since the backdrop is amber. */
const RAMP: readonly Colour[] = [
  [24, 70, 170],
  [20, 170, 230],
  [130, 240, 255],
  [255, 255, 255],
];
const BLUR = [1, 4, 6, 4, 1];

/** How much of each pixel of a heat map's picture the game has lit, from 0 to 1. */
export class Backdrop {
  readonly width: number;
  readonly height: number;
  readonly light: Float32Array;
  /** The game's pixels along one side of a pixel here. */
  readonly shrink: number;

  constructor(private readonly layer: HeatLayer) {
    this.shrink = Math.ceil(Math.max(layer.width, layer.height) / CONTENT_WIDTH);
    this.width = Math.ceil(layer.width / this.shrink);
    this.height = Math.ceil(layer.height / this.shrink);
    this.light = new Float32Array(this.width * this.height);
  }

  /** Takes in the content area of a packed frame, whose top left is at this point of the game. */
  addFrame(packed: Uint8Array, left = 0, top = 0): void {
    const { shrink, light, layer } = this;
    for (let y = 0; y < Math.min(CONTENT_HEIGHT, layer.height - top); y++) {
      for (let x = 0; x < Math.min(CONTENT_WIDTH, layer.width - left); x++) {
        const bit = (y + CONTENT_TOP) * CONTENT_WIDTH + x;
        if ((packed[bit >> 3] & (0x80 >> (bit & 7))) === 0) continue;
        light[Math.floor((top + y) / shrink) * this.width + Math.floor((left + x) / shrink)] += 1 / (shrink * shrink);
      }
    }
  }

  /** Draws a whole map, a screen at a time. One of more than 1,000 screens stays dark. */
  addScene(scene: Scene): void {
    const { width, height } = this.layer;
    if (width * height > 1000 * CONTENT_WIDTH * CONTENT_HEIGHT) return;
    const display = new Display();
    for (let cameraY = 0; cameraY < height; cameraY += CONTENT_HEIGHT) {
      for (let cameraX = 0; cameraX < width; cameraX += CONTENT_WIDTH) {
        display.compose(Object.assign(new View(), { scene, cameraX, cameraY }), "tactical", null, null);
        display.composer.takeWork();
        this.addFrame(display.frame.packed(), cameraX, cameraY);
      }
    }
  }
}

/** The layer's cells, blurred, from 0 to 1. A root keeps rare visits visible beside a hot spot. */
function intensities(layer: HeatLayer): (col: number, row: number) => number {
  const cols = heatColumns(layer);
  const rows = Math.ceil(layer.height / layer.cell);
  const blurred = new Float64Array(cols * rows);
  for (const [index, count] of layer.counts) {
    BLUR.forEach((across, i) => {
      BLUR.forEach((along, j) => {
        const [col, row] = [(index % cols) + i - 2, Math.floor(index / cols) + j - 2];
        if (col >= 0 && col < cols && row >= 0 && row < rows) blurred[row * cols + col] += count * across * along;
      });
    });
  }
  const most = blurred.reduce((a, b) => Math.max(a, b), 1);
  return (col, row) =>
    Math.sqrt(blurred[Math.min(Math.max(row, 0), rows - 1) * cols + Math.min(Math.max(col, 0), cols - 1)] / most);
}

const mix = (from: number, to: number, t: number): number => from + (to - from) * t;

/** A PNG of the visits over the game's own picture. */
export function heatPng(layer: HeatLayer, { width, height, light, shrink }: Backdrop): Uint8Array<ArrayBuffer> {
  const at = intensities(layer);
  const data = new Uint8Array(width * height * 3);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [u, v] = [((x + 0.5) * shrink) / layer.cell - 0.5, ((y + 0.5) * shrink) / layer.cell - 0.5];
      const [col, row] = [Math.floor(u), Math.floor(v)];
      const heat = mix(
        mix(at(col, row), at(col + 1, row), u - col),
        mix(at(col, row + 1), at(col + 1, row + 1), u - col),
        v - row,
      );
      const stop = Math.min(RAMP.length - 2, Math.floor(heat * (RAMP.length - 1)));
      const pixel = y * width + x;
      for (let channel = 0; channel < 3; channel++) {
        const glow = mix(RAMP[stop][channel], RAMP[stop + 1][channel], heat * (RAMP.length - 1) - stop);
        data[pixel * 3 + channel] = mix(BACKDROP[channel] * light[pixel], glow, Math.min(0.9, heat * 2.5));
      }
    }
  }
  return Uint8Array.from(encode({ width, height, data, channels: 3 }));
}
