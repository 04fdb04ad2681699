import { counted } from "@amberdeck/runtime/fault";
import { showType } from "@amberdeck/runtime/state";
import type { ParamSignature, Signature } from "../../signature/index.ts";
import { type ClauseDef, PLACES, usage } from "../../verbs/index.ts";
import { formOf } from "../survey/def-forms.ts";
import { offerIn, offersOf } from "../survey/offers.ts";
import { fieldsOf } from "../survey/schemas.ts";
import {
  type Abroad,
  isVariable,
  type Named,
  type SourceVariable,
  type Survey,
  signatureOf,
  type Thing,
} from "../survey/survey.ts";
import { isDefForm, isVerb, usageOf } from "../survey/vocabulary.ts";
import { nounOf, routineUsage } from "../survey/wording.ts";
import { headOf, type Node } from "../syntax/node.ts";
import { brief, printFlat } from "../syntax/print.ts";
import { textOf } from "../syntax/source.ts";

export interface Description {
  /** One line, such as a usage. */
  readonly detail: string;
  /** Markdown. */
  readonly doc: string;
}

const MOST_LINES = 14;
const WIDEST = 100;
const MOST_CHOICES = 12;

/** A fence that nothing in the code can close. */
export function codeBlock(code: string): string {
  const lines = code
    .split(/\r\n?|\n/, MOST_LINES + 1)
    .map((line) => (line.length > WIDEST ? `${line.slice(0, WIDEST)}...` : line));
  const shown = (lines.length > MOST_LINES ? [...lines.slice(0, -1), "  ..."] : lines).join("\n");
  const fence = "`".repeat(Math.max(2, ...Array.from(shown.matchAll(/`+/g), ([run]) => run.length)) + 1);
  return `${fence}lisp\n${shown}\n${fence}`;
}

/** A cart's own words stay text. */
function plain(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, "\\$&");
}

/** The tables mark code with backquotes, so one that stands alone is just that. */
function tableText(text: string): string {
  return text.split("`").length % 2 === 0 ? text.replaceAll("`", "\\`") : text;
}

const paragraphs = (...texts: (string | false | undefined)[]): string => texts.filter(Boolean).join("\n\n");

export function describeParam({ type, names, choices, nil, optional }: ParamSignature): string {
  const listed = choices?.slice(0, MOST_CHOICES).map((choice) => `\`${choice}\``);
  if (type === "list or name") return "a list `(x y w h)`, or the name of one of the sprite's slices";
  const what = listed
    ? listed.join(", ") + (listed.length === choices?.length ? "" : "...")
    : names
      ? `the name of one of this cart's ${nounOf(names)}s`
      : ({ any: "any value", point: "two numbers, or one vec", integer: "a whole number" }[type as string] ??
        `a ${type}`);
  return nil && !optional ? `${what}, or nil` : what;
}

export function describeClause(def: ClauseDef): Description {
  const clauses = def.clauses?.map(({ name }) => `\`${name}\``).join(", ");
  const kinds = def.kinds && `For ${def.kinds.join(" and ")} surfaces.`;
  return { detail: usage(def), doc: paragraphs(def.doc, kinds, clauses && `Clauses: ${clauses}.`) };
}

export function describeSignature(signature: Signature): Description {
  const { options, example } = signature;
  const { detail, doc } = isDefForm(signature)
    ? describeClause(signature)
    : { detail: usageOf(signature), doc: tableText(signature.doc) };
  const place = isVerb(signature) && signature.where !== "anywhere" && `May be called ${PLACES[signature.where]}.`;
  const listed = options?.map((option) => `- \`'${option.name}\`: ${describeParam(option)}`).join("\n");
  const code = example.gives === undefined ? example.code : `${example.code}\n; gives ${example.gives}`;
  return {
    detail,
    doc: paragraphs(place ? `${doc} ${place}` : doc, codeBlock(`; Example\n${code}`), listed && `Options:\n${listed}`),
  };
}

/** The comment at the end of a form's first line, or else the comment lines just above it. */
function commentOn(form: Node): string {
  const { source, start, end } = form;
  const { line, column } = source.positionAt(start);
  const after = /^[ \t]*;+(.*)/.exec(source.text.slice(end, end + 200));
  if (after && source.positionAt(end).line === line) return plain(after[1].trim());
  const lines: string[] = [];
  if (
    source
      .line(line)
      .slice(0, column - 1)
      .trim() !== ""
  )
    return "";
  for (let above = line - 1; above > 0 && lines.length < MOST_LINES; above--) {
    const comment = /^\s*;+(.*)/.exec(source.line(above));
    if (!comment) break;
    lines.unshift(comment[1].trim());
  }
  return plain(lines.join(" "));
}

function describeVariable(survey: Survey, { name, kind, bindings }: SourceVariable): Description | undefined {
  const binding = bindings.find(({ mention }) => mention.role === "define") ?? bindings.at(0);
  if (!binding) return undefined;
  const { form, value } = binding;
  const routine = survey.routineOf(binding);
  const maker = form.madeBy && `Made by ${plain(form.madeBy)}.`;
  if (routine) {
    const [first, second] = routine.body;
    const docString = second && first.kind === "string" && plain(first.value);
    const what = routine.kind === "macro" && "A macro.";
    return { detail: routineUsage(name, routine), doc: paragraphs(what, docString || commentOn(form), maker) };
  }
  if (!value)
    return {
      detail: name,
      doc: kind === "local" ? `A variable of this ${plain(headOf(form) ?? "form")}.` : "A global.",
    };
  const detail = headOf(form) === "deftunable" ? printFlat(form) : `(let ${name} ${brief(value)})`;
  return { detail, doc: paragraphs(commentOn(form), `A ${kind} variable.`, maker) };
}

const listing = (label: string, names: readonly string[]): string | false =>
  names.length > 0 && `${label}: ${plain(names.join(", "))}.`;

/** What a cart needs to know of another cart's surface. */
function describeAbroad({ alias, survey, named }: Abroad): string {
  const offer = offerIn(named.definitions.at(-1));
  if (!offer) return `A surface of ${plain(alias)} that is not offered.`;
  const fields = fieldsOf(survey, offer.form)?.map(({ name, type }) => (type ? `${name} ${showType(type)}` : name));
  return paragraphs(
    commentOn(offer.form.node),
    `Offered by ${plain(alias)}.`,
    listing("Outcome", fields ?? []),
    listing("Hears", offer.hears),
    listing("Tells", offer.tells),
  );
}

function describeTopic({ name, mentions, sameAs }: Named): string {
  const crossing = (clause: "hears" | "tells"): string[] =>
    sameAs.flatMap(({ alias, survey }) =>
      offersOf(survey).flatMap((offer) => (offer[clause].includes(name) ? `${alias}/${offer.name}` : [])),
    );
  return paragraphs(
    `A topic on the bus, named in ${counted(mentions.length, "place")}.`,
    listing("Crosses to", crossing("hears")),
    listing("Crosses from", crossing("tells")),
  );
}

function describeNamed(named: Named): Description | undefined {
  const { kind, name, definitions, sameAs } = named;
  const detail = `${nounOf(kind)} ${name}`;
  if (kind === "topic") return { detail, doc: describeTopic(named) };
  if (kind === "surface" && sameAs.length > 0) return { detail, doc: describeAbroad(sameAs[0]) };
  const use = definitions.at(-1);
  if (!use) return undefined;
  if (typeof use === "string") {
    return { detail, doc: `${kind === "animation" || kind === "slice" ? "Named in" : "Made from"} ${plain(use)}.` };
  }
  const { node } = use;
  const owner = use.parent && `Of ${plain(formOf(use).defines?.name ?? "")}.`;
  // A picture says more than its rows, and the IDE shows one.
  const code = kind !== "sprite" && codeBlock(node.madeBy ? printFlat(node) : textOf(node));
  return { detail, doc: paragraphs(commentOn(node), owner, code) };
}

export function describe(survey: Survey, thing: Thing): Description | undefined {
  const signature = signatureOf(thing);
  if (signature) return describeSignature(signature);
  return isVariable(thing) ? describeVariable(survey, thing) : describeNamed(thing);
}
