import { BLACK, Display, LIT, PHOSPHORS, type Picture, pictureOf } from "@amberdeck/runtime/display";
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

/** A map as the deck draws it, a screenful at a time. A very large one gives its top left. */
export function pictureOfMap(source: MapSource): Picture {
  const map = new TileMap(compileGrid(source));
  const picture = pictureOf(
    Math.min(map.width, LARGEST_MAP_PICTURE),
    Math.min(map.height, LARGEST_MAP_PICTURE),
    () => BLACK,
  );
  const { pen } = new Display().composer;
  const [width, height] = [pen.right, pen.bottom - pen.top];
  for (let top = 0; top < picture.height; top += height) {
    for (let left = 0; left < picture.width; left += width) {
      pen.clear();
      map.draw(pen, -left, -top);
      for (let y = 0; y < Math.min(height, picture.height - top); y++) {
        for (let x = 0; x < Math.min(width, picture.width - left); x++) {
          if (pen.frame.pixels[(pen.top + y) * width + x] !== 0)
            picture.pixels[(top + y) * picture.width + left + x] = LIT;
        }
      }
    }
  }
  return picture;
}
