import { type Data, type FieldType, misfit, showType } from "@amberdeck/runtime/state";
import { apparentType, resultsOf } from "../survey/arguments.ts";
import { clausesNamed } from "../survey/def-forms.ts";
import { type Fix, inserting, replacing } from "../survey/findings.ts";
import { ownSurfacesOf } from "../survey/offers.ts";
import type { Reach } from "../survey/reach.ts";
import { fieldsOf, fieldsOfSchema, type WrittenField } from "../survey/schemas.ts";
import { type ClauseUse, calledName, type Survey, signatureOf, type WrittenCall } from "../survey/survey.ts";
import { notDataIn } from "../survey/visible-values.ts";
import { constantOf, isNil, type Node, nameOf, quotedIn } from "../syntax/node.ts";
import { reportUnknown } from "./names.ts";

interface Misfit {
  readonly node: Node;
  readonly message: string;
  readonly fix?: Fix;
}

/** With more surfaces than this, a `resolve` that no handler is seen to reach is left alone. */
const MOST_CANDIDATES = 24;

function dataOf(node: Node): Data {
  if (node.kind === "symbol") return { symbol: node.value };
  if (node.kind !== "list") return node.value;
  if (isNil(node)) return null;
  return node.tail ? { items: node.items.map(dataOf), tail: dataOf(node.tail) } : node.items.map(dataOf);
}

function valueMisfits(survey: Survey, { name, type }: WrittenField, value: Node): Misfit[] {
  return resultsOf(value).flatMap((node) => {
    const constant = constantOf(node);
    if (!type || (constant && isNil(constant) && node !== value)) return [];
    const notData = constant ? undefined : notDataIn(survey, node)[0];
    if (notData) return [{ node, message: `field ${name} must be ${showType(type)}, got ${notData.what}` }];
    const isNumeric = type.kind === "int" || type.kind === "number";
    if (!constant && (isNumeric || apparentType(node) !== "number")) return [];
    const message = constant
      ? misfit({ name, type }, dataOf(constant))
      : `field ${name} must be ${showType(type)}, got a number`;
    const choices = type.kind === "enum" ? type.choices : [];
    const word = constant?.kind === "symbol" || constant?.kind === "string" ? constant.value : "";
    const nearest = message && survey.findings.nearest(word, () => choices);
    return message ? [{ node, message, fix: nearest ? replacing(node, `'${nearest}`) : undefined }] : [];
  });
}

function blankOf(type: FieldType | undefined): string {
  if (type?.kind === "enum") return `'${type.choices[0]}`;
  if (type?.kind === "int" || type?.kind === "number") return String(type.range?.[0] ?? 0);
  return type?.kind === "string" ? '""' : type?.kind === "symbol" ? "'none" : "nil";
}

/** `args` are fields' names with their values. `outcome` is what the messages call it. */
function misfitsOf(
  survey: Survey,
  { node, args }: Pick<WrittenCall, "node" | "args">,
  outcome: string,
  fields: readonly WrittenField[],
): Misfit[] {
  const misfits: Misfit[] = [];
  const left = new Set(fields);
  let allNamed = true;
  for (let at = 0; at < args.length; at += 2) {
    const [key, value] = [args[at], args[at + 1]];
    const name = nameOf(quotedIn(key));
    const field = fields.find((each) => each.name === name);
    allNamed &&= field !== undefined;
    if (name === undefined && constantOf(key)) {
      misfits.push({ node: key, message: "a field's quoted name must stand here, with its value after it" });
    } else if (name !== undefined && !field) {
      const names = [...left].map((each) => each.name);
      const nearest = survey.findings.nearest(name, () => names);
      const hint = nearest
        ? `did you mean ${nearest}?`
        : `it has ${fields.map((each) => each.name).join(", ") || "none"}`;
      const fix = nearest ? replacing(key, `'${nearest}`) : undefined;
      misfits.push({ node: key, message: `${outcome} has no field ${name}; ${hint}`, fix });
    } else if (field && !left.delete(field)) misfits.push({ node: key, message: `field ${name} is given twice` });
    else if (field && !value) misfits.push({ node: key, message: `field ${name} has no value after it` });
    else if (field) misfits.push(...valueMisfits(survey, field, value));
  }
  const missing = [...left].filter(({ optional }) => !optional);
  if (allNamed && missing.length > 0 && args.length % 2 === 0) {
    const names = missing.map(({ name }) => name).join(", ");
    const text = missing.map(({ name, type }) => ` '${name} ${blankOf(type)}`).join("");
    const fix = inserting(node.items[node.items.length - 1].end, text, `Add ${names}`);
    misfits.push({ node: node.items[0], message: `${outcome} also needs ${names}`, fix });
  }
  return misfits;
}

function resolveMisfits(survey: Survey, call: WrittenCall, surface: string, fields: readonly WrittenField[]): Misfit[] {
  if (fields.length > 0 || call.args.length === 0) return misfitsOf(survey, call, `the outcome of ${surface}`, fields);
  return [{ node: call.args[0], message: `${surface} has no (outcome ...) clause with fields, so resolve takes none` }];
}

