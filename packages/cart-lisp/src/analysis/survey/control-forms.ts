import type { Signature } from "../../signature/index.ts";
import { childrenOf, headOf, type Node, nameOf } from "../syntax/node.ts";
import { matchArguments } from "./arguments.ts";
import { itemsOfPart } from "./binding-forms.ts";
import { replacing } from "./findings.ts";
import type { CodePlace, Use, WrittenCall } from "./survey.ts";
import type { FormWalker, Walker } from "./walker.ts";

const branchOf = (place: CodePlace): CodePlace => (place.branch ? place : { ...place, branch: true });

/** A branch may rightly give a constant, so it does not count as a test even when the whole form is one. */
const branchUse = (use: Use): Use => (use === "test" ? "fallback" : use);

function guarded(last?: Use): FormWalker {
  return (walker, { args: [test, ...forms], place, use }) => {
    walker.expression(test, place, "test");
    walker.body(forms, branchOf(place), last ?? branchUse(use));
  };
}

function sequence(walker: Walker, { args, place, use }: Parameters<FormWalker>[1]): void {
  walker.body(args, place, use);
}

function chain(
  shape: string,
  walkHead: (walker: Walker, head: Node, place: CodePlace) => void,
  skip: number,
): FormWalker {
  return (walker, { args, place, use }) => {
    const { survey } = walker;
    for (const key of args.slice(0, skip)) walker.expression(key, place);
    args.slice(skip).forEach((clause, i, clauses) => {
      const [head, ...forms] = itemsOfPart(walker, clause, shape);
      if (head?.kind === "symbol" && head.value === "else") {
        survey.mention(head, "word", place);
        const next = clauses[i + 1];
        if (next) survey.findings.warn(next, "dead-clause", "this clause is never reached, as else comes before it");
      } else if (head) walkHead(walker, head, i === 0 ? place : branchOf(place));
      walker.body(forms, branchOf(place), branchUse(use));
    });
  };
}

function caseValues(walker: Walker, head: Node, place: CodePlace): void {
  const { findings } = walker.survey;
  if (nameOf(head) === "otherwise") {
    findings.warn(head, "dead-clause", "this matches only the symbol otherwise; use else", replacing(head, "else"));
  } else if (head.kind === "list" && head.marked && headOf(head) === "quote" && head.items[1]?.kind === "list") {
    const message = "case does not evaluate its values, so this quoted list matches none of its items";
    findings.warn(head, "dead-clause", message, replacing(childrenOf(head)[0], "", "Remove the quote"));
  }
  walker.data(head, place, "bare");
}

/** A `with-...` form of the verb table: arguments, and then a body. */
export function walkWithForm(walker: Walker, signature: Signature, { args, place, use }: WrittenCall): void {
  const count = matchArguments(signature, args).slots.filter(({ param }) => !param.rest).length;
  for (const arg of args.slice(0, count)) walker.expression(arg, place);
  walker.body(args.slice(count), place, use);
}

export const CONTROL_FORMS: Readonly<Record<string, FormWalker>> = {
  do: sequence,
  begin: sequence,
  "ignore-errors": sequence,
  while: guarded("effect"),
  when: guarded(),
  unless: guarded(),
  cond: chain("(cond (test body...) ...)", (walker, test, place) => walker.expression(test, place, "test"), 0),
  case: chain("(case key (value body...) ...)", caseValues, 1),
  if(walker, { args, place, use }): void {
    args.forEach((arg, i) => {
      const isTest = i % 2 === 0 && i < args.length - 1;
      walker.expression(arg, i === 0 ? place : branchOf(place), isTest ? "test" : branchUse(use));
    });
  },
  and(walker, { args, place, use }): void {
    args.forEach((arg, i) => {
      walker.expression(arg, i === 0 ? place : branchOf(place), i < args.length - 1 ? "test" : use);
    });
  },
  or(walker, { args, place, use }): void {
    args.forEach((arg, i) => {
      const tested = use === "test" ? "test" : "fallback";
      walker.expression(arg, i === 0 ? place : branchOf(place), i < args.length - 1 ? tested : use);
    });
  },
  prog1(walker, { args: [first, ...more], place }): void {
    walker.expression(first, place);
    walker.body(more, place, "effect");
  },
  "unwind-protect"(walker, { args, place }): void {
    walker.body(args.slice(0, 1), place, "value");
    walker.body(args.slice(1), place, "effect");
  },
};
