// The manual's pictures of what its examples draw. `npm run reference` writes them, and tests hold them to the code.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import {
  CONTENT_HEIGHT,
  CONTENT_TOP,
  drawOverlay,
  presentFrame,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
  TRANSITION_TICKS,
} from "@amberdeck/runtime/display";
import { decode, encode } from "fast-png";
import { expect } from "vitest";
import { play, run } from "../packages/emulator/src/session/testing/play.ts";

const MARGIN = 12;

/** A byte a pixel, which is its place in the palette. */
interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  readonly palette: number[][];
}

/** What a one-file cart draws in the content area, with any debug overlay, cut down to that and a margin. */
export function drawingOf(source: string): Drawing {
  const session = run(play(source), TRANSITION_TICKS);
  if (session.error) throw new Error(`${session.error.message}, in\n${source}`);
  const rgba = new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT * 4);
  presentFrame(session.display.frame.packed(), rgba, "amber");
  drawOverlay(session.overlay(), rgba);
  const content = new Uint32Array(rgba.buffer, 4 * CONTENT_TOP * SCREEN_WIDTH, CONTENT_HEIGHT * SCREEN_WIDTH);
  const drawn: { x: number; y: number; rgb: number }[] = [];
  for (let i = 0; i < content.length; i++) {
    const rgb = content[i] & 0xffffff;
    if (rgb !== 0) drawn.push({ x: i % SCREEN_WIDTH, y: Math.floor(i / SCREEN_WIDTH), rgb });
  }
  if (drawn.length === 0) throw new Error(`nothing is drawn by\n${source}`);
  const left = drawn.reduce((least, { x }) => Math.min(least, x), SCREEN_WIDTH) - MARGIN;
  const top = drawn[0].y - MARGIN;
  const width = drawn.reduce((most, { x }) => Math.max(most, x), 0) + 1 + MARGIN - left;
  const height = drawn[drawn.length - 1].y + 1 + MARGIN - top;
  const colours = [0, ...new Set(drawn.map(({ rgb }) => rgb))];
  const data = new Uint8Array(width * height);
  for (const { x, y, rgb } of drawn) data[(y - top) * width + x - left] = colours.indexOf(rgb);
  return { width, height, data, palette: colours.map((rgb) => [rgb & 255, (rgb >> 8) & 255, rgb >> 16]) };
}

function shows(file: URL, { width, data, palette }: Drawing): boolean {
  const kept = existsSync(file) && decode(readFileSync(file));
  return (
    kept &&
    kept.width === width &&
    String(kept.palette) === String(palette) &&
    Buffer.from(data).equals(Buffer.from(kept.data))
  );
}

/** Expects a folder of docs/images to hold just these drawings, by name. With `--update`, it first makes it so. */
export function expectPictures(folderName: string, drawings: ReadonlyMap<string, Drawing>): void {
  const folder = new URL(`../docs/images/${folderName}/`, import.meta.url);
  const files = new Map([...drawings].map(([name, drawing]) => [`${name}.png`, drawing]));
  const stale = (): string[] => [
    ...[...files].filter(([name, drawing]) => !shows(new URL(name, folder), drawing)).map(([name]) => name),
    ...readdirSync(folder).filter((name) => !files.has(name)),
  ];
  if (expect.getState().snapshotState.snapshotUpdateState === "all") {
    mkdirSync(folder, { recursive: true });
    for (const name of stale()) {
      const drawing = files.get(name);
      if (drawing) writeFileSync(new URL(name, folder), encode({ ...drawing, channels: 1 }, { zlib: { level: 9 } }));
      else rmSync(new URL(name, folder));
    }
  }
  expect(stale(), "`npm run reference` writes these again").toEqual([]);
}