/** Notes the fields and the enums' names, for completion and for renaming. */
function noteFields(survey: Survey, owner: string, args: readonly Node[], fields: readonly WrittenField[]): void {
  const given = args.filter((_, i) => i % 2 === 0).map((key) => nameOf(quotedIn(key)));
  args.forEach((arg, i) => {
    const name = given[i >> 1];
    const { type } = fields.find((field) => field.name === name) ?? {};
    const free = fields.map((field) => field.name).filter((each) => each === name || !given.includes(each));
    const choices = i % 2 === 0 ? free : type?.kind === "enum" ? type.choices : undefined;
    for (const result of choices ? resultsOf(arg) : []) {
      const mention = survey.mentionThroughQuote(result);
      const names = i % 2 === 0 ? "field" : undefined;
      if (mention) mention.expects = { owner, name: names ?? "value", type: "symbol", names, choices, own: true };
    }
  });
}

function surfacesAt(reach: Reach, { place }: WrittenCall): ClauseUse[] {
  const surfaces = reach.occasionsOf(place.routine).map(({ surface }) => surface);
  return [...new Set(surfaces.filter((surface) => typeof surface === "object"))];
}

/** Whether it is known which surface is on top on every occasion that a call runs. */
function areSurfacesKnown(reach: Reach, { place: { routine } }: WrittenCall): boolean {
  return reach.isClosed(routine) && reach.occasionsOf(routine).every(({ surface }) => surface);
}

/** A `resolve` is at fault if it fits none of the surfaces that can be on top when it runs. */
function checkResolve(survey: Survey, reach: Reach, call: WrittenCall, all: readonly ClauseUse[]): void {
  const reached = surfacesAt(reach, call);
  const isSure = areSurfacesKnown(reach, call);
  const candidates = isSure || all.length > MOST_CANDIDATES ? reached : [...new Set([...reached, ...all])];
  const readings = candidates.map((surface) => {
    const fields = fieldsOf(survey, surface);
    const misfits = fields ? resolveMisfits(survey, call, surface.defines?.name ?? "", fields) : [];
    const shared = call.args.filter((arg) => fields?.some(({ name }) => name === nameOf(quotedIn(arg)))).length;
    const rank =
      (misfits.length === 0 ? 1e6 : 0) +
      (reached.includes(surface) ? 1e3 : 0) +
      shared +
      Math.sign(fields?.length ?? 0) / 2;
    return { fields, misfits, rank };
  });
  const [best] = readings.sort((a, b) => b.rank - a.rank);
  noteFields(survey, "resolve", call.args, best?.fields ?? []);
  if (!isSure && (survey.uncertain || all.length > MOST_CANDIDATES)) return;
  for (const { node, message, fix } of best?.misfits ?? []) survey.findings.error(node, "outcome", message, fix);
}

function checkCheckpoint(survey: Survey, { node, args: [schema, ...args] }: WrittenCall): void {
  const name = nameOf(quotedIn(schema));
  const fields = name === undefined ? undefined : fieldsOfSchema(survey, name);
  if (!fields) return;
  noteFields(survey, "commit-outcome", args, fields);
  for (const misfit of misfitsOf(survey, { node, args }, `the outcome ${name}`, fields)) {
    survey.findings.error(misfit.node, "outcome", misfit.message, misfit.fix);
  }
}

function checkRoot({ findings }: Survey, reach: Reach, call: WrittenCall): void {
  const { routine } = call.place;
  const occasions = reach.occasionsOf(routine);
  if (!reach.isClosed(routine) || !occasions.every(({ surface }) => surface === "root")) return;
  const message = `${calledName(call)} ends the surface on top, and in ${occasions[0].label} that is root, which never pops`;
  findings.error(call.node.items[0], "wrong-place", message);
}

/** A control must be one of the surface's own, not just any surface's. */
function checkControl(survey: Survey, reach: Reach, call: WrittenCall): void {
  const surfaces = surfacesAt(reach, call);
  const choices = surfaces.flatMap((surface) =>
    clausesNamed(surface, "control").flatMap(({ defines }) => defines?.name ?? []),
  );
  if (!areSurfacesKnown(reach, call) || choices.length === 0) return;
  for (const result of call.args.slice(0, 1).flatMap(resultsOf)) {
    const mention = survey.mentionThroughQuote(result);
    if (!mention?.expects) continue;
    mention.expects = { ...mention.expects, choices, own: true };
    const { value } = mention.node;
    if (mention.role !== "quoted" || choices.includes(value)) continue;
    reportUnknown(survey, mention, `${surfaces[0].defines?.name} has no control named ${value}`, () => choices);
  }
}

/** Checks the verbs that give outcomes, and those that depend on which surface is on top. */
export function checkSurfaces(survey: Survey, reach: Reach): void {
  const all = ownSurfacesOf(survey).map(({ definitions }) => definitions.at(-1) as ClauseUse);
  for (const call of survey.calls.values()) {
    const name = calledName(call);
    if (name === "resolve" || name === "pop-surface") checkRoot(survey, reach, call);
    if (name === "resolve") checkResolve(survey, reach, call, all);
    if (name === "commit-outcome") checkCheckpoint(survey, call);
    if (signatureOf(call.callee)?.params[0]?.names === "control") checkControl(survey, reach, call);
  }
}
