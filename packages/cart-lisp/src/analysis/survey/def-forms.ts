import { type ClauseDef, type DefForm, type Part, usage } from "../../verbs/index.ts";
import { headOf, isNil, itemsOf, type ListNode, type Node, nameOf } from "../syntax/node.ts";
import { brief } from "../syntax/print.ts";
import { replacing } from "./findings.ts";
import type { ClauseUse, CodePlace, NamedKind, WrittenCall } from "./survey.ts";
import type { Walker } from "./walker.ts";

/** Clauses that define their first part, as a form does. */
export const DEFINING_CLAUSES: readonly NamedKind[] = [
  "goal",
  "phase",
  "control",
  "field",
  "pattern",
  "animation",
  "slice",
];

/** Walks a `def...` form by its declaration in the verb table. */
class DefFormWalker {
  constructor(
    private readonly walker: Walker,
    private readonly place: CodePlace,
  ) {}

  clause(def: ClauseDef, node: ListNode, parent: ClauseUse | undefined, defines: NamedKind | undefined): ClauseUse {
    const { survey } = this.walker;
    const use: ClauseUse = { def, node, parts: [], clauses: [], parent };
    survey.clauses.set(node, use);
    let at = 1;
    for (const part of def.parts) {
      const { name, optional, rest } = part.param.signature;
      const takesAll = rest || part.mode === "body" || part.mode === "handler";
      const nodes = node.items.slice(at, takesAll ? undefined : at + 1);
      if (nodes.length === 0 && !optional && !rest && part.mode !== "body") {
        this.misshapen(node.items[0], def, `${part.mode === "handler" ? "the parameter list" : name} is missing`);
        return use;
      }
      if (at === 1 && defines && nodes[0]?.kind === "symbol") {
        use.defines = survey.named(defines, nodes[0].value);
        use.defines.definitions.push(use);
        if (defines === "tunable") this.walker.assign(nodes[0], "define", this.place, node, node.items[2]);
        else if (part.param.signature.names) this.part(part, nodes, use);
        else survey.mention(nodes[0], "define", this.place, "value", use.defines);
      } else this.part(part, nodes, use);
      use.parts.push(nodes);
      at += nodes.length;
    }
    for (const extra of node.items.slice(at)) {
      if (def.clauses) this.inner(def.clauses, extra, use);
      else this.misshapen(extra, def, `${brief(extra)} is one too many`);
    }
    return use;
  }

  private misshapen(node: Node, def: ClauseDef, why: string): void {
    this.walker.survey.findings.error(node, "definition", `${why}; it is written ${usage(def)}`);
  }

  private part(part: Part, nodes: readonly Node[], use: ClauseUse): void {
    const { walker, place } = this;
    switch (part.mode) {
      case "quoted":
        for (const node of nodes) this.quoted(node, part);
        return;
      case "value":
        for (const node of nodes) walker.expression(node, place);
        return;
      case "type":
        for (const node of nodes) this.type(node);
        return;
      case "clause":
        for (const node of nodes) this.inner([part.clause], node, use);
        return;
      case "lazy":
      case "body":
        Object.assign(walker.routine("handler", undefined, nodes, place, use.node), {
          clause: use,
          lazy: part.mode === "lazy",
        });
        return;
      case "handler":
        this.handler(part.given, nodes, use);
    }
  }

  private quoted(node: Node, part: Part): void {
    if (node.kind === "list" && node.marked && node.items[1]?.kind === "symbol") {
      const message = `${part.param.signature.name} is taken as it is written here, so it needs no quote`;
      this.walker.survey.findings.error(node, "definition", message, replacing(node.items[0], "", "Remove the quote"));
      this.walker.survey.findings.hush(node);
      this.walker.survey.excused.add(node.items[1].value);
    }
    this.walker.data(node, this.place, "bare");
  }

