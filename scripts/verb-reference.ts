import type { Fixture, ParamSignature } from "@amberdeck/cart-lisp/signature";
import { type ClauseDef, PLACES, usage, VERBS, type VerbEntry } from "@amberdeck/cart-lisp/verbs";

const INTRODUCTION = `# Verbs

Everything that a cart can ask of the deck. [The deck](deck.md) explains how the parts work together, and
[the language](language.md) lists Lisp's own names. [Drawing](drawing.md) is a tour of the drawing verbs. This page is
made from the verb table by \`npm run reference\`. Its examples run as tests, and each picture is what its example draws,
cut down to the part that is lit.

- A name is a quoted symbol, and options follow the arguments as name and value: \`(draw-sprite 'ship 9 9 'scale 2)\`.
- \`[x]\` may be left out or be nil. Where a verb takes \`x y\` in pixels, one vec, the pair \`(x . y)\`, will do.
- A record is an alist with symbol keys: read it with \`(get 'key record)\`.
- \`def...\` forms run while the cart loads, and never later.
- A cart may redefine any name on this page, so a new verb breaks no cart.
- **Device** marks the verbs that the KN-86 itself has. The rest are Amberdeck's own.
`;

function paramUsage({ name, optional, rest }: ParamSignature): string {
  return rest ? `${name}...` : optional ? `[${name}]` : name;
}

function optionUsage({ name, choices, type, isFlag }: ParamSignature): string {
  return `\`${name}\` (${choices ? choices.join(", ") : isFlag ? "true or nil" : type})`;
}

/** For each clause that has been described so far, the form under which that was. */
type Described = Map<ClauseDef, string>;

/** A clause that several forms share is described once, and the others link to that. */
function clauseLines(clauses: readonly ClauseDef[], form: string, described: Described, indent = ""): string[] {
  const earlier = new Map<string, string[]>();
  const lines = clauses.flatMap((each) => {
    const under = described.get(each);
    if (under !== undefined) {
      earlier.set(under, [...(earlier.get(under) ?? []), `\`${each.name}\``]);
      return [];
    }
    described.set(each, form);
    return [
      `${indent}- \`${usage(each)}\`${each.kinds ? ` (${each.kinds.join(", ")})` : ""}: ${each.doc}`,
      ...clauseLines(each.clauses ?? [], form, described, `${indent}  `),
    ];
  });
  const where = (under: string): string => (under === form ? "above" : `in [\`${under}\`](#${anchorOf(under)})`);
  return [...lines, ...Array.from(earlier, ([under, names]) => `${indent}- As ${where(under)}: ${names.join(", ")}.`)];
}

function details(entry: VerbEntry, described: Described): string[] {
  if ("defines" in entry) {
    const placed = entry.parts.flatMap((part) => (part.mode === "clause" ? [part.clause] : []));
    return [
      `\`${usage(entry)}\``,
      entry.doc,
      clauseLines([...placed, ...(entry.clauses ?? [])], entry.name, described).join("\n"),
    ];
  }
  const call = [entry.name, ...entry.params.map(paramUsage), ...(entry.options ? ["options..."] : [])].join(" ");
  const choices = entry.params.filter((param) => param.choices).map(optionUsage);
  return [
    `\`(${call})\`${entry.device ? " **Device**" : ""}`,
    entry.where === "anywhere" ? entry.doc : `${entry.doc} Call it ${PLACES[entry.where]}.`,
    choices.length > 0 ? `Names: ${choices.join(", ")}.` : "",
    entry.options ? `Options: ${entry.options.map(optionUsage).join(", ")}.` : "",
  ];
}

/** The name of the picture of an entry's example, in docs/images/verbs, if the example draws. */
export function pictureName(entry: VerbEntry): string | undefined {
  const draws = entry.example.picture ?? ("where" in entry && (entry.where === "drawing" || entry.where === "cells"));
  return draws ? entry.name.replace(/[^\w-]/g, "") : undefined;
}

const lisp = (code: string): string => `\`\`\`lisp\n${code}\n\`\`\``;

function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^a-z -]/g, "")
    .replaceAll(" ", "-");
}

function section(entry: VerbEntry, described: Described): string {
  const { given, code, gives } = entry.example;
  const picture = pictureName(entry);
  return [
    `### \`${entry.name}\``,
    ...details(entry, described),
    given && `With [the ${given.name}](#the-${anchorOf(given.name)}):`,
    lisp(gives === undefined ? code : `${code}  ; => ${gives}`),
    picture && `![What the example of ${entry.name} draws](images/verbs/${picture}.png)`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

function fixturesSection(): string {
  const fixtures = new Set<Fixture>(VERBS.flatMap(({ example }) => example.given ?? []));
  const each = [...fixtures].flatMap(({ name, code }) => [`### The ${name}`, lisp(code)]);
  return ["## What the examples share", ...each].join("\n\n");
}

/** The text of docs/verbs.md. */
export function verbReference(): string {
  const groups = [...new Set(VERBS.map(({ group }) => group))].map((group) => ({
    group,
    entries: VERBS.filter((entry) => entry.group === group),
  }));
  const index = groups.map(
    ({ group, entries }) =>
      `| [${group}](#${anchorOf(group)}) | ${entries.map(({ name }) => `\`${name}\``).join(" ")} |`,
  );
  const described: Described = new Map();
  const body = groups.map(({ group, entries }) =>
    [`## ${group}`, ...entries.map((entry) => section(entry, described))].join("\n\n"),
  );
  return `${INTRODUCTION}\n| Group | Names |\n|---|---|\n${index.join("\n")}\n\n${body.join("\n\n")}\n\n${fixturesSection()}\n`;
}
