import { getHeapStatistics } from "node:v8";
import {
  BLACK,
  bitAt,
  compileBitmap,
  Display,
  drawFrame,
  drawText,
  GLYPHS,
  LIT,
  type Picture,
  PLAIN,
  pictureOf,
  presentFrame,
  type SpriteStyle,
  TRANSPARENT,
} from "@amberdeck/runtime/display";
import { compileGrid, groundLayer, TileMap } from "@amberdeck/runtime/maps";
import { naiveBlit } from "../packages/runtime/src/display/testing/naive-blit.ts";
import { naiveSprite } from "../packages/runtime/src/display/testing/naive-draw.ts";

const ROUNDS = 25;
const WARM_UP_FRAMES = 60;
const COUNTED_FRAMES = 200;

type Frame = (tick: number) => void;

interface Scene {
  readonly name: string;
  readonly ours: Frame;
  readonly naive: Frame;
}

const display = new Display();
const { pen } = display.composer;
const naiveScreen = new Uint16Array(display.frame.pixels.length);

function noise(x: number, y: number, salt: number): number {
  const mixed = Math.imul(x + 31 * y + 977 * salt + 1, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8;
}

/** A round creature with a speckled skin. */
function creature(salt: number): Picture {
  return pictureOf(16, 16, (x, y) => {
    if (Math.hypot(x - 7.5, y - 7.5) > 8) return TRANSPARENT;
    return noise(x, y, salt) & 1 ? LIT : BLACK;
  });
}

/** The blit's worst case: a third of the pixels, at random, are transparent. */
function lace(salt: number): Picture {
  return pictureOf(16, 16, (x, y) => noise(x, y, salt) % 3);
}

function sprites(name: string, count: number, make: (salt: number) => Picture, style: SpriteStyle = PLAIN): Scene {
  const pictures = Array.from({ length: 8 }, (_, salt) => make(salt));
  const bitmaps = pictures.map(compileBitmap);
  const xs = Int32Array.from({ length: count }, (_, i) => ((noise(i, 0, 1) % 1024) - 8) | 1);
  const ys = Int32Array.from({ length: count }, (_, i) => ((noise(i, 0, 2) % 584) - 8) | 1);
  const fade = Math.round(style.fade * 16);
  return {
    name,
    ours: () => {
      for (let i = 0; i < count; i++) drawFrame(pen, bitmaps[i & 7], xs[i], ys[i], style);
    },
    naive: () => {
      for (let i = 0; i < count; i++) {
        naiveBlit(naiveScreen, pictures[i & 7], xs[i], ys[i], style.flip, style.scale, style.invert, fade);
      }
    },
  };
}

/** Each at an angle and a size of its own, which change in every frame, so that no cache could serve them. */
function turnedSprites(): Scene {
  const pictures = Array.from({ length: 8 }, (_, salt) => creature(salt));
  const bitmaps = pictures.map(compileBitmap);
  const style = { ...PLAIN, align: "center" as const, angle: 0.5, size: { x: 0, y: 0 } };
  const each = (tick: number, draw: (art: number, x: number, y: number) => void): void => {
    for (let i = 0; i < 2000; i++) {
      style.angle = (noise(i, tick, 5) % 6283) / 1000;
      style.size.x = 16 + (noise(i, tick, 6) % 33);
      style.size.y = 16 + (noise(i, tick, 7) % 33);
      draw(i & 7, noise(i, 0, 1) % 1024, noise(i, 0, 2) % 584);
    }
  };
  const ours = (art: number, x: number, y: number): void => drawFrame(pen, bitmaps[art], x, y, style);
  const naive = (art: number, x: number, y: number): void => naiveSprite(naiveScreen, pictures[art], x, y, style);
  return {
    name: "2,000 turned, and stretched to between 16 and 48 pixels each way",
    ours: (tick) => each(tick, ours),
    naive: (tick) => each(tick, naive),
  };
}

function text(): Scene {
  const pictures = GLYPHS.map(({ ink }) => pictureOf(8, 8, (x, y) => (bitAt(ink, 1, x, y) ? LIT : TRANSPARENT)));
  const lines = Array.from({ length: 73 }, (_, row) =>
    String.fromCharCode(...Array.from({ length: 128 }, (_, col) => 33 + (noise(col, row, 3) % 94))),
  );
  return {
    name: "A full screen of text",
    ours: () => {
      for (let row = 0; row < lines.length; row++) drawText(pen, lines[row], 0, row * 8, PLAIN);
    },
    naive: () => {
      for (let row = 0; row < lines.length; row++) {
        for (let col = 0; col < 128; col++)
          naiveBlit(naiveScreen, pictures[lines[row].charCodeAt(col)], col * 8, row * 8);
      }
    },
  };
}

function scrollingMap(): Scene {
  const side = 256;
  const tiles = Array.from({ length: 16 }, (_, id) => ({
    id,
    picture: pictureOf(16, 16, (x, y) => (noise(x, y, id) & 1 ? LIT : BLACK)),
  }));
  const layer = Uint32Array.from({ length: side * side }, (_, i) => 1 + (noise(i, 0, 4) % tiles.length));
  const source = { cols: side, rows: side, tileWidth: 16, tileHeight: 16, scale: 1, tiles, objects: [] };
  const map = new TileMap(compileGrid({ ...source, layers: [groundLayer(side, side, layer)] }));
  return {
    name: "A scrolling full-screen map",
    ours: (tick) => map.draw(pen, -1 - 7 * tick, -1 - 3 * tick),
    naive: (tick) => {
      const x = 1 + 7 * tick;
      const y = 1 + 3 * tick;
      for (let row = y >> 4; row <= (y + 583) >> 4; row++) {
        for (let col = x >> 4; col <= (x + 1023) >> 4; col++) {
          naiveBlit(naiveScreen, tiles[layer[row * side + col] - 1].picture, col * 16 - x, row * 16 - y);
        }
      }
    },
  };
}

/** The best time of each, in milliseconds. They take turns, so that other load falls on all alike. */
function race(...frames: Frame[]): number[] {
  const best = frames.map(() => Number.POSITIVE_INFINITY);
  for (let tick = 0; tick < WARM_UP_FRAMES + ROUNDS; tick++) {
    for (const [i, frame] of frames.entries()) {
      const start = performance.now();
      frame(tick);
      best[i] = Math.min(best[i], performance.now() - start);
      pen.takeWork();
    }
  }
  return best;
}

/** The least growth of the heap in several runs, with what measuring it costs taken off. */
function bytesPerFrame(frame: Frame): number {
  const growth = (count: number): number => {
    globalThis.gc?.();
    const before = getHeapStatistics().used_heap_size;
    for (let tick = 0; tick < count; tick++) {
      frame(tick);
      pen.takeWork();
    }
    return getHeapStatistics().used_heap_size - before;
  };
  const least = (count: number): number => Math.min(...[1, 2, 3].map(() => Math.abs(growth(count))));
  return Math.max(0, Math.round((least(COUNTED_FRAMES) - least(0)) / COUNTED_FRAMES));
}

function drawingRow({ name, ours, naive }: Scene): void {
  display.frame.pixels.fill(0);
  naiveScreen.fill(0);
  const [oursMs, naiveMs] = race(ours, naive);
  if (!Buffer.from(naiveScreen.buffer).equals(Buffer.from(display.frame.pixels.buffer))) {
    throw new Error(`${name}: the two blits painted different pixels`);
  }
  const cells = [name, oursMs.toFixed(3), naiveMs.toFixed(3), (naiveMs / oursMs).toFixed(1), bytesPerFrame(ours)];
  console.log(`| ${cells.join(" | ")} |`);
}

console.log("| Drawing (target: 4 times the naive blit) | ms | Naive, ms | Times as fast | Bytes allocated a frame |");
console.log("|---|---|---|---|---|");
for (const scene of [
  sprites("2,000 masked 16 x 16 sprites at odd offsets", 2000, creature),
  turnedSprites(),
  text(),
  scrollingMap(),
  sprites("20,000 such sprites", 20_000, creature),
  sprites("2,000 with a random mask", 2000, lace),
  sprites("2,000 flipped, at scale 2", 2000, creature, { ...PLAIN, flip: 1, scale: 2 }),
  sprites("2,000 half faded", 2000, creature, { ...PLAIN, fade: 0.5 }),
]) {
  drawingRow(scene);
}

const rgba = new Uint8ClampedArray(display.frame.pixels.length * 4);
const original = rgba.map((_, i) => i);
const packed = display.frame.packed();
const presenting: Record<string, Frame> = {
  "Copying the RGBA bytes": () => rgba.set(original),
  "From RGB565": () => presentFrame(display.frame.pixels, rgba, "amber"),
  "From packed bits": () => presentFrame(packed, rgba, "amber"),
  "Packing, to see whether a frame changed": () => {
    display.frame.touched = true;
    display.frame.packed();
  },
};
const times = race(...Object.values(presenting));
console.log("\n| Presenting (target: within 7 times of the copy) | ms | Times the copy |\n|---|---|---|");
for (const [i, name] of Object.keys(presenting).entries()) {
  console.log(`| ${name} | ${times[i].toFixed(3)} | ${(times[i] / times[0]).toFixed(1)} |`);
}
