import type { ParamSignature } from "../../signature/index.ts";
import { type ClauseDef, partUsage } from "../../verbs/index.ts";
import { matchArguments } from "../survey/arguments.ts";
import { type Survey, signatureOf, type WrittenCall } from "../survey/survey.ts";
import { paramWords } from "../survey/vocabulary.ts";
import { type ListNode, listsAround, type Node, writtenAs } from "../syntax/node.ts";
import type { Tree } from "../syntax/parse.ts";
import { describe, describeParam } from "./describe.ts";

export interface SignatureHelp {
  readonly label: string;
  /** Markdown. */
  readonly doc: string;
  /** Offsets into the label. */
  readonly parameters: readonly { readonly label: [start: number, end: number]; readonly doc?: string }[];
  /** Past the last parameter if the argument is one too many. */
  readonly active: number;
}

/** What a parameter's name does not already tell. */
function hintFor(param: ParamSignature): string {
  return param.choices || !/^(any|number|symbol)$/.test(param.type) ? describeParam(param) : "";
}

function help(
  name: string,
  words: readonly string[],
  active: number,
  doc: string,
  docs: readonly string[] = [],
): SignatureHelp {
  let at = name.length + 1;
  const parameters = words.map((word, i) => {
    at += word.length + 1;
    return { label: [at - word.length, at] as [number, number], doc: docs[i] };
  });
  // It covers the code while one types, so it says no more than the first sentence.
  return { label: `(${[name, ...words].join(" ")})`, doc: doc.split(/(?<=\.) |\n/, 1)[0], parameters, active };
}

/** Where there is a body, help would stay open over every line of it. */
function forClause(def: ClauseDef, index: number): SignatureHelp | undefined {
  const words = [...def.parts.map(partUsage), ...(def.clauses ? ["CLAUSE..."] : [])];
  const last = def.parts.at(-1);
  const isBody = def.clauses || last?.mode === "body" || last?.mode === "handler";
  if (isBody && index >= words.length) return undefined;
  const docs = def.parts.map(({ mode, param }) =>
    mode === "quoted" || mode === "value" ? hintFor(param.signature) : "",
  );
  return help(def.name, words, last?.param.signature.rest ? Math.min(index, words.length - 1) : index, def.doc, docs);
}

function forCall(survey: Survey, { callee, args, node }: WrittenCall, index: number): SignatureHelp | undefined {
  const signature = signatureOf(callee);
  const routine = survey.onlyRoutineOf(callee) ?? (callee?.bindings[0] && survey.routineOf(callee.bindings[0]));
  if (signature && signature.kind !== "constant") {
    const unknown: Node = { ...node, kind: "object", value: "" };
    const slot = matchArguments(signature, index < args.length ? args : [...args, unknown], true).slots[index];
    if (signature.kind === "form" && slot?.param.rest) return undefined;
    const words = paramWords(signature);
    const options = signature.options?.map(({ name }) => `\`'${name}\``).join(", ");
    const docs = [...signature.params.map(hintFor), options ?? ""];
    const option = slot && signature.options?.find((each) => each === slot.param);
    if (option) docs[slot.index] = `\`'${option.name}\`: ${describeParam(option)}`;
    return help(
      signature.name,
      words,
      slot?.index ?? words.length,
      signature.doc,
      signature.kind === "form" ? [] : docs,
    );
  }
  if (!callee || !routine) return undefined;
  const { params, rest } = routine;
  const words = [...params.map(({ name }) => name), ...(rest ? [`${rest.name}...`] : [])];
  return help(callee.name, words, rest ? Math.min(index, params.length) : index, describe(survey, callee)?.doc ?? "");
}

/** For the innermost call or clause round the cursor, once the cursor is past its head. */
export function signatureHelpAt(survey: Survey, tree: Tree, offset: number): SignatureHelp | undefined {
  // A list that lacks its `)` ends with its last token, and the cursor may be in the space after that.
  const trimmed = tree.source.text.slice(0, offset).replace(/[ \t]{1,80}$/, "").length;
  const list: ListNode | undefined = listsAround(tree.forms, trimmed).at(-1);
  const index = (list?.items.filter(({ end }) => end < offset).length ?? 0) - 1;
  if (index < 0) return undefined;
  const isIt = ({ node }: { node: Node }): boolean => writtenAs(node) === list;
  const clause = [...survey.clauses.values()].find(isIt);
  if (clause) return forClause(clause.def, index);
  const call = [...survey.calls.values()].find(isIt);
  return call && forCall(survey, call, index);
}