  private handler(given: readonly string[], [params, ...body]: readonly Node[], use: ClauseUse): void {
    const { walker, place } = this;
    const names = itemsOf(params);
    const forgotten = names.some(({ kind }) => kind !== "symbol") || (body.length === 0 && names.length > given.length);
    if (forgotten) {
      const list = `(${given.join(" ")})`;
      const message = `the parameter list is missing; it is written ${usage(use.def)}`;
      const before = use.node.items[use.node.items.indexOf(params) - 1];
      const fix = replacing({ start: before.end, end: before.end }, ` ${list}`, `Add ${list}`);
      walker.survey.findings.error(params, "definition", message, fix);
    } else if (names.length > given.length) {
      const message = `${brief(names[given.length])} is always nil; it is written ${usage(use.def)}`;
      walker.survey.findings.warn(names[given.length], "too-many-arguments", message);
    }
    const routine = forgotten
      ? walker.routine("handler", undefined, [params, ...body], place, use.node)
      : walker.routine("handler", params, body, place, use.node);
    routine.clause = use;
  }

  private type(node: Node): void {
    const { walker, place } = this;
    const [head, ...rest] = node.kind === "list" ? node.items : [node];
    if (head?.kind !== "symbol") return;
    const choices = ["bool", "symbol", "string", "int", "number", "enum", "list"];
    walker.survey.mention(head, "bare", place).expects = { owner: "field", name: "type", type: "symbol", choices };
    for (const inner of rest) {
      if (head.value === "list") this.type(inner);
      else if (head.value === "enum") walker.data(inner, place, "bare");
      else walker.expression(inner, place);
    }
  }

  private inner(defs: readonly ClauseDef[], node: Node, parent: ClauseUse): void {
    const { survey } = this.walker;
    const { findings } = survey;
    const head = itemsOf(node)[0] ?? node;
    const kind = nameOf(parent.parts[1]?.[0]);
    const fits = ({ kinds }: ClauseDef): boolean => !kinds || kinds.some((each) => each === kind);
    const isGiven = (def: ClauseDef): boolean => !def.repeats && parent.clauses.some((each) => each.def === def);
    const takesWords = defs.some(({ isWord }) => isWord);
    if (takesWords && isNil(node)) return;
    const written = headOf(node) ?? (takesWords ? nameOf(node) : undefined);
    const def = defs.find(({ name }) => name === written);
    if (head.kind === "symbol") {
      const offered = def ? [def] : defs.filter((each) => fits(each) && !isGiven(each));
      survey.mention(head, "word", this.place).clauses = offered;
    }
    if (def && node.kind !== "list") {
      if (!def.isWord) this.misshapen(node, def, `${def.name} needs brackets`);
      return;
    }
    if (!def || node.kind !== "list") {
      const names = defs.map(({ name }) => name);
      const nearest = written && findings.nearest(written, () => names);
      const hint = nearest ? `did you mean ${nearest}?` : `it has ${defs.map(usage).join(", ")}`;
      const message = `${brief(head)} is not a clause of ${parent.def.name}; ${hint}`;
      findings.error(head, "definition", message, nearest ? replacing(head, nearest) : undefined);
      if (node.kind === "list") this.walker.guess(node, this.place);
      return;
    }
    if (isGiven(def)) findings.error(head, "definition", `${def.name} is given twice`);
    if (!fits(def) && parent.def.parts[1].param.signature.choices?.includes(kind ?? "")) {
      const message = `${def.name} belongs to ${def.kinds?.join(" and ")} surfaces, and this one is ${kind}`;
      findings.error(head, "wrong-place", message);
    }
    const defines = DEFINING_CLAUSES.find((each) => each === def.name);
    parent.clauses.push(this.clause(def, node, parent, defines));
  }
}

export function walkDefForm(walker: Walker, def: DefForm, { node, place }: WrittenCall): void {
  new DefFormWalker(walker, place).clause(def, node, undefined, def.defines);
}

export function clausesNamed(use: ClauseUse | undefined, name: string): ClauseUse[] {
  return use?.clauses.filter(({ def }) => def.name === name) ?? [];
}

/** The `def...` form that a clause is in. */
export function formOf(use: ClauseUse): ClauseUse {
  return use.parent ? formOf(use.parent) : use;
}
