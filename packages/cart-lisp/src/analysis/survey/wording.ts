// How messages and the editor's help write a cart's things.
import type { NamedKind, Routine } from "./survey.ts";

export function nounOf(kind: NamedKind): string {
  return kind === "schema" ? "outcome" : kind;
}

export function routineUsage(name: string, { params, rest }: Routine): string {
  return `(${[name, ...params.map((param) => param.name), ...(rest ? [`${rest.name}...`] : [])].join(" ")})`;
}
