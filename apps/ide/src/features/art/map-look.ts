import type { Picture } from "@amberdeck/runtime/display";
import type { Look } from "./painter/GridCanvas.tsx";
import { blankCanvas, canvasOf } from "./pictures.ts";
import { type LegendEntry, type MapText, pointOf } from "./source/map-source.ts";

/** A larger tile is shown cropped. */
const LARGEST_CELL = 256;

/** A tile as the game draws it. An object, or a tile with no picture, is its character in a frame. */
function imageOf(
  { kind, character }: LegendEntry,
  picture: Picture | undefined,
  width: number,
  height: number,
): HTMLCanvasElement {
  const context = blankCanvas(width, height);
  if (kind === "tile" && picture) {
    context.drawImage(canvasOf(picture), 0, height - picture.height);
    return context.canvas;
  }
  const colour = getComputedStyle(document.documentElement).getPropertyValue(kind === "object" ? "--info" : "--bad");
  Object.assign(context, { fillStyle: colour, strokeStyle: colour, textAlign: "center", textBaseline: "middle" });
  context.font = `bold ${Math.ceil(0.75 * Math.min(width, height))}px monospace`;
  context.strokeRect(0.5, 0.5, width - 1, height - 1);
  context.fillText(character, width / 2, height / 2 + 1);
  return context.canvas;
}

export function lookOf(
  { legend, tileWidth, tileHeight }: MapText,
  sprites: ReadonlyMap<string, readonly Picture[]>,
): Look {
  const cellWidth = Math.min(LARGEST_CELL, tileWidth);
  const cellHeight = Math.min(LARGEST_CELL, tileHeight);
  const images = legend.map(
    (entry) => [pointOf(entry.character), imageOf(entry, sprites.get(entry.name)?.[0], cellWidth, cellHeight)] as const,
  );
  const key = legend.map(({ kind, character, name }) => {
    const picture = sprites.get(name)?.[0];
    return `${kind} ${character} ${picture?.width} ${picture?.pixels.join("")}`;
  });
  return { key: `${cellWidth} ${cellHeight} ${key}`, cellWidth, cellHeight, images: new Map(images) };
}
