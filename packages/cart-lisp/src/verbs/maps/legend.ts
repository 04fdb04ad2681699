// The clauses that `deftileset` and `defmap` share, and the tileset that they come to.

import { MAX_PICTURE_SIDE } from "@amberdeck/runtime/display";
import {
  IN_PLACE,
  type LayerPlacement,
  MAX_LAYER_OFFSET,
  MAX_PARALLAX,
  ONE_WAY,
  OPEN,
  SOLID,
  spriteTile,
  type Tile,
  type Tileset,
} from "@amberdeck/runtime/maps";
import { type ByteString, fromText, toText } from "@amberdeck/runtime/text";
import { preview } from "../../language/index.ts";
import { floored, scaleParam } from "../art/params.ts";
import type { CartContext } from "../context.ts";
import { type Clause, clause, p, param, part } from "../declare/index.ts";

/** With its accents, a character is seldom longer. */
export const LONGEST_CHARACTER = 8;

export const NO_TILESET: Tileset = Object.freeze({ tileWidth: 16, tileHeight: 16, scale: 1, tiles: [], layers: [] });

/** A row of a map as the characters of its cells. */
export function cellCharacters(bytes: ByteString): string[] {
  return [...toText(bytes).normalize("NFC")];
}

const character = part.value(
  param({ name: "character", type: "string" }, "a string of one character", (value) => {
    const characters = typeof value === "string" && value.length <= LONGEST_CHARACTER ? cellCharacters(value) : [];
    return characters.length === 1 ? characters[0] : undefined;
  }),
);
const spriteName = p.symbol("sprite", "sprite");

const tileSize = clause({
  name: "tile-size",
  parts: [part.value(floored("w", 1, MAX_PICTURE_SIDE)), part.value(floored("h", 1, MAX_PICTURE_SIDE))],
  doc: "The size of a cell in the art's own pixels; 16 by 16 if absent.",
});
const scale = clause({
  name: "scale",
  parts: [part.value(scaleParam)],
  doc: "Draws the art this many times as large, up to 16. Every map verb works in screen pixels.",
});

const solid = clause({ name: "solid", parts: [], isWord: true, doc: "Makes the whole cell a wall." });
const oneWay = clause({
  name: "one-way",
  parts: [],
  isWord: true,
  doc: "Makes the top of the cell a platform, which holds only what comes down on it.",
});
const tags = clause({
  name: "tags",
  parts: [part.quoted(p.rest(p.symbol("tag")))],
  doc: "Names to ask for with `map-touching` and `map-tags`.",
});
const animate = clause({
  name: "animate",
  parts: [part.value(p.number("ticks", 1))],
  doc: "Shows the sprite's frames in turn, each for this many ticks.",
});
const tile = clause({
  name: "tile",
  parts: [character, part.quoted(p.orNil(spriteName))],
  clauses: [solid, oneWay, tags, animate],
  repeats: true,
  doc: "Draws a character as a sprite's first frame, with its bottom left at the cell's. With nil for the sprite it draws nothing, which makes a wall or a trigger that is not seen.",
});
const object = clause({
  name: "object",
  parts: [character, part.quoted(p.symbol("name"))],
  repeats: true,
  doc: "Makes each of these characters a record of `map-objects`, with this as its `name` and `type`.",
});

const rate = (name: string) => p.number(name, -MAX_PARALLAX, MAX_PARALLAX);
const distance = (name: string) => part.value(p.number(name, -MAX_LAYER_OFFSET, MAX_LAYER_OFFSET));
const parallax = clause({
  name: "parallax",
  parts: [part.value(rate("x")), part.value(p.optional(rate("y"), null))],
  doc: "How fast it scrolls: 0 stays still, and 1 moves with the map. `y` is `x` if absent.",
});
const offset = clause({
  name: "offset",
  parts: [distance("x"), distance("y")],
  doc: "Where its top left is, in the art's own pixels, when the camera is at (0, 0).",
});
const repeat = clause({
  name: "repeat",
  parts: [part.quoted(p.optional(p.choice("axis", ["x", "y", "xy"]), "xy"))],
  doc: "Draws it again and again along `x`, `y` or both.",
});
const fade = clause({
  name: "fade",
  parts: [part.value(p.number("level", 0, 1))],
  doc: "Leaves this share of its pixels out, by the dither.",
});
const front = clause({ name: "front", parts: [], isWord: true, doc: "Draws it over what `on-draw` paints." });

