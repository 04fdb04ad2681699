import { type Picture, pictureOf, TRANSPARENT } from "@amberdeck/runtime/display";
import { ONE_WAY, OPEN, SOLID, type TileSource } from "@amberdeck/runtime/maps";
import type { ArtBudget } from "../limits.ts";
import { pictureCost } from "./images.ts";
import { flagOf, type Properties, propertiesOf } from "./properties.ts";
import type { TiledMap, TiledTile } from "./schema.ts";
import { filled, outlinesOf } from "./shapes.ts";
import type { TilesetFile } from "./tileset.ts";

const ONE_WAY_NAME = /^one[-_ ]?way$/i;
const TAG_BYTES = 32;

/** Its class, the words or items of its property `tags`, and the name of each bool property that is true. */
function tagsOf(tile: TiledTile, properties: Properties): string[] {
  const listed = [properties.get("tags") ?? []]
    .flat()
    .flatMap((item) => (typeof item === "string" ? item.split(/[\s,]+/) : []));
  const flags = [...properties.keys()].filter((name) => properties.get(name) === true);
  const tags = [
    tile.type || tile.class,
    ...listed,
    ...flags.filter((name) => name !== "solid" && !ONE_WAY_NAME.test(name)),
  ];
  return [...new Set(tags.filter(Boolean))];
}

function resized(picture: Picture, width: number, height: number): Picture {
  const sample = (at: number, from: number, to: number): number => Math.floor(((at + 0.5) * from) / to);
  return pictureOf(
    width,
    height,
    (x, y) => picture.pixels[sample(y, picture.height, height) * picture.width + sample(x, picture.width, width)],
  );
}

/** The size at which a tile layer draws a picture, and how far from the cell's bottom left. */
function fitOf({ settings }: TilesetFile, { width, height }: Picture, { tilewidth, tileheight }: TiledMap) {
  const toGrid = settings.tilerendersize === "grid";
  let [across, down] = toGrid ? [tilewidth / width, tileheight / height] : [1, 1];
  if (settings.fillmode === "preserve-aspect-fit") across = down = Math.min(across, down);
  const size = { width: Math.max(1, Math.round(width * across)), height: Math.max(1, Math.round(height * down)) };
  const x = settings.tileoffset.x * across + (toGrid ? (tilewidth - size.width) / 2 : 0);
  const y = settings.tileoffset.y * down - (toGrid ? (tileheight - size.height) / 2 : 0);
  return { ...size, offset: { x: Math.round(x), y: Math.round(y) } };
}

/**
 * All of a tile but its id and its animation. Its collision shapes are its wall, unless its property `solid` says that
 * the whole cell is, or that none of it is. Throws a plain `Error`.
 */
export function readTile(
  tileset: TilesetFile,
  tile: TiledTile,
  drawn: Picture,
  map: TiledMap,
  budget: ArtBudget,
): Omit<TileSource, "id"> {
  const pay = (bytes: number): void => budget.spend(tileset.document.path, bytes);
  const { width, height, offset } = fitOf(tileset, drawn, map);
  const fitted = (picture: Picture): Picture => {
    if (picture.width === width && picture.height === height) return picture;
    pay(pictureCost(width, height));
    return resized(picture, width, height);
  };
  const properties = propertiesOf(tile);
  const solid = flagOf(properties, "solid");
  if (solid === undefined && properties.has("solid")) throw new Error("the property solid must have the type bool");
  const isOneWay = [...properties.keys()].some((name) => ONE_WAY_NAME.test(name) && flagOf(properties, name));
  const outlines = solid === true || (solid === false && !isOneWay) ? [] : tile.objectgroup.objects.flatMap(outlinesOf);
  // The time that filling takes is paid for as if it were memory.
  for (const { length } of outlines) pay(drawn.height * (length + drawn.width));
  const shape = outlines.length > 0 ? fitted(filled(outlines, drawn.width, drawn.height)) : undefined;
  const hasShape = shape?.pixels.some((pixel) => pixel !== TRANSPARENT) ?? false;
  const fillsCell = width === map.tilewidth && height === map.tileheight && offset.x === 0 && offset.y === 0;
  const tags = tagsOf(tile, properties);
  pay(tags.length * TAG_BYTES);
  return {
    picture: fitted(drawn),
    ...((offset.x !== 0 || offset.y !== 0) && { offset }),
    wall: isOneWay ? ONE_WAY : solid || hasShape ? SOLID : OPEN,
    ...(hasShape && (!fillsCell || shape?.pixels.includes(TRANSPARENT)) && { shape }),
    ...(tags.length > 0 && { tags }),
  };
}
