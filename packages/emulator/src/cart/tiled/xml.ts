// Turns Tiled's XML formats into its JSON ones, so that one reader serves both.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { CartError } from "../cart.ts";
import { toNumber } from "./properties.ts";

type Json = Record<string, unknown>;

const NUMBERS = new Set(
  "id gid firstgid x y width height tilewidth tileheight margin spacing rotation opacity offsetx offsety parallaxx parallaxy parallaxoriginx parallaxoriginy tileid duration".split(
    " ",
  ),
);
const FLAGS = new Set(["visible", "infinite", "repeatx", "repeaty"]);
const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

function children(element: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = element?.children.filter((node) => node instanceof XmlElement) ?? [];
  return name === undefined ? elements : elements.filter((child) => child.name === name);
}

function child(element: XmlElement, name: string): XmlElement | undefined {
  return children(element, name)[0];
}

function attributes(element: XmlElement | undefined): Json {
  return Object.fromEntries(
    Object.entries(element?.attributes ?? {}).map(([name, text]) => {
      if (FLAGS.has(name)) return [name, text !== "0" && text !== "false"];
      return [name, NUMBERS.has(name) ? toNumber(text) : text];
    }),
  );
}

/** A property, or an item of a list, which is one without a name. */
function property(element: XmlElement): Json {
  const { name, type, value = element.text } = element.attributes;
  if (type === "list") return { name, type, value: children(element, "item").map(property) };
  return { name, type, value: type === "class" ? properties(element) : value };
}

function properties(owner: XmlElement): Json[] {
  return children(child(owner, "properties"), "property").map(property);
}

function described(element: XmlElement): Json {
  return { ...attributes(element), properties: properties(element) };
}

function points({ attributes: { points: written = "" } }: XmlElement): Json[] {
  return (written.match(/\S+/g) ?? []).map((point) => {
    const [x, y] = point.split(",").map(toNumber);
    return { x, y };
  });
}

/** It has only the fields that are written, so that a template can give the others. */
function object(element: XmlElement): Json {
  const shapes = children(element).flatMap((shape): [string, unknown][] => {
    if (shape.name === "polygon" || shape.name === "polyline") return [[shape.name, points(shape)]];
    if (shape.name === "ellipse" || shape.name === "capsule") return [[shape.name, true]];
    return shape.name === "text" ? [["text", { text: shape.text }]] : [];
  });
  return { ...described(element), ...Object.fromEntries(shapes) };
}

/** The cells in a layer's data, or in one of its chunks. */
function cells(holder: XmlElement, encoding: string | undefined): unknown {
  if (encoding === undefined) return children(holder, "tile").map((tile) => toNumber(tile.attributes.gid ?? "0"));
  const text = holder.text.trim();
  return encoding === "csv" && text !== "" ? text.split(",").map(toNumber) : text;
}

function layerData(data: XmlElement | undefined): Json {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const chunks = children(data, "chunk").map((chunk) => ({ ...attributes(chunk), data: cells(chunk, encoding) }));
  return chunks.length > 0 ? { compression, chunks } : { compression, data: cells(data, encoding) };
}

function image(owner: XmlElement): Json {
  const element = child(owner, "image");
  const embedded = element && child(element, "data");
  return {
    image: embedded ? `data:;base64,${embedded.text.trim()}` : element?.attributes.source,
    transparentcolor: element?.attributes.trans,
  };
}

function layers(parent: XmlElement): Json[] {
  return children(parent)
    .filter((element) => LAYER_TYPES.has(element.name))
    .map((element) => ({
      ...described(element),
      ...layerData(child(element, "data")),
      ...image(element),
      type: LAYER_TYPES.get(element.name),
      objects: children(element, "object").map(object),
      layers: layers(element),
    }));
}

function tileset(element: XmlElement): Json {
  return {
    ...attributes(element),
    ...image(element),
    tileoffset: attributes(child(element, "tileoffset")),
    tiles: children(element, "tile").map((tile) => ({
      ...described(tile),
      ...image(tile),
      animation: children(child(tile, "animation"), "frame").map(attributes),
      objectgroup: { objects: children(child(tile, "objectgroup"), "object").map(object) },
    })),
  };
}

function template(element: XmlElement): Json {
  return { object: children(element, "object").map(object)[0], tileset: children(element, "tileset").map(tileset)[0] };
}

function parseRoot(file: string, text: string): XmlElement | null {
  try {
    return parseXml(text).root;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    const cause = error.message.split(" (line ")[0];
    throw new CartError(`not valid XML: ${cause}`, { file, line: error.line, column: error.column });
  }
}

/** Counts an element and all the elements inside it. A layer's cells count as one, or one for each chunk. */
function partsOf(element: XmlElement): number {
  if (element.name === "data") return 1 + children(element, "chunk").length;
  return children(element).reduce((sum, each) => sum + partsOf(each), 1);
}

/** A .tmx as the .tmj that Tiled would write for it, and so for a tileset or a template. `payFor` may throw to refuse it. */
export function xmlAsJson(file: string, text: string, payFor: (parts: number) => void): Json {
  const root = parseRoot(file, text);
  if (root) payFor(partsOf(root));
  if (root?.name === "tileset") return tileset(root);
  if (root?.name === "template") return template(root);
  if (root?.name !== "map") throw new Error("its root element is not <map>, <tileset> or <template>");
  return { ...described(root), tilesets: children(root, "tileset").map(tileset), layers: layers(root) };
}
