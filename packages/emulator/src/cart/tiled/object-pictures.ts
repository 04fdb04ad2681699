// A tile object may have any size and rotation. Each look that a map's objects have is made once, as the map loads.
import { type Picture, pictureOf, TRANSPARENT, transpose } from "@amberdeck/runtime/display";
import { rotate, type Vec } from "@amberdeck/runtime/kit";
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y } from "@amberdeck/runtime/maps";
import type { ImageRect } from "../art/image.ts";
import { type Colouring, pictureCost } from "./images.ts";
import type { TileObject } from "./objects.ts";
import { pointOn } from "./shapes.ts";
import { GID_BITS, type TileStore } from "./tile-store.ts";

/** A quarter turn misses whole pixels by a little. */
const SLACK = 1e-6;

/** How a tile's picture is flipped, stretched, and then turned about its top left. */
interface Look {
  readonly flips: number;
  readonly width: number;
  readonly height: number;
  readonly radians: number;
}

/**
 * The object's box, moved by its tileset's drawing offset, and narrowed if the tileset keeps its tiles' proportions. A
 * diagonal flip swaps its sides, and keeps its bottom left.
 */
function pictureBox({ tile: { tileset, picture }, object, box }: TileObject): ImageRect {
  const { tileoffset, fillmode } = tileset.settings;
  let [across, down] = [box.width / picture.width, box.height / picture.height];
  if (fillmode === "preserve-aspect-fit") across = down = Math.min(across, down);
  const [width, height] = [picture.width * across, picture.height * down];
  const x = box.x + (box.width - width) / 2 + tileoffset.x * across;
  const y = box.y + (box.height - height) / 2 + tileoffset.y * down;
  return object.gid & FLIP_DIAGONAL
    ? { x, y: y + height - width, width: height, height: width }
    : { x, y, width, height };
}

/** The whole pixels around a look, from its top left before the turn. */
function boundsOf({ width, height, radians }: Look): ImageRect {
  const corners = [0, width].flatMap((x) => [0, height].map((y) => rotate({ x, y }, radians)));
  const [[x, right], [y, bottom]] = (["x", "y"] as const).map((axis) => {
    const all = corners.map((corner) => corner[axis]);
    return [Math.floor(Math.min(...all) + SLACK), Math.ceil(Math.max(...all) - SLACK)];
  });
  return { x, y, width: right - x, height: bottom - y };
}

/** Each pixel takes that of the tile which is under its centre. */
function posed(upright: Picture, { flips, width, height, radians }: Look, bounds: ImageRect): Picture {
  const tile = flips & FLIP_DIAGONAL ? transpose(upright) : upright;
  const { x: cos, y: sin } = rotate({ x: 1, y: 0 }, radians);
  return pictureOf(bounds.width, bounds.height, (col, row) => {
    const x = bounds.x + col + 0.5;
    const y = bounds.y + row + 0.5;
    const u = Math.floor(((x * cos + y * sin) * tile.width) / width);
    const v = Math.floor(((y * cos - x * sin) * tile.height) / height);
    if (u < 0 || v < 0 || u >= tile.width || v >= tile.height) return TRANSPARENT;
    return tile.pixels[
      (flips & FLIP_Y ? tile.height - 1 - v : v) * tile.width + (flips & FLIP_X ? tile.width - 1 - u : u)
    ];
  });
}

/** Adds the pictures of a map's tile objects to its tiles. */
export class ObjectPictures {
  /** The places in the store's tiles, by tile, colouring and look. */
  private readonly places = new Map<string, number>();

  constructor(
    private readonly store: TileStore,
    private readonly pay: (bytes: number) => void,
  ) {}

  /** The place of an object's picture among the tiles, and where its top left lies. Undefined if it covers no pixel. */
  async add(tileObject: TileObject, colouring: Colouring): Promise<{ tile: number; corner: Vec } | undefined> {
    const { tile, object } = tileObject;
    const box = pictureBox(tileObject);
    const [width, height] = [box.width, box.height].map(Math.round);
    if (!(width >= 1 && height >= 1)) return undefined;
    const look = { flips: object.gid & ~GID_BITS, width, height, radians: (object.rotation * Math.PI) / 180 };
    const bounds = boundsOf(look);
    const key = JSON.stringify([tile.gid, colouring, look]);
    const place = this.places.get(key) ?? (await this.make(tileObject, colouring, look, bounds));
    this.places.set(key, place);
    const { x, y } = pointOn(object, box);
    return { tile: place, corner: { x: Math.round(x) + bounds.x, y: Math.round(y) + bounds.y } };
  }

  private async make({ tile }: TileObject, colouring: Colouring, look: Look, bounds: ImageRect): Promise<number> {
    const { tileset, id } = tile;
    const { tiles } = this.store;
    const pose = (picture: Picture): number => {
      this.pay(pictureCost(bounds.width, bounds.height) + (look.flips & FLIP_DIAGONAL ? picture.pixels.length : 0));
      return tiles.push({ id: null, picture: posed(picture, look, bounds) }) - 1;
    };
    const animation = [];
    for (const { tileid, duration } of tileset.tile(id).animation) {
      const frame = await tileset.picture(tileid, colouring);
      if (frame) animation.push({ tile: pose(frame), ms: duration });
    }
    const place = animation[0]?.tile ?? pose((await tileset.picture(id, colouring)) ?? tile.picture);
    if (animation.length > 0) tiles[place] = { ...tiles[place], animation };
    return place;
  }
}
