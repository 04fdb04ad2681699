import { DeckFault } from "@amberdeck/runtime/fault";
import {
  type Grid,
  type LayerProperties,
  type MapFields,
  type MapObject,
  type MapValue,
  valueCount,
} from "@amberdeck/runtime/maps";
import { type ByteString, fromText, toText } from "@amberdeck/runtime/text";
import { type Machine, preview, type Value } from "../../language/index.ts";
import { artName } from "../art/named.ts";
import { record } from "../data.ts";
import { p, verb } from "../declare/index.ts";
import { CAVE } from "./examples.ts";
import { mapParam } from "./params.ts";

const OBJECT_STEPS = 20;
const FIELD_BYTES = 32;

function payForText(machine: Machine, text: string): string {
  machine.charge(text.length >> 2);
  machine.allocate(text.length);
  return text;
}

function lispValue(machine: Machine, value: MapValue): Value {
  if (typeof value === "string") return fromText(payForText(machine, value).replaceAll("\0", ""));
  if (typeof value === "number") return Math.fround(value);
  if (typeof value === "boolean") return machine.bool(value);
  if ("x" in value) return machine.cons(Math.fround(value.x), Math.fround(value.y));
  if ("fields" in value) return record(machine, lispFields(machine, value.fields));
  return machine.list(value.map((item) => lispValue(machine, item)));
}

function lispFields(machine: Machine, fields: MapFields): [string, Value][] {
  return fields.map(([name, value]) => [payForText(machine, name), lispValue(machine, value)]);
}

function objectRecord(machine: Machine, { name, type, x, y, w, h, properties }: MapObject): Value {
  const symbol = (text: string): Value => (text === "" ? null : machine.intern(fromText(payForText(machine, text))));
  const fields = [...Object.entries({ x, y, w, h }), ...properties];
  machine.charge(OBJECT_STEPS + valueCount(fields));
  return record(machine, [["name", symbol(name)], ["type", symbol(type)], ...lispFields(machine, fields)]);
}

/** Tiled's layers of that name, by their places, the lowest first. There is at least one. */
function layersNamed(machine: Machine, { layerProperties = [] }: Grid, name: ByteString): Map<number, LayerProperties> {
  machine.charge(name.length * (1 + layerProperties.length));
  const wanted = toText(name);
  const layers = new Map([...layerProperties.entries()].filter(([, each]) => each.name === wanted));
  if (layers.size === 0) throw new DeckFault(`the map has no layer named ${preview(name)}`);
  return layers;
}

function objectsOn(machine: Machine, grid: Grid, layer: ByteString): MapObject[] {
  const layers = layersNamed(machine, grid, layer);
  machine.charge(grid.objects.length);
  return grid.objects.filter((object) => object.layer !== undefined && layers.has(object.layer));
}

export const mapObjects = verb({
  name: "map-objects",
  params: [mapParam, p.optional(artName("layer"), null)],
  where: "anywhere",
  doc: "Gives a map's objects as records: `name` and `type`, which are symbols or nil; `x` and `y`, the top left in pixels; `w` and `h`. One from Tiled also has its properties, its `id`, and [the fields of its kind](maps.md#objects-from-tiled). With `layer`, which is a name or a string, it gives only the objects of Tiled's layers of that name.",
  example: {
    given: CAVE,
    code: "(map-objects 'cave)",
    gives: "(((name . sentry) (type . sentry) (x . 80) (y . 16) (w . 16) (h . 16)))",
  },
  run({ machine }, { grid }, layer) {
    const objects = layer === null ? grid.objects : objectsOn(machine, grid, layer);
    // All the records at once: a census cannot see those that are not yet in a list that the cart holds.
    machine.allocate(objects.reduce((total, { properties }) => total + (7 + valueCount(properties)) * FIELD_BYTES, 0));
    return machine.list(objects.map((object) => objectRecord(machine, object)));
  },
});

export const mapProperties = verb({
  name: "map-properties",
  params: [mapParam, p.optional(artName("layer"), null)],
  where: "anywhere",
  doc: "Gives the custom properties that a map has in Tiled, such as a title or a time limit, as a record. Any other map has none. With `layer`, which is a name or a string, it gives those of that layer of Tiled's.",
  example: { given: CAVE, code: "(get 'gravity (map-properties 'cave) 4)", gives: "4" },
  run({ machine }, { grid }, layer) {
    const [{ properties = [] }] = layer === null ? [grid] : layersNamed(machine, grid, layer).values();
    const count = valueCount(properties);
    machine.charge(count);
    machine.allocate(count * FIELD_BYTES);
    return record(machine, lispFields(machine, properties));
  },
});
