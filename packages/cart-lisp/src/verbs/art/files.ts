import { compileSprite, type Sprite, type SpriteSource } from "@amberdeck/runtime/display";
import { compileGrid, type Grid, type MapSource } from "@amberdeck/runtime/maps";
import { fromText } from "../../language/index.ts";
import type { CartContext } from "../context.ts";
import { setMap } from "../maps/linking.ts";

/** The sprites and maps that a cart takes from files. */
export interface CartArt {
  readonly sprites: ReadonlyMap<string, SpriteSource>;
  readonly maps: ReadonlyMap<string, MapSource>;
}

// Only caches: what each was compiled to, and from. A playtest's games and a restart then share one copy.
const compiled = new WeakMap<object, Sprite | Grid>();
const origins = new WeakMap<Sprite | Grid, unknown>();

function sameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return false;
  if (ArrayBuffer.isView(a)) {
    const [left, right] = [a as Uint8Array, b as Uint8Array];
    return left.length === right.length && left.every((value, i) => value === right[i]);
  }
  const [left, right] = [Object.values(a), Object.values(b)];
  return left.length === right.length && left.every((value, i) => sameData(value, right[i]));
}

/** Gives `present` back if the file reads as it did, so that a hot reload leaves that art, and a map's edits, alone. */
function compile<S extends object, T extends Sprite | Grid>(
  cx: CartContext,
  source: S,
  present: T | undefined,
  make: (source: S) => T,
): T {
  if (present && sameData(origins.get(present), source)) return present;
  const art = (compiled.get(source) as T | undefined) ?? make(source);
  compiled.set(source, art);
  origins.set(art, source);
  cx.machine.allocate(art.modelBytes);
  return art;
}

/** Makes the deck's art agree with the cart's files. A `def...` form of the same name takes a file's place. */
export function installArt(cx: CartContext, { sprites, maps }: CartArt): void {
  cx.machine.history.touch(cx.cart.defs);
  const { sprite, map } = cx.cart.defs;
  for (const [registry, kind, files] of [
    [sprite, "sprite", sprites],
    [map, "map", maps],
  ] as const) {
    const named = new Set(Array.from(files.keys(), fromText));
    for (const name of registry.names())
      if (!named.has(name) && !cx.definitions.find(kind, name)) registry.delete(name);
  }
  for (const [text, source] of sprites) {
    const name = fromText(text);
    if (!cx.definitions.find("sprite", name)) sprite.set(name, compile(cx, source, sprite.find(name), compileSprite));
  }
  for (const [text, source] of maps) {
    const name = fromText(text);
    if (cx.definitions.find("map", name)) continue;
    const present = map.find(name)?.grid;
    const grid = compile(cx, source, present, compileGrid);
    if (grid !== present) setMap(cx, name, grid);
  }
}
