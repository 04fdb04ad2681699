import { animationOf, type Bitmap, compileBitmap, type Sprite, transpose } from "../display/index.ts";
import type { Vec } from "../kit/index.ts";
import { TICK_MS } from "../pace/index.ts";
import { type ByteString, fromText } from "../text/index.ts";
import { OPEN, type TileSource, type WallKind } from "./source.ts";

/** One kind of tile. It is a constant. */
export interface Tile {
  /** What `map-tile` gives: a sprite's name, or Tiled's id. A tile with no sprite has none, nor has a picture that is not in a grid of cells. */
  readonly id: ByteString | number | null;
  /** What stands for it in a legend. */
  readonly character: string | null;
  readonly wall: WallKind;
  /** The wall is only where this has a mask, and not the whole cell. */
  readonly shape: Bitmap | null;
  readonly tags: readonly ByteString[];
  readonly offset: Vec;
  /** The sprite that gives it its frames, and the ticks that each one lasts. With 0, the first one stays. */
  readonly sprite: { readonly name: ByteString; readonly ticks: number } | null;
  readonly frames: readonly Bitmap[];
  /** The frames mirrored in their diagonal, if a cell of the map asks for that. */
  readonly transposed: readonly Bitmap[] | null;
  /** When each frame ends, in milliseconds. A tile that is still has none. */
  readonly ends: readonly number[];
}

const BLANK: Tile = {
  id: null,
  character: null,
  wall: OPEN,
  shape: null,
  tags: [],
  offset: { x: 0, y: 0 },
  sprite: null,
  frames: [compileBitmap({ width: 1, height: 1, pixels: new Uint8Array(1) })],
  transposed: null,
  ends: [],
};

/**
 * Every tile is made by this one literal. The engine gives each frozen copy of a spread a class of its own, and reading
 * the tiles of a map would then take more than twice as long.
 */
function tileOf({ id, character, wall, shape, tags, offset, sprite, frames, transposed, ends }: Tile): Tile {
  return Object.freeze({ id, character, wall, shape, tags, offset, sprite, frames, transposed, ends });
}

/** A tile that shows a sprite. It is blank until `withFrames` has given it the sprite's frames, and for good with no name. */
export function spriteTile(
  name: ByteString | null,
  ticks = 0,
  traits: Partial<Pick<Tile, "id" | "character" | "wall" | "tags">> = {},
): Tile {
  return tileOf({ ...BLANK, id: name, sprite: name === null ? null : { name, ticks }, ...traits });
}

export type SpriteFinder = (name: ByteString) => Sprite | undefined;

/** The tile with the frames that its sprite has now. It is the same object if those are the ones that it has. */
export function withFrames(tile: Tile, find: SpriteFinder): Tile {
  const all = tile.sprite && find(tile.sprite.name)?.frames;
  if (!tile.sprite || !all || all[0] === tile.frames[0]) return tile;
  const { ticks } = tile.sprite;
  if (ticks === 0 || all.length === 1) return tileOf({ ...tile, frames: [all[0]], ends: [] });
  return tileOf({ ...tile, frames: all, ends: all.map((_, i) => (i + 1) * ticks * TICK_MS) });
}

const SPRITE_BYTES = 128;
const FRAME_BYTES = 16;
const UNNAMED = new Map<ByteString, never>();

/** A sprite that shows what a tile does. It does not count the frames as live data, since they are the map's. */
export function spriteOfTile({ frames, ends }: Tile): Sprite {
  const durations = ends.map((end, i) => end - (ends[i - 1] ?? 0));
  const timeline = ends.length > 0 ? animationOf({ frames: [...ends.keys()], durations, shows: 0 }) : null;
  const modelBytes = SPRITE_BYTES + ends.length * FRAME_BYTES;
  return Object.freeze({ frames, timeline, animations: UNNAMED, slices: UNNAMED, modelBytes });
}

/**
 * Gives a search of `tiles` for the one that stands for a tile of an earlier definition. That is the one with its id and
 * its character, or else the first with its id. A tile with no id goes by its character alone.
 */
export function successorsIn(tiles: readonly Tile[]): (earlier: Tile) => Tile | undefined {
  const lastFirst = tiles.toReversed();
  const byId = new Map(lastFirst.map((tile) => [tile.id, tile]));
  const byCharacter = new Map(lastFirst.map((tile) => [tile.character, tile]));
  return ({ id, character }) => {
    const written = byCharacter.get(character);
    return id === null || written?.id === id ? written : byId.get(id);
  };
}

/** Compiles the tiles of a file. `isTurned` says which of them, by their places, some cell flips along the diagonal. */
export function compileTiles(sources: readonly TileSource[], isTurned: (index: number) => boolean): Tile[] {
  const upright: Bitmap[] = sources.map(({ picture }) => compileBitmap(picture));
  const turned = new Map<number, Bitmap>();
  const turn = (index: number): Bitmap => {
    const bitmap = turned.get(index) ?? compileBitmap(transpose(sources[index].picture));
    turned.set(index, bitmap);
    return bitmap;
  };
  return sources.map(({ id, offset = BLANK.offset, wall = OPEN, shape, tags = [], animation = [] }, index) => {
    const shown = animation.length > 0 ? animation.map(({ tile }) => tile) : [index];
    let elapsed = 0;
    const ends = animation.map(({ ms }) => {
      elapsed += ms;
      return elapsed;
    });
    return tileOf({
      ...BLANK,
      id,
      offset,
      wall,
      shape: shape ? compileBitmap(shape) : null,
      tags: tags.map(fromText),
      frames: shown.map((each) => upright[each]),
      transposed: isTurned(index) ? shown.map(turn) : null,
      ends: ends.length > 1 && elapsed > 0 ? ends : [],
    });
  });
}

/** How far tiles' pictures reach out of their cells on each side, in the art's pixels. */
export interface Overhang {
  readonly left: number;
  readonly right: number;
  readonly up: number;
  readonly down: number;
}

export const NO_OVERHANG: Overhang = Object.freeze({ left: 0, right: 0, up: 0, down: 0 });

export interface TileSize {
  readonly tileWidth: number;
  readonly tileHeight: number;
}

/** An overhang that also takes in these pictures, drawn at this offset. */
export function widened(overhang: Overhang, bitmaps: readonly Bitmap[], offset: Vec, cell: TileSize): Overhang {
  let { right, up } = overhang;
  for (const { width, height } of bitmaps) {
    right = Math.max(right, offset.x + width - cell.tileWidth);
    up = Math.max(up, height - offset.y - cell.tileHeight);
  }
  return Object.freeze({
    left: Math.max(overhang.left, -offset.x),
    right,
    up,
    down: Math.max(overhang.down, offset.y),
  });
}
