import { DECK, type Overflow, OverflowFinder } from "../../fit/index.ts";
import { fromText, listOf, Machine, Pair, type Span, type Value } from "../../language/index.ts";
import { fileStart } from "../../language/text/reader.ts";
import { calledName, type Survey } from "../survey/survey.ts";
import type { Node } from "../syntax/node.ts";

const LIMITS = { steps: 20_000_000 };
const REMEDIES: Readonly<Record<string, string>> = {
  case: "look its values up in a table, or split it in two",
  cond: "split it in two, or use if, which takes any number of tests",
  quasiquote: "quote what does not change, or join shorter lists with append",
  "let*": "use a let for each variable",
};

function describeOverflow({ cause, roots }: Overflow, name: string): string {
  const verdict = `takes at least ${roots} roots and the deck has ${DECK.roots}, so there it is a gc stack overflow`;
  if (cause === "expansion") return `expanding this ${name} ${verdict}; ${REMEDIES[name] ?? "split it in two"}`;
  if (cause === "function") return `a call of this function ${verdict}; give it fewer parameters, or split its body`;
  return `this form ${verdict}; quote a list of constants, or build it in parts`;
}

/** Warns of each form that the deck could not expand or run, even with nothing else on its root stack. */
export function checkDeckStack(survey: Survey): void {
  const machine = new Machine({ limits: LIMITS });
  const finder = new OverflowFinder(machine);
  const nodes = new Map<Span, Node>();
  const converted = new Set<Node>();

  /** The form that the deck would run. What a `def...` form or a macro that was not followed holds is left for later. */
  const codeOf = (node: Node): Value => {
    if (node.kind === "symbol")
      return survey.variableAt(node)?.kind === "local" ? null : machine.intern(fromText(node.value));
    if (node.kind !== "list") return null;
    converted.add(node);
    const expansion = survey.expansions.get(node);
    if (expansion) return codeOf(expansion);
    if (survey.clauses.has(node) || survey.findings.isHushed(node)) return null;
    const form = listOf(node.items.map(codeOf), node.tail ? codeOf(node.tail) : null);
    // The span serves only as a key to the node.
    const span = fileStart(node.source.path);
    nodes.set(span, node);
    if (form instanceof Pair) form.origin = { list: span, car: span, cdr: undefined };
    return form;
  };

  machine.startBudget();
  for (const node of survey.calls.keys()) if (!converted.has(node)) finder.check(codeOf(node));
  for (const overflow of finder.found) {
    const node = nodes.get(overflow.span) as Node;
    const head = node.kind === "list" && !node.marked ? node.items[0] : node;
    survey.findings.warn(head, "deck-stack", describeOverflow(overflow, calledName(survey.calls.get(node))));
  }
}
