// The source of a `defscenario` that plays chosen seeds.
import {
  type Edit,
  eachNode,
  headOf,
  itemsOf,
  type Node,
  nameOf,
  parse,
  Source,
} from "@amberdeck/cart-lisp/analysis/syntax";
import { LARGEST_SEED, MOST_SEEDS } from "@amberdeck/cart-lisp/verbs";
import type { Catalogue } from "@amberdeck/emulator/session";

const SEEDS_A_LINE = 12;

/** A tunable's name as the scenario's own cart writes it, and its value. */
type Setting = readonly [name: string, value: number];

/** What a scenario starts in place of `cart-init`. */
interface Start {
  readonly kind: "surface" | "mission";
  readonly name: string;
  /** A Lisp expression. */
  readonly args?: string;
}

export function nameProblem(name: string): string | undefined {
  const isPlain = /^\p{L}[\p{L}\p{N}_-]*$/u.test(name);
  return isPlain ? undefined : "Start with a letter, and use only letters, digits and dashes.";
}

export function seedsProblem(seeds: readonly number[]): string | undefined {
  const doFit = seeds.length <= MOST_SEEDS && seeds.every((seed) => Math.abs(seed) <= LARGEST_SEED);
  return doFit ? undefined : "A scenario holds up to 10,000 seeds, each from -16,777,215 to 16,777,215.";
}

/** From tunables under their full names, the settings for a scenario of the cart whose names begin with `lead`. */
export function settingsFor(lead: string, tunables: readonly Setting[]): Setting[] {
  return tunables.filter(([name]) => name.startsWith(lead)).map(([name, value]) => [name.slice(lead.length), value]);
}

/** A scenario's form in the text of its file. It has none if a macro makes it. */
export function scenarioForm({ span }: Catalogue["scenarios"][number], text: string): Node | undefined {
  if (!span) return undefined;
  const source = new Source(span.file, text);
  const start = source.offsetAt(span);
  let form: Node | undefined;
  const visit = (node: Node): void => {
    if (node.start === start && headOf(node) === "defscenario") form = node;
  };
  for (const top of parse(source).forms) eachNode(top, visit);
  return form;
}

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

/** The clauses that start a surface or a mission. The whole cart needs none. */
export function clausesOfStart(start: Start | undefined): string[] {
  if (!start) return [];
  const { kind, name, args } = start;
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
