// Turns Tiled's XML formats into its JSON ones, so that one reader serves both.
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { CartError } from "../cart.ts";

type Json = Record<string, unknown>;

const NUMBERS = new Set(
  "id gid firstgid x y width height tilewidth tileheight margin spacing rotation opacity offsetx offsety parallaxx parallaxy".split(
    " ",
  ),
);
const FLAGS = new Set(["visible", "infinite"]);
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

/** Text that is no number stays text, for the reader to refuse and quote. */
function toNumber(text: string): number | string {
  return text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text);
}

function attributes(element: XmlElement | undefined): Json {
  return Object.fromEntries(
    Object.entries(element?.attributes ?? {}).map(([name, text]) => {
      if (FLAGS.has(name)) return [name, text !== "0"];
      return [name, NUMBERS.has(name) ? toNumber(text) : text];
    }),
  );
}

/** A property, or an item of a list, which is one without a name. */
function property(element: XmlElement): Json {
  const { name, type, value = element.text } = element.attributes;
  if (type === "list") return { name, type, value: children(element, "item").map(property) };
  if (type === "bool") return { name, type, value: value === "true" };
  return { name, type, value: ["int", "float", "object"].includes(type) ? toNumber(value) : value };
}

function described(element: XmlElement): Json {
  return { ...attributes(element), properties: children(child(element, "properties"), "property").map(property) };
}

function object(element: XmlElement): Json {
  const shapes = ["polygon", "polyline", "text"].map((shape) => [shape, child(element, shape)?.name]);
  return { ...described(element), ...Object.fromEntries(shapes) };
}

function cells(data: XmlElement | undefined): Json {
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  if (encoding === "base64") return { data: data.text, compression };
  if (encoding === "csv") return { data: data.text.split(",").map(toNumber) };
  return { data: children(data, "tile").map((tile) => toNumber(tile.attributes.gid ?? "0")) };
}

function layers(parent: XmlElement): Json[] {
  return children(parent)
    .filter((element) => LAYER_TYPES.has(element.name))
    .map((element) => ({
      ...attributes(element),
      ...cells(child(element, "data")),
      type: LAYER_TYPES.get(element.name),
      objects: children(element, "object").map(object),
      layers: layers(element),
    }));
}

function image(owner: XmlElement): Json {
  const element = child(owner, "image");
  if (element && child(element, "data")) throw new Error("embedded images are not supported; save the image as a file");
  return { image: element?.attributes.source, transparentcolor: element?.attributes.trans };
}

function tileset(element: XmlElement): Json {
  return {
    ...attributes(element),
    ...image(element),
    tileoffset: attributes(child(element, "tileoffset")),
    tiles: children(element, "tile").map((tile) => ({
      ...described(tile),
      ...image(tile),
      animation: children(child(tile, "animation")),
      objectgroup: { objects: children(child(tile, "objectgroup"), "object") },
    })),
  };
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

/** Counts an element and all the elements inside it. A layer's cells count as one. */
function partsOf(element: XmlElement): number {
  return element.name === "data" ? 1 : children(element).reduce((sum, each) => sum + partsOf(each), 1);
}

/** A .tmx as the .tmj that Tiled would write for it, or a .tsx as its .tsj. `payFor` may throw to refuse it. */
export function xmlAsJson(file: string, text: string, payFor: (parts: number) => void): Json {
  const root = parseRoot(file, text);
  if (root) payFor(partsOf(root));
  if (root?.name === "tileset") return tileset(root);
  if (root?.name !== "map") throw new Error("its root element is neither <map> nor <tileset>");
  return { ...attributes(root), tilesets: children(root, "tileset").map(tileset), layers: layers(root) };
}
