import type { Sym } from "../values.ts";
import type { Proto } from "./proto.ts";

/** One body. Its variables have consecutive registers, and closures capture them together. */
export interface Block {
  readonly proto: Proto;
  readonly start: number;
  /** The variables in sight where it begins. */
  readonly outer: Scope | undefined;
  /** How many blocks with variables are around it, in this function and those outside. */
  readonly depth: number;
}

/** A variable, and through `parent` all the others in sight. */
export interface Scope {
  /** A parameter that is no symbol has no name. */
  readonly name: Sym | undefined;
  readonly register: number;
  readonly block: Block;
  readonly parent: Scope | undefined;
}

export function openBlock(proto: Proto, start: number, outer: Scope | undefined): Block {
  return { proto, start, outer, depth: outer ? outer.block.depth + 1 : 0 };
}

/** How many environments lie between a closure of `proto` and a variable of a function around it. */
export function linksTo(variable: Scope, proto: Proto): number {
  return (proto.outer as Scope).block.depth - variable.block.depth;
}
