import { formatNumber, fromText } from "../../language/index.ts";
import { matchArguments, resultsOf } from "../survey/arguments.ts";
import { replacing } from "../survey/findings.ts";
import { calledName, type Survey, signatureOf, type WrittenCall } from "../survey/survey.ts";
import { visibleValues } from "../survey/visible-values.ts";
import { headOf, type Node } from "../syntax/node.ts";
import { textOf } from "../syntax/source.ts";

/** Calls that join their arguments into one text. */
const JOINERS = new Set(["str", "string-append", "format", "string-repeat"]);
/** Calls that print each of their arguments. */
const PRINTERS = new Set(["str", "string-append", "format", "print", "princ", "number->string"]);
/** Calls that print one argument, with the name of its parameter. */
const PRINTED_PARAMS: ReadonlyMap<string, string> = new Map([
  ["pad-left", "s"],
  ["pad-right", "s"],
  ["notify", "text"],
  ["cell-print", "text"],
]);
const OPERATORS: ReadonlyMap<string, (a: number, b: number) => number> = new Map([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
]);
/** Numbers print with seven digits, so from here on they have an exponent. */
const FIRST_WITH_EXPONENT = 1e7;
/** From here on a number is rounded anyway, and one that is printed is taken to be meant roughly. */
const FIRST_ROUGH = 2 ** 32;
const MOST_FOLDED_DEPTH = 3;

/** The number that an expression always gives, if it is a literal or a little arithmetic on literals. */
function constantAt(survey: Survey, node: Node, depth = 0): number | undefined {
  if (node.kind === "number") return node.value;
  if (depth > MOST_FOLDED_DEPTH) return undefined;
  const bindings = survey.variableAt(node)?.bindings;
  if (bindings) {
    const { value, form } = bindings[0] ?? {};
    return value?.kind === "number" && bindings.length === 1 && headOf(form) !== "deftunable" ? value.value : undefined;
  }
  const call = survey.calls.get(node);
  const operator = OPERATORS.get(calledName(call));
  const operands = (operator && call?.args.map((arg) => constantAt(survey, arg, depth + 1))) ?? [];
  if (!operator || operands.length === 0 || !operands.every((each) => each !== undefined)) return undefined;
  return operands.reduce((a, b) => Math.fround(operator(a, b)));
}

function printedBy(call: WrittenCall): readonly Node[] {
  const name = calledName(call);
  const [first, ...rest] = call.args;
  // In another base, a whole number keeps all its digits and has no sign when it is zero.
  if (name === "number->string" && rest.length > 0) return [];
  if (name === "format" && first?.kind === "string") {
    const letters = first.value.replaceAll("%%", "").match(/%[duxcs]/g) ?? [];
    return rest.filter((_, i) => /[dus]/.test(letters[i] ?? ""));
  }
  if (PRINTERS.has(name)) return call.args;
  const signature = PRINTED_PARAMS.has(name) && signatureOf(call.callee);
  const slots = signature ? matchArguments(signature, call.args).slots : [];
  return slots.filter(({ param }) => param.name === PRINTED_PARAMS.get(name)).map(({ node }) => node);
}

function warnOfMinusZero({ findings }: Survey, node: Node, message: string): void {
  findings.warn(
    node,
    "printed-number",
    message,
    replacing(node, `(+ 0 ${textOf(node)})`, "Add 0, which makes -0 into 0"),
  );
}

function checkPrinted(survey: Survey, node: Node): void {
  const value = constantAt(survey, node);
  if (value !== undefined) {
    const size = Math.abs(value);
    if (size < FIRST_WITH_EXPONENT || size >= FIRST_ROUGH) return;
    const message = `numbers print with seven digits, so ${value} comes out as ${formatNumber(value)}`;
    survey.findings.warn(node, "printed-number", message);
    return;
  }
  const call = survey.calls.get(node);
  const factors = calledName(call) === "*" ? (call?.args.map((arg) => constantAt(survey, arg)) ?? []) : [];
  const sign = factors.reduce<number>((product, factor) => product * (factor ?? 1), 1);
  if (sign < 0) warnOfMinusZero(survey, node, "a negative number times 0 is -0, and this would print it with its sign");
}

/** `(floor (* (rand) n))` is meant to stay below n. */
function checkRand(survey: Survey, { node, args: [operand] }: WrittenCall): void {
  const callAt = (at: Node | undefined, name: string): WrittenCall | undefined => {
    const call = at && survey.calls.get(at);
    return calledName(call) === name ? call : undefined;
  };
  const sum = callAt(operand, "+");
  for (const term of sum?.args ?? [operand]) {
    const factors = callAt(term, "*")?.args ?? [];
    const [bound, another] = factors.filter((factor) => !callAt(factor, "rand"));
    if (!bound || factors.length !== 2 || another) continue;
    const message =
      "(rand) is rounded to a 32-bit float, and very rarely gives exactly 1, so this can be one too many; use rand-int";
    const isWhole = Number.isInteger(constantAt(survey, bound)) || /length$/.test(headOf(bound) ?? "");
    const fix = !sum && isWhole ? replacing(node, `(rand-int ${textOf(bound)})`, "Use rand-int") : undefined;
    survey.findings.warn(node, "rand-gives-one", message, fix);
  }
}

/** The first character of more than one byte that can be seen in a text. */
function wideCharacterIn(survey: Survey, node: Node | undefined): string | undefined {
  const partsOf = (each: Node): readonly Node[] => {
    const call = survey.calls.get(each);
    return call && JOINERS.has(calledName(call)) ? call.args : [];
  };
  const texts = (node ? visibleValues(survey, node, partsOf) : []).map((each) =>
    each.kind === "string" ? each.value : "",
  );
  // A byte that is no UTF-8 has been decoded to U+FFFD, and is one glyph's code.
  return /[^\0-\x7f\ufffd]/u.exec(texts.join(""))?.[0];
}

function checkPadding(survey: Survey, { args: [text, , filler] }: WrittenCall, name: string): void {
  const takes = (character: string): string =>
    `${name} counts bytes, and ${character} takes ${fromText(character).length}`;
  const byGlyphs = name.replace("pad-", "pad-text-");
  const inText = wideCharacterIn(survey, text);
  if (inText)
    survey.findings.warn(
      text,
      "byte-width",
      `${takes(inText)}, so the result is drawn narrower than its width; ${byGlyphs} counts glyphs`,
    );
  const inFiller = wideCharacterIn(survey, filler);
  if (inFiller) survey.findings.error(filler, "byte-width", `${takes(inFiller)}, so it cannot pad; use ${byGlyphs}`);
}

/** The deck's own ways with numbers and bytes, where it can be seen that a cart will meet one. */
export function checkQuirks(survey: Survey): void {
  /** The operands of sums, where a -0 does no harm. A call is met before its arguments, so these are known in time. */
  const operands = new Set<Node>();
  for (const call of survey.calls.values()) {
    const name = calledName(call);
    if (name === "+" || name === "-") for (const arg of call.args) operands.add(arg);
    for (const node of printedBy(call).flatMap(resultsOf)) checkPrinted(survey, node);
    if (name === "floor") checkRand(survey, call);
    else if (name === "pad-left" || name === "pad-right") checkPadding(survey, call, name);
    else if (name === "*" && Object.is(constantAt(survey, call.node), -0) && !operands.has(call.node)) {
      warnOfMinusZero(survey, call.node, "a negative number times 0 is -0, which prints with its sign");
    }
  }
}
