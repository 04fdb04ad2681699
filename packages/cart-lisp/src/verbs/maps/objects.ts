import { DeckFault } from "@amberdeck/runtime/fault";
import { type Grid, type MapFields, type MapObject, type MapValue, valueCount } from "@amberdeck/runtime/maps";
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

export const mapObjects = verb({
  name: "map-objects",
  params: [mapParam],
  where: "anywhere",
  doc: "Gives a map's objects as records: `name` and `type`, which are symbols or nil; `x` and `y`, the top left in pixels; `w` and `h`. One from Tiled also has its properties, its `id`, and [the fields of its kind](maps.md#objects-from-tiled).",
  example: {
    given: CAVE,
    code: "(map-objects 'cave)",
    gives: "(((name . sentry) (type . sentry) (x . 80) (y . 16) (w . 16) (h . 16)))",
  },
  run({ machine }, { grid }) {
    // All the records at once: a census cannot see those that are not yet in a list that the cart holds.
    machine.allocate(
      grid.objects.reduce((total, { properties }) => total + (7 + valueCount(properties)) * FIELD_BYTES, 0),
    );
    return machine.list(grid.objects.map((object) => objectRecord(machine, object)));
  },
});

/** Of several layers with one name, the lowest answers. */
function layerFields(machine: Machine, { layerProperties = [] }: Grid, name: ByteString): MapFields {
  machine.charge(name.length * (1 + layerProperties.length));
  const wanted = toText(name);
  const layer = layerProperties.find((each) => each.name === wanted);
  if (!layer) throw new DeckFault(`the map has no layer named ${preview(name)}`);
  return layer.properties;
}

export const mapProperties = verb({
  name: "map-properties",
  params: [mapParam, p.optional(artName("layer"), null)],
  where: "anywhere",
  doc: "Gives the custom properties that a map has in Tiled, such as a title or a time limit, as a record. Any other map has none. With `layer`, which is a name or a string, it gives those of that layer of Tiled's.",
  example: { given: CAVE, code: "(get 'gravity (map-properties 'cave) 4)", gives: "4" },
  run({ machine }, { grid }, layer) {
    const properties = layer === null ? (grid.properties ?? []) : layerFields(machine, grid, layer);
    const count = valueCount(properties);
    machine.charge(count);
    machine.allocate(count * FIELD_BYTES);
    return record(machine, lispFields(machine, properties));
  },
});
