// The source of a `defscenario` that plays chosen seeds.
import { type Edit, headOf, itemsOf, type Node, nameOf } from "@amberdeck/cart-lisp/analysis/syntax";
import type { Subject } from "../../machine/entry.ts";

const SEEDS_A_LINE = 12;

/** A tunable's name as the scenario's own cart writes it, and its value. */
export type Setting = readonly [name: string, value: number];

function seedsClause(seeds: readonly number[]): string {
  const lines = Array.from({ length: Math.ceil(seeds.length / SEEDS_A_LINE) }, (_, i) =>
    seeds.slice(i * SEEDS_A_LINE, (i + 1) * SEEDS_A_LINE).join(" "),
  );
  return `(seeds ${lines.join("\n         ")})`;
}

/** The clauses that start what a scenario starts, but for the settings that are given anew. */
export function clausesOfScenario(text: string, form: Node, settings: readonly Setting[]): string[] {
  const isReplaced = (clause: Node): boolean =>
    headOf(clause) === "set"
      ? settings.some(([name]) => name === nameOf(itemsOf(clause)[1]))
      : headOf(clause) === "seeds" || headOf(clause) === "about";
  return itemsOf(form)
    .slice(2)
    .filter((clause) => !isReplaced(clause))
    .map(({ start, end }) => text.slice(start, end));
}

/** The clauses that start a surface, a mission or the whole cart. */
export function clausesOfSubject({ kind, name, args }: Subject): string[] {
  if (kind === "cart") return [];
  // A comment at the end of the arguments must not swallow the bracket.
  return [`(${kind} ${name}${args ? ` ${args}` : ""}${args?.includes(";") ? "\n" : ""})`];
}

export function scenarioText(
  name: string,
  start: readonly string[],
  settings: readonly Setting[],
  seeds: readonly number[],
): string {
  const clauses = [...start, ...settings.map(([tunable, value]) => `(set ${tunable} ${value})`), seedsClause(seeds)];
  return `(defscenario ${[name, ...clauses].join("\n  ")})`;
}

/** Gives a scenario these seeds, and leaves the rest of it as it is written. */
export function seedsEdit(form: Node, seeds: readonly number[]): Edit {
  const items = itemsOf(form);
  const old = items.find((clause) => headOf(clause) === "seeds");
  if (old) return { start: old.start, end: old.end, text: seedsClause(seeds) };
  return { start: form.end - 1, end: form.end - 1, text: `\n  ${seedsClause(seeds)}` };
}
