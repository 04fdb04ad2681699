import type { Unit } from "../compile/unit.ts";
import { Closure, Macro } from "../procedures.ts";
import { ByteBlob, GENSYM, HashTable, listOf, Matrix, Pair, Sym, type Value, Vector } from "../values.ts";

/** What a value is made of, for comparing it with another of its class. `undefined` if it can only be itself. */
function partsOf(value: Value): ArrayLike<Value> | undefined {
  if (value instanceof Pair) return [value.car, value.cdr];
  if (value instanceof Vector) return value.items;
  if (value instanceof Matrix) return [value.cols, ...value.items];
  if (value instanceof ByteBlob) return value.bytes;
  if (value instanceof HashTable) return [...value.entries].flat();
  if (value instanceof Macro) return [value.expander];
  if (value instanceof Sym) return value.name.startsWith(GENSYM) ? [] : undefined;
  if (!(value instanceof Closure)) return undefined;
  const { params, body } = value.proto.source;
  const parts = [params, listOf(body)];
  for (let env = value.env; env; env = env.parent) parts.push(listOf(env.save()));
  return parts;
}

/**
 * Whether a value that was made anew is just like the old one, so that the old may stay. The names that `gensym` gave
 * count as alike. An old function whose code `isDropped` must not stay.
 */
export function areAlike(old: Value, anew: Value, isDropped: (unit: Unit) => boolean): boolean {
  const compared = new Map<Value, Value>();
  const waiting = [old, anew];
  while (waiting.length > 0) {
    const [b, a] = [waiting.pop() as Value, waiting.pop() as Value];
    if (Object.is(a, b) || (compared.has(a) && compared.get(a) === b)) continue;
    if (compared.has(a) || a?.constructor !== b?.constructor) return false;
    if (a instanceof Closure && isDropped(a.proto.unit)) return false;
    const [left, right] = [partsOf(a), partsOf(b)];
    if (!left || !right || left.length !== right.length) return false;
    compared.set(a, b);
    for (let i = 0; i < left.length; i++) if (!Object.is(left[i], right[i])) waiting.push(left[i], right[i]);
  }
  return true;
}
