import type { ClauseUse, Survey } from "../survey/survey.ts";
import { nounOf, routineUsage } from "../survey/wording.ts";
import type { Node } from "../syntax/node.ts";
import type { Tree } from "../syntax/parse.ts";
import { brief } from "../syntax/print.ts";
import { type FileRange, rangeOf } from "../syntax/source.ts";

export type OutlineKind = "function" | "macro" | "variable" | "definition" | "handler" | "member";

export interface OutlineEntry {
  readonly name: string;
  readonly detail: string;
  readonly kind: OutlineKind;
  readonly range: FileRange;
  /** Of the name. */
  readonly selection: FileRange;
  readonly children: readonly OutlineEntry[];
}

function clauseEntries({ clauses }: ClauseUse): OutlineEntry[] {
  return clauses.flatMap((use): OutlineEntry[] => {
    const { def, node, defines, parts } = use;
    const isHandler = def.parts.some(({ mode }) => mode === "handler" || mode === "body");
    if (node.madeBy || (!defines && !isHandler)) return [];
    const subject = parts.length > 1 ? ` ${brief(parts[0][0])}` : "";
    const about = defines
      ? ({ name: defines.name, detail: def.name, kind: "member" } as const)
      : ({ name: def.name + subject, detail: "", kind: "handler" } as const);
    return [
      { ...about, range: rangeOf(node), selection: rangeOf(node.items[defines ? 1 : 0]), children: clauseEntries(use) },
    ];
  });
}

/** What a file defines at its top level, macros' definitions included, in order. */
export function outlineOf(survey: Survey, { source, forms }: Tree): OutlineEntry[] {
  const found: [name: Node, entry: Omit<OutlineEntry, "range" | "selection">][] = [];
  for (const { name, bindings } of survey.globals.values()) {
    for (const binding of bindings) {
      const { mention, form } = binding;
      if (mention.role !== "define" || mention.place.routine.kind !== "top" || survey.clauses.has(form)) continue;
      const routine = survey.routineOf(binding);
      const kind = routine ? (routine.kind === "macro" ? "macro" : "function") : "variable";
      found.push([mention.node, { name, kind, detail: routine ? routineUsage(name, routine) : "", children: [] }]);
    }
  }
  for (const use of survey.clauses.values()) {
    if (use.parent || !use.defines) continue;
    const { name, kind } = use.defines;
    found.push([use.node.items[1], { name, kind: "definition", detail: nounOf(kind), children: clauseEntries(use) }]);
  }
  let at = 0;
  return found
    .filter(([node]) => node.source === source)
    .sort(([a], [b]) => a.start - b.start)
    .map(([node, entry]) => {
      while (at < forms.length - 1 && forms[at].end < node.end) at++;
      return { ...entry, range: rangeOf(forms[at]), selection: rangeOf(node) };
    });
}
