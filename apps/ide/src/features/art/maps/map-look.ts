import type { Picture } from "@amberdeck/runtime/display";
import type { Sprites } from "../catalog.ts";
import type { Look } from "../painter/GridCanvas.tsx";
import { blankCanvas, drawPicture } from "../pictures.ts";
import { type Legend, type LegendClause, NO_SPRITE } from "../source/legend.ts";
import { pointOf } from "../source/map-source.ts";

/** A larger tile is shown cropped. */
const LARGEST_CELL = 256;
/** Smaller tiles are enlarged, so that an object's character can be read. */
const SMALLEST_CELL = 16;

/** A tile as the game draws it. An object, or a tile with no picture, is its character in a frame. */
function imageOf(
  { kind, character, name }: LegendClause,
  picture: Picture | undefined,
  width: number,
  height: number,
  scale: number,
): HTMLCanvasElement {
  const context = blankCanvas(width, height);
  if (kind === "tile" && picture) {
    drawPicture(context, picture, 0, height - picture.height * scale, scale);
    return context.canvas;
  }
  const isMissing = kind === "tile" && name !== NO_SPRITE;
  const colour = getComputedStyle(document.documentElement).getPropertyValue(isMissing ? "--bad" : "--info");
  Object.assign(context, { fillStyle: colour, strokeStyle: colour, textAlign: "center", textBaseline: "middle" });
  context.font = `bold ${Math.ceil(0.75 * Math.min(width, height))}px monospace`;
  context.strokeRect(0.5, 0.5, width - 1, height - 1);
  context.fillText(character, width / 2, height / 2 + 1);
  return context.canvas;
}

export function lookOf({ entries, tileWidth, tileHeight }: Legend, sprites: Sprites): Look {
  const scale = Math.ceil(SMALLEST_CELL / Math.max(tileWidth, tileHeight));
  const cellWidth = Math.min(LARGEST_CELL, tileWidth * scale);
  const cellHeight = Math.min(LARGEST_CELL, tileHeight * scale);
  const images = entries.map(
    (entry) =>
      [pointOf(entry.character), imageOf(entry, sprites.get(entry.name)?.[0], cellWidth, cellHeight, scale)] as const,
  );
  const key = entries.map(({ kind, character, name }) => {
    const picture = sprites.get(name)?.[0];
    return `${kind} ${character} ${name} ${picture?.width} ${picture?.pixels.join("")}`;
  });
  return { key: `${scale} ${cellWidth} ${cellHeight} ${key}`, cellWidth, cellHeight, images: new Map(images) };
}