export const PLACEMENT_CLAUSES = [parallax, offset, repeat, fade, front];

export const picture = clause({
  name: "picture",
  parts: [part.quoted(spriteName)],
  clauses: [...PLACEMENT_CLAUSES, animate],
  repeats: true,
  doc: "Scenery that is one sprite. Scenery is drawn behind the map in the order written, and has no walls.",
});

export const LEGEND_CLAUSES = [tileSize, scale, tile, object, picture];

export function placementOf(source: Clause): LayerPlacement {
  const [rateX, rateY] = source.one(parallax)?.args ?? [1, 1];
  const [x, y] = source.one(offset)?.args ?? [0, 0];
  const axes = source.one(repeat)?.args[0] ?? "";
  return {
    ...IN_PLACE,
    offset: { x, y },
    parallax: { x: rateX, y: rateY ?? rateX },
    repeatsX: axes.includes("x"),
    repeatsY: axes.includes("y"),
    fade: source.one(fade)?.args[0] ?? 0,
    front: source.one(front) !== undefined,
  };
}

const ticksOf = (source: Clause): number => source.one(animate)?.args[0] ?? 0;

/** The tile that a `picture` clause shows. */
export function pictureTile(source: Clause<typeof picture.parts>): Tile {
  return spriteTile(source.args[0], ticksOf(source), { id: null });
}

function checkCharacters(form: Clause): void {
  const seen = new Set<string>();
  for (const entry of [...form.all(tile), ...form.all(object)]) {
    const key = `${entry.def.name} ${entry.args[0]}`;
    if (seen.has(key)) throw entry.error(`${preview(fromText(entry.args[0]))} has a ${entry.def.name} clause already`);
    seen.add(key);
  }
}

/** A tileset with a form's sizes, tiles and objects added. A tile for a character that it has takes that one's place. */
export function withLegend(base: Tileset, form: Clause): Tileset {
  checkCharacters(form);
  const tiles = [...base.tiles];
  const places = new Map(tiles.map((each, place) => [each.character, place]));
  for (const each of form.all(tile)) {
    const [written, name] = each.args;
    const words = each.one(tags)?.args[0] ?? [];
    // Asking for a tile's tags gives these two words among them, so they mean the same when they are written there.
    const has = (wall: typeof solid): boolean => Boolean(each.one(wall)) || words.some((word) => word === wall.name);
    tiles[places.get(written) ?? tiles.length] = spriteTile(name, ticksOf(each), {
      character: written,
      wall: has(oneWay) ? ONE_WAY : has(solid) ? SOLID : OPEN,
      tags: words,
    });
  }
  const [tileWidth, tileHeight] = form.one(tileSize)?.args ?? [base.tileWidth, base.tileHeight];
  const objectNames = new Map(base.objectNames);
  for (const { args } of form.all(object)) objectNames.set(args[0], toText(args[1]));
  return {
    tileWidth,
    tileHeight,
    scale: form.one(scale)?.args[0] ?? base.scale,
    tiles,
    layers: base.layers,
    objectNames,
  };
}

/** Refuses a legend that names a sprite which the cart does not have. */
export function checkSprites({ cart }: CartContext, form: Clause): void {
  for (const each of form.all(tile)) {
    const [, name] = each.args;
    if (name !== null) each.blame(() => cart.defs.sprite.get(name));
  }
  for (const each of form.all(picture)) each.blame(() => cart.defs.sprite.get(each.args[0]));
}
