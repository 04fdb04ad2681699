import { BLACK, LIT } from "@amberdeck/runtime/display";
import type { Vec } from "@amberdeck/runtime/kit";
import type { LayerPlacement } from "@amberdeck/runtime/maps";
import { unlessFaulty } from "../cart.ts";
import type { TiledDocument } from "./document.ts";
import { type Colouring, colourOf } from "./images.ts";
import { flagOf, type Properties, propertiesOf } from "./properties.ts";
import { layerHeadSchema, layerSchema, type TiledLayer } from "./schema.ts";

const DEEPEST_GROUP = 32;

/** What each blend mode comes to when there are only black and white: the pixels that change nothing, and the ink. */
const BLENDS: readonly (readonly [modes: RegExp, idle: Colouring["idle"], ink: LayerPlacement["ink"]])[] = [
  [/^(multiply|darken|color-burn)$/, [LIT], "lit"],
  [/^(add|screen|lighten|color-dodge)$/, [BLACK], "lit"],
  [/^(difference|exclusion)$/, [BLACK], "xor"],
  [/^(overlay|soft-light)$/, [BLACK, LIT], "lit"],
];

/** What a layer says of itself, joined with what the groups around it say. */
interface Inherited {
  readonly depth: number;
  readonly visible: boolean;
  readonly offset: Vec;
  readonly parallax: Vec;
  /** Alpha, red, green and blue. The alpha takes in the opacity. */
  readonly tint: readonly number[];
  readonly mode: string;
  /** Its properties of these names. `drawn` is for the tile objects in it. */
  readonly front: boolean | undefined;
  readonly drawn: boolean | undefined;
}

export interface FlatLayer extends Inherited {
  readonly layer: TiledLayer;
  /** Its own, without those of the groups around it. */
  readonly properties: Properties;
}

const OUTERMOST: Inherited = {
  depth: 0,
  visible: true,
  offset: { x: 0, y: 0 },
  parallax: { x: 1, y: 1 },
  tint: [1, 1, 1, 1],
  mode: "normal",
  front: undefined,
  drawn: undefined,
};

function within(group: Inherited, layer: TiledLayer): FlatLayer {
  // Before Tiled 0.15, an image layer had its offset as its position.
  const position = layer.type === "imagelayer" ? layer : OUTERMOST.offset;
  const own = colourOf(layer.tintcolor) ?? OUTERMOST.tint;
  const opacity = Math.min(1, Math.max(0, layer.opacity));
  const properties = propertiesOf(layer);
  return {
    layer,
    properties,
    depth: group.depth + 1,
    visible: group.visible && layer.visible,
    offset: { x: group.offset.x + (layer.offsetx ?? position.x), y: group.offset.y + (layer.offsety ?? position.y) },
    parallax: { x: group.parallax.x * layer.parallaxx, y: group.parallax.y * layer.parallaxy },
    tint: group.tint.map((level, i) => level * own[i] * (i === 0 ? opacity : 1)),
    mode: layer.mode === "normal" ? group.mode : layer.mode,
    front: flagOf(properties, "front") ?? group.front,
    drawn: flagOf(properties, "drawn") ?? group.drawn,
  };
}

/** The layers that are not groups, bottom first. Of the hidden ones, only object layers that can be read are kept. */
export function flatten(layers: readonly unknown[], document: TiledDocument, group = OUTERMOST): FlatLayer[] {
  return layers.flatMap((written) => {
    const read = (): FlatLayer[] => {
      const layer = document.check(layerSchema, written, "layer");
      const flat = document.blame(`layer "${layer.name}"`, layer.name, () => within(group, layer));
      if (layer.type !== "group") return [flat];
      if (flat.depth > DEEPEST_GROUP) document.fail(`groups may be nested ${DEEPEST_GROUP} deep`, layer.name);
      return flatten(layer.layers, document, flat);
    };
    const { type, visible } = document.check(layerHeadSchema, written, "layer");
    if (group.visible && visible) return read();
    return type === "group" || type === "objectgroup" ? (unlessFaulty(read) ?? []) : [];
  });
}

export function colouringOf({ tint, mode }: FlatLayer): Colouring {
  return { tint: tint.slice(1), idle: BLENDS.find(([modes]) => modes.test(mode))?.[1] ?? [] };
}

/**
 * How each of the layers that are drawn is shown. One that does not say whether it is in front is so if it scrolls
 * faster than the map, and all the layers above it are in front too.
 */
export function placementsOf(shown: readonly FlatLayer[]): LayerPlacement[] {
  let isClearAbove = true;
  return shown
    .toReversed()
    .map(({ layer, offset, parallax, tint, mode, front: said }) => {
      const front = said ?? (isClearAbove && Math.max(parallax.x, parallax.y) > 1);
      const isImage = layer.type === "imagelayer";
      isClearAbove &&= front;
      return {
        offset,
        parallax,
        repeatsX: isImage && layer.repeatx,
        repeatsY: isImage && layer.repeaty,
        fade: 1 - tint[0],
        ink: BLENDS.find(([modes]) => modes.test(mode))?.[2] ?? "lit",
        front,
      };
    })
    .reverse();
}
