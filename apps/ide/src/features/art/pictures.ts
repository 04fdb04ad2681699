import {
  BLACK,
  CONTENT_HEIGHT,
  CONTENT_WIDTH,
  Display,
  LIT,
  type Pen,
  PHOSPHORS,
  type Picture,
} from "@amberdeck/runtime/display";
import { compileGrid, type MapSource, TileMap } from "@amberdeck/runtime/maps";

/** Transparent, black and lit, as RGBA. */
const COLOURS = new Int32Array(Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 255, ...PHOSPHORS.amber, 255).buffer);

function imageOf({ width, height, pixels }: Picture): ImageData {
  const image = new ImageData(width, height);
  const words = new Int32Array(image.data.buffer);
  for (let i = 0; i < pixels.length; i++) words[i] = COLOURS[pixels[i]];
  return image;
}

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  if (!context) throw new Error("The browser has no room for another picture.");
  return context;
}

export function canvasOf(picture: Picture): HTMLCanvasElement {
  const context = blankCanvas(picture.width, picture.height);
  context.putImageData(imageOf(picture), 0, 0);
  return context.canvas;
}

/** Draws a picture with square pixels if it is enlarged, and without dropping any if it is reduced. */
export function drawPicture(
  context: CanvasRenderingContext2D,
  picture: Picture,
  x: number,
  y: number,
  scale: number,
): void {
  context.imageSmoothingEnabled = scale < 1;
  context.imageSmoothingQuality = "high";
  context.drawImage(canvasOf(picture), x, y, picture.width * scale, picture.height * scale);
}

/** The scale that fits a picture into a box: whole if it can be, so that pixels stay square. */
export function scaleToFit(
  { width, height }: { width: number; height: number },
  boxWidth: number,
  boxHeight: number,
  most = 8,
): number {
  const scale = Math.min(most, boxWidth / width, boxHeight / height);
  return scale >= 1 ? Math.floor(scale) : scale;
}

const LARGEST_MAP_PICTURE = 4096;

let scratch: Pen | undefined;

/** What the deck's own drawing makes, a screenful at a time. `draw` paints each with (0, 0) at the picture's top left. */
export function pictureDrawnBy(width: number, height: number, draw: (pen: Pen) => void): Picture {
  const pixels = new Uint8Array(width * height);
  scratch ??= new Display().composer.pen;
  const pen = scratch;
  for (let top = 0; top < height; top += CONTENT_HEIGHT) {
    for (let left = 0; left < width; left += CONTENT_WIDTH) {
      pen.clear();
      pen.shifted(left, top, () => draw(pen));
      pen.takeWork();
      const across = Math.min(CONTENT_WIDTH, width - left);
      for (let y = 0; y < Math.min(CONTENT_HEIGHT, height - top); y++) {
        const row = pen.frame.pixels.subarray((pen.top + y) * CONTENT_WIDTH);
        for (let x = 0; x < across; x++) pixels[(top + y) * width + left + x] = row[x] === 0 ? BLACK : LIT;
      }
    }
  }
  return { width, height, pixels };
}

/** A map as the deck draws it, with no parallax. A very large one gives its top left. */
export function pictureOfMap(source: MapSource): Picture {
  const map = new TileMap(compileGrid(source));
  const [width, height] = [map.width, map.height].map((side) => Math.min(side, LARGEST_MAP_PICTURE));
  return pictureDrawnBy(width, height, (pen) => map.draw(pen, 0, 0));
}
