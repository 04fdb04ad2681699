import type { MapValue } from "@amberdeck/runtime/maps";

const DEEPEST_VALUE = 32;
const NUMBER_TYPES: readonly unknown[] = ["int", "float", "object"];

export type Properties = ReadonlyMap<string, MapValue>;

/** Anything that can have properties. */
export interface Described {
  readonly properties?: unknown;
  readonly propertytypes?: unknown;
}

/** Text that is no number stays text. */
export function toNumber(text: string): number | string {
  return text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text);
}

function readValue(name: string, value: unknown, type: unknown, depth: number): MapValue {
  if (typeof value === "number" || typeof value === "boolean") return value;
  if (typeof value === "string") {
    if (type === "bool") return value === "true" || value === "1";
    return NUMBER_TYPES.includes(type) ? toNumber(value) : value;
  }
  if (value === null || value === undefined) return "";
  if (depth === DEEPEST_VALUE) throw new Error(`the property ${name} may be nested ${DEEPEST_VALUE} deep`);
  if (type === "class" || !Array.isArray(value)) return { fields: [...readAll({ properties: value }, depth + 1)] };
  return value.map((item) => {
    const typed = typeof item === "object" && item !== null && "value" in item ? item : { value: item };
    return readValue(name, typed.value, typed.type, depth + 1);
  });
}

function readAll({ properties, propertytypes }: Described, depth: number): Properties {
  const written: { name?: unknown; type?: unknown; value?: unknown }[] = Array.isArray(properties)
    ? properties.map(Object)
    : Object.entries(Object(properties)).map(([name, value]) => ({ name, value, type: Object(propertytypes)[name] }));
  return new Map(written.map(({ name, type, value }) => [String(name), readValue(String(name), value, type, depth)]));
}

/** A class keeps the members that a later one does not set. Any other value is replaced whole. */
function overlaid(lists: readonly Iterable<readonly [string, MapValue]>[]): Map<string, MapValue> {
  const isClass = (value: MapValue | undefined) => typeof value === "object" && "fields" in value;
  const all = new Map<string, MapValue>();
  for (const [name, value] of lists.flatMap((list) => [...list])) {
    const earlier = all.get(name);
    all.set(
      name,
      isClass(earlier) && isClass(value) ? { fields: [...overlaid([earlier.fields, value.fields])] } : value,
    );
  }
  return new Map([...all].sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The properties of these, each overriding those before it. They are sorted by name, as Tiled writes them. */
export function propertiesOf(...owners: readonly Described[]): Properties {
  return overlaid(owners.map((owner) => readAll(owner, 0)));
}

/**
 * A property that says yes or no, in any of the ways that people type one. Undefined if there is none, or if it says
 * something else, since a game may have its own use for the name.
 */
export function flagOf(properties: Properties, name: string): boolean | undefined {
  const value = properties.get(name);
  if (value === undefined || typeof value === "boolean") return value;
  if (/^(true|yes|1)$/i.test(String(value))) return true;
  return /^(false|no|0|)$/i.test(String(value)) ? false : undefined;
}
