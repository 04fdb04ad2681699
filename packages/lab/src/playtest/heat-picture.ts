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

/** Pictures are compared in squares of this many pixels a side. */
const PATCH = 32;
/** Games share a picture if no more than this share of its lit patches differ, as a score or a next piece would. */
const MOST_DIFFERING = 0.15;
const MOST_SCREENS = 1000;

export interface HeatMap {
  readonly png: Uint8Array<ArrayBuffer>;
  /** If the games do not share a picture, the visits are drawn over nothing. */
  readonly isShared: boolean;
}

/** What the pictures of some games have in common, which is all that a heat map may be drawn over. */
export class Backdrop {
  readonly width: number;
  readonly height: number;
  /** The game's pixels along one side of a pixel here. */
  readonly shrink: number;
  /** How much of each pixel every picture has lit, from 0 to 1. */
  private common: Float32Array | undefined;
  private readonly litPatches = new Set<number>();
  private readonly differingPatches = new Set<number>();

  constructor(private readonly layer: HeatLayer) {
    this.shrink = Math.ceil(Math.max(layer.width, layer.height) / CONTENT_WIDTH);
    this.width = Math.ceil(layer.width / this.shrink);
    this.height = Math.ceil(layer.height / this.shrink);
  }

  get isShared(): boolean {
    return this.differingPatches.size <= MOST_DIFFERING * this.litPatches.size;
  }

  /** Undefined if there is nothing to draw. */
  get light(): Float32Array | undefined {
    return this.isShared ? this.common : undefined;
  }

  /** Takes in one game's picture: the content area of a packed frame. */
  addFrame(packed: Uint8Array): void {
    const light = new Float32Array(this.width * this.height);
    this.paint(light, packed, 0, 0);
    this.compare(light);
  }

  /** Takes in one game's whole map, a screen at a time. One of more than 1,000 screens stays dark. */
  addScene(scene: Scene): void {
    const { width, height } = this.layer;
    if (width * height > MOST_SCREENS * CONTENT_WIDTH * CONTENT_HEIGHT) return;
    const light = new Float32Array(this.width * this.height);
    const display = new Display();
    for (let cameraY = 0; cameraY < height; cameraY += CONTENT_HEIGHT) {
      for (let cameraX = 0; cameraX < width; cameraX += CONTENT_WIDTH) {
        // Drawn as a plan, so that a parallax layer is not repeated on every screen.
        const onHud = (): unknown => scene.draw(display.composer.pen, -cameraX, -cameraY);
        display.compose(new View(), "tactical", null, onHud);
        display.composer.takeWork();
        this.paint(light, display.frame.packed(), cameraX, cameraY);
      }
    }
    this.compare(light);
  }

  /** The frame's top left is at this point of the game. */
  private paint(light: Float32Array, packed: Uint8Array, left: number, top: number): void {
    const { shrink, layer } = this;
    for (let y = 0; y < Math.min(CONTENT_HEIGHT, layer.height - top); y++) {
      for (let x = 0; x < Math.min(CONTENT_WIDTH, layer.width - left); x++) {
        const bit = (y + CONTENT_TOP) * CONTENT_WIDTH + x;
        if ((packed[bit >> 3] & (0x80 >> (bit & 7))) === 0) continue;
        light[Math.floor((top + y) / shrink) * this.width + Math.floor((left + x) / shrink)] += 1 / (shrink * shrink);
      }
    }
  }

  private compare(light: Float32Array): void {
    const { width, common = light } = this;
    for (let pixel = 0; pixel < light.length; pixel++) {
      if (light[pixel] === 0 && common[pixel] === 0) continue;
      const patch = Math.floor(pixel / width / PATCH) * width + Math.floor((pixel % width) / PATCH);
      this.litPatches.add(patch);
      if (light[pixel] !== common[pixel]) this.differingPatches.add(patch);
      common[pixel] = Math.min(common[pixel], light[pixel]);
    }
    this.common = common;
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
  const levels = blurred.map((each) => Math.sqrt(each / most));
  return (col, row) => levels[Math.min(Math.max(row, 0), rows - 1) * cols + Math.min(Math.max(col, 0), cols - 1)];
}

const mix = (from: number, to: number, t: number): number => from + (to - from) * t;

/** A PNG of the visits over the games' own picture, if they share one. */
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
        data[pixel * 3 + channel] = mix(BACKDROP[channel] * (light?.[pixel] ?? 0), glow, Math.min(0.9, heat * 2.5));
      }
    }
  }
  return Uint8Array.from(encode({ width, height, data, channels: 3 }));
}
