import { LispError } from "../../language/index.ts";
import type { Sandbox } from "../survey/sandbox.ts";
import type { ClauseUse, Survey } from "../survey/survey.ts";
import { constantOf, itemsOf, type Node } from "../syntax/node.ts";
import { type Extent, Source, textOf } from "../syntax/source.ts";

/** What came of running a form, by its text. The fault's offsets are into that text. */
export type FormTrials = Map<string, (Extent & { readonly message: string }) | null>;

function isConstantType(node: Node): boolean {
  const [head, ...rest] = itemsOf(node);
  if (head?.kind === "symbol" && head.value === "enum") return true;
  return rest.every((each) =>
    head.kind === "symbol" && head.value === "list" ? isConstantType(each) : constantOf(each),
  );
}

function isConstant({ def, parts, clauses }: ClauseUse): boolean {
  const isConstantPart = (nodes: readonly Node[], i: number): boolean =>
    nodes.every((node) =>
      def.parts[i].mode === "type" ? isConstantType(node) : def.parts[i].mode !== "value" || constantOf(node),
    );
  return parts.every(isConstantPart) && clauses.every(isConstant);
}

function attempt(sandbox: Sandbox, text: string): ReturnType<FormTrials["get"]> {
  const error = sandbox.run((machine) => machine.evaluateSource("", new TextEncoder().encode(text)));
  if (!(error instanceof LispError) || !error.catchable) return null;
  const source = new Source("", text);
  const { line = 1, column = 1, endLine = line, endColumn = column + 1 } = error.span ?? {};
  const start = source.offsetAt({ line, column });
  const end = source.offsetAt({ line, column: endLine === line ? endColumn : Number.POSITIVE_INFINITY });
  return { start, end, message: error.message };
}

/**
 * Runs each `def...` form that depends on nothing else, so that the deck's own checks of it speak: ragged rows, a note
 * that is none, a default out of range. No handler runs. A form that reads as it did `before` is not run again.
 */
export function tryDefinitions(survey: Survey, sandbox: Sandbox, before: FormTrials): FormTrials {
  const { findings } = survey;
  const trials: FormTrials = new Map();
  const errors = findings.all.filter(({ severity }) => severity === "error");
  for (const { node, place } of survey.top.calls) {
    const use = survey.clauses.get(node);
    if (!use || node.madeBy || place.branch || findings.isHushed(node) || !isConstant(use)) continue;
    const text = textOf(node);
    const fault = before.has(text) || sandbox.isSpent ? before.get(text) : attempt(sandbox, text);
    if (fault !== undefined) trials.set(text, fault);
    const { file, line, endLine } = node.source.rangeOf(node);
    if (!fault || errors.some((error) => error.file === file && line <= error.line && error.line <= endLine)) continue;
    findings.error(
      { ...node, start: node.start + fault.start, end: node.start + fault.end },
      "definition",
      fault.message,
    );
  }
  return trials;
}
