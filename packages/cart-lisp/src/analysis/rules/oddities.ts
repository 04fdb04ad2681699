import { inserting, replacing } from "../survey/findings.ts";
import { calledName, type Survey, type WrittenCall } from "../survey/survey.ts";
import { constantOf, headOf, isNil, nameOf } from "../syntax/node.ts";
import { textOf } from "../syntax/source.ts";
import { checkFormat } from "./format.ts";

type Rule = (survey: Survey, call: WrittenCall, name: string) => void;

const oneOperand: Rule = ({ findings }, { node, args }, name) => {
  if (args.length !== 1 || node.madeBy) return;
  const start = name === "-" ? 0 : 1;
  const message = `(${name} x) is just x, as arithmetic folds from the left; write (${name} ${start} x)`;
  findings.warn(node, "one-operand", message, inserting(node.items[0].end, ` ${start}`, `Put ${start} before it`));
};

const identity: Rule = ({ findings }, { node, args }, name) => {
  const isFresh = args.slice(0, 2).some((arg) => {
    const constant = constantOf(arg);
    if (constant) return constant.kind === "list" && !isNil(constant);
    return ["vec", "vec+", "vec-", "vec*", "cons"].includes(headOf(arg) ?? "");
  });
  if (!isFresh) return;
  const message = `${name} compares lists and vecs by identity, and this one is like no other; equal? compares their items`;
  findings.warn(
    node.items[0],
    "identity-comparison",
    message,
    name === "/=" ? undefined : replacing(node.items[0], "equal?"),
  );
};

const givesNumber: Rule = ({ findings }, { node, use }, name) => {
  if (use !== "test") return;
  const message = `${name} gives a number, and 0 is true as well; only nil is false`;
  findings.warn(node, "always-true", message, replacing(node, `(/= ${textOf(node)} 0)`, "Compare it with 0"));
};

/** `changed` is the argument that the author may have expected it to change. */
function givesNew(changed: number): Rule {
  return (survey, { node, args, use }, name) => {
    if (use !== "effect" || node.madeBy) return;
    const target = nameOf(args.at(changed));
    const fix =
      target === undefined ? undefined : replacing(node, `(set ${target} ${textOf(node)})`, `Assign it to ${target}`);
    survey.findings.warn(
      node,
      "unused-result",
      `${name} gives a new value and changes nothing, and that value is dropped here`,
      fix,
    );
  };
}

const comparisonDropped: Rule = ({ findings }, { node, args, use }, name) => {
  if (use !== "effect" || node.madeBy || args[0]?.kind !== "symbol") return;
  const message = `${name} compares, and its answer is dropped here; to assign, use set`;
  findings.warn(node.items[0], "unused-result", message, replacing(node.items[0], "set"));
};

const zeroLights: Rule = ({ findings }, { args }) => {
  const on = args.at(-1);
  if (on?.kind === "number" && on.value === 0 && args.length % 2 === 1) {
    findings.warn(on, "always-true", "0 lights a block; only nil puts it out", replacing(on, "nil"));
  }
};

const RULES: readonly (readonly [names: string, rule: Rule])[] = [
  ["- /", oneOperand],
  ["is = == /=", identity],
  ["=", comparisonDropped],
  [
    "+ - * / mod floor abs length count rand rand-int string-length vector-length hash-count bit-and bit-xor",
    givesNumber,
  ],
  ["+ - * / sort reverse append merge take drop shuffle clamp vec+ vec- vec* string-append str", givesNew(0)],
  ["cons put filter remove", givesNew(-1)],
  ["half-block-set half-block-rect", zeroLights],
  ["format", checkFormat],
];

const BY_NAME = new Map<string, Rule[]>();
for (const [names, rule] of RULES) {
  for (const name of names.split(" ")) BY_NAME.set(name, [...(BY_NAME.get(name) ?? []), rule]);
}

/** Calls of particular built-ins that run without complaint, and do not do what they seem to. */
export function checkOddities(survey: Survey): void {
  for (const call of survey.calls.values()) {
    const name = calledName(call);
    for (const rule of BY_NAME.get(name) ?? []) rule(survey, call, name);
  }
}
