import type { SourceVariable } from "./survey.ts";

/** The variables of one body. Those of one name are in order, each with its number in the block. */
interface Block {
  readonly variables: Map<string, { readonly variable: SourceVariable; readonly number: number }[]>;
  readonly outer: LocalScope | undefined;
}

/** A point in a body: it sees the block's first `count` variables. A body with any number of them stays quick. */
export interface LocalScope {
  readonly block: Block;
  readonly count: number;
}

export function openScope(outer: LocalScope | undefined): LocalScope {
  return { block: { variables: new Map(), outer }, count: 0 };
}

/** `scope` must be the latest point of its block. */
export function withVariable({ block, count }: LocalScope, variable: SourceVariable): LocalScope {
  const namesakes = block.variables.get(variable.name) ?? [];
  namesakes.push({ variable, number: count });
  block.variables.set(variable.name, namesakes);
  return { block, count: count + 1 };
}

export function findLocal(from: LocalScope | undefined, name: string): SourceVariable | undefined {
  for (let scope = from; scope; scope = scope.block.outer) {
    const { count } = scope;
    const found = scope.block.variables.get(name)?.findLast(({ number }) => number < count);
    if (found) return found.variable;
  }
  return undefined;
}

/** Those that are not shadowed, innermost first. */
export function localsOf(from: LocalScope | undefined): SourceVariable[] {
  const locals = new Set<SourceVariable>();
  for (let scope = from; scope; scope = scope.block.outer) {
    for (const name of scope.block.variables.keys()) {
      const variable = findLocal(from, name);
      if (variable) locals.add(variable);
    }
  }
  return [...locals];
}
