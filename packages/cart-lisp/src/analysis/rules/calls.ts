import { GESTURES } from "@amberdeck/runtime";
import type { ParamSignature, Signature } from "../../signature/index.ts";
import { accepts, apparentType, matchArguments, resultsOf } from "../survey/arguments.ts";
import { type Fix, replacing } from "../survey/findings.ts";
import {
  type Allowed,
  type ClauseUse,
  type Routine,
  type SourceVariable,
  type Survey,
  signatureOf,
  type WrittenCall,
} from "../survey/survey.ts";
import { isBuiltin, isDefForm, isVerb, takesTooFew, usageOf } from "../survey/vocabulary.ts";
import { routineUsage } from "../survey/wording.ts";
import { constantOf, itemsOf, type Node, quotedIn } from "../syntax/node.ts";
import { brief } from "../syntax/print.ts";
import { textOf } from "../syntax/source.ts";

const COMPARISONS = new Set("< <= > >= = == /= is equal?".split(" "));
const NAME = /^[^\s()`,;'"]+$/;

function describeAllowed({ type, names, choices }: Allowed): string {
  if (type === "list or name") return "a list or a quoted name";
  if (names || choices || type === "symbol") return "a quoted name";
  return type === "integer" ? "a whole number" : `a ${type}`;
}

/** Notes what should stand at an expression, and reports a constant there that cannot. */
function expect(survey: Survey, node: Node, expectation: Allowed): void {
  for (const result of resultsOf(node)) {
    const constant = constantOf(result);
    const mention = survey.mentionThroughQuote(result);
    if (mention) mention.expects = expectation;
    const type = apparentType(result);
    // A branch that gives nil may never be taken.
    if (!type || expectation.silent || (type === "nil" && result !== node)) continue;
    const fraction = expectation.type === "integer" && constant?.kind === "number" && !Number.isInteger(constant.value);
    if (accepts(expectation, type) && !fraction) continue;
    let fix: Fix | undefined;
    if (expectation.type === "symbol" && result.kind === "string" && NAME.test(result.value)) {
      fix = replacing(result, `'${result.value}`);
    } else if (constant?.kind === "symbol" && survey.globals.get(constant.value)?.bindings.length) {
      fix = replacing(result, constant.value, "Remove the quote");
    }
    const message = `${expectation.owner}: ${expectation.name} must be ${describeAllowed(expectation)}, not ${brief(result)}`;
    survey.findings.error(result, "wrong-argument", message, fix);
  }
}

function removing({ node, args }: WrittenCall, extra: readonly Node[]): Fix {
  const before = args[args.length - extra.length - 1] ?? node.items[0];
  const title = extra.length === 1 ? "Remove the extra argument" : "Remove the extra arguments";
  return replacing({ start: before.end, end: extra[extra.length - 1].end }, "", title);
}

function tooMany(survey: Survey, call: WrittenCall, extra: readonly Node[], usage: string, raises: boolean): void {
  const at = call.node.madeBy ? call.node : { ...extra[0], end: extra[extra.length - 1].end };
  const what = raises ? "" : `; ${extra.length === 1 ? "this one is" : "these are"} dropped`;
  const message = `too many arguments for ${usage}${what}`;
  survey.findings.add(raises ? "error" : "warning", at, "too-many-arguments", message, removing(call, extra));
}

/** `(< a b c)` is `(and (< a b) (< b c))`, if evaluating `b` twice does no harm. */
function chained(survey: Survey, { node, args }: WrittenCall, name: string): void {
  const pairs = args.slice(1).map((arg, i) => `(${name} ${textOf(args[i])} ${textOf(arg)})`);
  const harmless = name !== "/=" && args.slice(1, -1).every((arg) => arg.kind !== "list" || arg.marked);
  const message = `${name} compares only its first two arguments; join comparisons with and`;
  const fix = harmless ? replacing(node, `(and ${pairs.join(" ")})`, "Compare each pair, with and") : undefined;
  survey.findings.warn(node, "chained-comparison", message, fix);
}

/** Every mention keeps its expectation, so to save memory those of one parameter share one object. */
const EXPECTATIONS = new WeakMap<ParamSignature, Allowed>();

function expectationOf(signature: Signature, param: ParamSignature): Allowed {
  const known = EXPECTATIONS.get(param);
  if (known?.owner === signature.name) return known;
  const owner = signature.name;
  // The language prints a value where it wants a string, and lets a list end in anything.
  const silent = isBuiltin(signature) && (param.type === "string" || (owner === "append" && param.name === "b"));
  const expectation: Allowed = { ...param, names: param.name === "topic" ? "topic" : param.names, owner, silent };
  EXPECTATIONS.set(param, expectation);
  return expectation;
}

