import { createRequire } from "node:module";
import { RandomStream } from "@amberdeck/cart-lisp/language";
import { LuaFactory } from "wasmoon";
import type { Program } from "./programs.ts";

/** Runs a Lua chunk, and gives the text that it returns. */
type Lua = (source: string) => string;

/** The part of fengari that is used here. It ships no types. */
interface Fengari {
  to_luastring(text: string): Uint8Array;
  lauxlib: { luaL_newstate(): object; luaL_dostring(state: object, source: Uint8Array): boolean | number };
  lualib: { luaL_openlibs(state: object): void };
  lua: {
    lua_register(state: object, name: Uint8Array, run: () => number): void;
    lua_tonumber(state: object, index: number): number;
    lua_pushnumber(state: object, value: number): void;
    lua_tojsstring(state: object, index: number): string;
  };
}

/** The ports set up their data from the same random numbers as the Lisp programs. */
function randomFunctions(): Record<string, (argument: number) => number> {
  const stream = new RandomStream();
  return {
    seed(seed) {
      stream.seed(seed);
      return seed;
    },
    rand: () => Math.fround(stream.float()),
    rand_int: (bound) => stream.below(bound),
  };
}

export async function wasmoon(): Promise<Lua> {
  const engine = await new LuaFactory().createEngine();
  for (const [name, run] of Object.entries(randomFunctions())) engine.global.set(name, run);
  return (source) => engine.doStringSync(source);
}

export function fengari(): Lua {
  const { lua, lauxlib, lualib, to_luastring }: Fengari = createRequire(import.meta.url)("fengari");
  const state = lauxlib.luaL_newstate();
  lualib.luaL_openlibs(state);
  for (const [name, run] of Object.entries(randomFunctions())) {
    lua.lua_register(state, to_luastring(name), () => {
      lua.lua_pushnumber(state, run(lua.lua_tonumber(state, 1)));
      return 1;
    });
  }
  return (source) => {
    if (lauxlib.luaL_dostring(state, to_luastring(source))) throw new Error(lua.lua_tojsstring(state, -1));
    return lua.lua_tojsstring(state, -1);
  };
}

/** Lua adds in doubles, so after 5,000 ticks its particles are near the Lisp's, not on them. */
const TOLERANCE = 0.001;

/** The seconds that a port takes. Throws if its answer is not the Lisp program's. */
export function timeLua(lua: Lua, program: Program, clock: () => number): number {
  const began = clock();
  const answer = lua(program.lua);
  const seconds = clock() - began;
  const got = answer.split(" ").map(Number);
  const tolerance = program.name === "particles" ? TOLERANCE : 0;
  const right = program.prints.split(" ").every((wanted, i) => Math.abs(got[i] / Number(wanted) - 1) <= tolerance);
  if (!right) throw new Error(`${program.name}.lua gave ${answer}, not ${program.prints}`);
  return seconds;
}