function checkKnown(survey: Survey, call: WrittenCall, signature: Signature): void {
  const { findings } = survey;
  const { name } = signature;
  const { slots, missing, extra, dangling } = matchArguments(signature, call.args);
  if (missing.length > 0) {
    const runs = takesTooFew(signature) && missing.every((param) => accepts(param, "nil"));
    const message = `too few arguments for ${usageOf(signature)}: ${missing[0].name} is missing`;
    findings.add(runs ? "warning" : "error", call.node, "too-few-arguments", message);
  } else if (dangling && quotedIn(dangling)) {
    findings.error(dangling, "too-few-arguments", `${name}: the option ${brief(dangling)} has no value after it`);
  }
  if (extra.length > 0 && COMPARISONS.has(name)) chained(survey, call, name);
  else if (extra.length > 0) tooMany(survey, call, extra, usageOf(signature), isVerb(signature));
  if (call.isForm && !isVerb(signature)) return;
  for (const { node, param } of slots) expect(survey, node, expectationOf(signature, param));
}

/**
 * Leaving an argument out is how a cart's function gets an optional one. That is taken to be meant if the parameter is
 * tested, or is handed on to where nil is welcome.
 */
function optionalParams(survey: Survey): Set<SourceVariable> {
  const optional = new Set(
    survey.locals.filter(({ mentions }) =>
      mentions.some(({ use, expects }) => use === "test" || use === "fallback" || expects?.optional || expects?.nil),
    ),
  );
  const handedTo = new Map<SourceVariable, SourceVariable[]>();
  for (const { callee, args } of survey.calls.values()) {
    const params = survey.onlyRoutineOf(callee)?.params ?? [];
    params.slice(0, args.length).forEach((param, i) => {
      const given = survey.variableAt(args[i]);
      if (given && !handedTo.get(param)?.push(given)) handedTo.set(param, [given]);
    });
  }
  for (const param of optional) for (const given of handedTo.get(param) ?? []) optional.add(given);
  return optional;
}

function checkOwn(survey: Survey, call: WrittenCall, routine: Routine, optional: ReadonlySet<SourceVariable>): void {
  const { params, rest } = routine;
  const { args, callee, node } = call;
  if (args.length === params.length) return;
  const usage = routineUsage(callee?.name ?? "", routine);
  if (args.length > params.length && !rest) tooMany(survey, call, args.slice(params.length), usage, false);
  const left = params.slice(args.length);
  // Once one is optional, so are those after it.
  if (left.length > 0 && !left.some((param) => optional.has(param)) && left[0].mentions.length > 1) {
    survey.findings.warn(node, "too-few-arguments", `too few arguments for ${usage}: ${left[0].name} will be nil`);
  }
}

function checkClause(survey: Survey, { def, parts }: ClauseUse): void {
  parts.forEach((nodes, i) => {
    const { mode, param } = def.parts[i];
    const names = param.signature.name === "topic" ? "topic" : param.signature.names;
    const expectation: Allowed = { ...param.signature, names, owner: def.name };
    for (const node of nodes) {
      if (mode === "value") expect(survey, node, { ...expectation, silent: def.name === "default" });
      if (mode !== "quoted") continue;
      const [word = node, gesture] = itemsOf(node);
      const mention = survey.mentions.get(word);
      if (mention?.role === "bare") mention.expects = expectation;
      const second = gesture && def.name === "command" && survey.mentions.get(gesture);
      if (second) second.expects = { ...expectation, name: "gesture", choices: GESTURES };
    }
  });
}

/** Checks the number and the types of arguments, and notes on each name in them what it should be. */
export function checkCalls(survey: Survey): void {
  for (const use of survey.clauses.values()) checkClause(survey, use);
  for (const call of survey.calls.values()) {
    const signature = signatureOf(call.callee);
    if (signature && signature.kind !== "constant" && !isDefForm(signature) && !isSchemeLet(call, signature)) {
      checkKnown(survey, call, signature);
    }
  }
  const optional = optionalParams(survey);
  for (const call of survey.calls.values()) {
    const routine = survey.onlyRoutineOf(call.callee);
    if (routine) checkOwn(survey, call, routine, optional);
  }
}

/** A `let` written as in Scheme, which the walker has reported already. */
function isSchemeLet({ args }: WrittenCall, { name }: Signature): boolean {
  return name === "let" && args[0]?.kind === "list";
}
