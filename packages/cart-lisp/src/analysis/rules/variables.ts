import { apparentType } from "../survey/arguments.ts";
import { replacing } from "../survey/findings.ts";
import { CALLS_LATER } from "../survey/reach.ts";
import { findLocal } from "../survey/scope.ts";
import { calledName, type SourceVariable, type Survey, signatureOf } from "../survey/survey.ts";
import { VOCABULARY } from "../survey/vocabulary.ts";
import { headOf, itemsOf } from "../syntax/node.ts";
import { placeOf } from "../syntax/source.ts";

/** A `let` that nothing reads was probably meant to assign. */
function checkUnusedLet(survey: Survey, { name, bindings: [binding], mentions }: SourceVariable): void {
  const { form, mention, last } = binding;
  if (last === undefined || mentions.length > 1 || form.madeBy || survey.excused.has(name)) return;
  const outer = findLocal(mention.place.scope, name) ?? survey.globals.get(name);
  const [head] = itemsOf(form);
  if (outer?.bindings.length) {
    const message = `this makes a new ${name}, which nothing reads, and leaves the outer ${name} as it was; to change that one, use set`;
    survey.findings.warn(head, "unused-let", message, replacing(head, "set"));
  } else if (last) {
    survey.findings.warn(head, "unused-let", `this let ends its body, so nothing can read ${name}; the body gives nil`);
  }
}

/** Functions and values share one name space, so a variable called `list` hides the function. */
function checkCallable({ findings }: Survey, variable: SourceVariable): void {
  const { name, bindings, mentions } = variable;
  const types = bindings.map(({ value }) => value && apparentType(value));
  const isData = types.length > 0 && types.every((type) => type !== undefined && type !== "function");
  const isConstant = signatureOf(variable)?.kind === "constant";
  // A hook that is nil for now is called only after a test.
  const isHook = mentions.some(({ use }) => use === "test");
  if (!isConstant && (!isData || isHook)) return;
  for (const { node, role, place } of mentions) {
    if (role !== "call" || (variable.kind === "global" && place.routine.kind === "top" && VOCABULARY.has(name)))
      continue;
    const hides = VOCABULARY.has(name) && !isConstant;
    const why = hides
      ? `the variable at ${placeOf(bindings[0].mention.node, node)} hides the function of that name; rename it`
      : "write it without brackets for its value";
    findings.error(node, "not-callable", `${name} holds no function; ${why}`);
  }
}

function checkTests(survey: Survey, variable: SourceVariable): void {
  const { name, bindings, mentions } = variable;
  const tests = mentions.filter(
    ({ use, role, place }) => use === "test" && role === "read" && place.routine.kind !== "top",
  );
  if (tests.length === 0) return;
  const signature = signatureOf(variable);
  const isFunction = signature
    ? signature.kind !== "constant"
    : bindings.length > 0 && bindings.every(({ value }) => headOf(value) === "defn");
  // A constant such as 1 is a switch for the author to flip. It is 0 that misleads.
  const isCount =
    bindings.every(({ value }) => value && apparentType(value) === "number") &&
    bindings.some(
      ({ value, form }) => value?.kind !== "number" || value.value === 0 || headOf(form) === "deftunable",
    ) &&
    bindings[0].mention.role === "define";
  for (const { node } of tests) {
    if (isFunction) {
      const takesNone = (signature ?? survey.onlyRoutineOf(variable))?.params.length === 0;
      const fix = takesNone ? replacing(node, `(${name})`) : undefined;
      survey.findings.warn(
        node,
        "always-true",
        `${name} is a function, so this test is always true; to call it, put it in brackets`,
        fix,
      );
    } else if (isCount) {
      const message = `${name} is always a number, and 0 is true as well; only nil is false`;
      survey.findings.warn(node, "always-true", message, replacing(node, `(/= ${name} 0)`));
    }
  }
}

/** All turns of a `dotimes` share one variable, so a function that outlives its turn sees the last value. */
function checkCounters(survey: Survey): void {
  const kept = new Set(
    [...survey.calls.values()]
      .filter((call) => CALLS_LATER.has(calledName(call)) || /^(cons|(vector|hash)-set!)$/.test(calledName(call)))
      .flatMap(({ args }) => args.flatMap((arg) => survey.routines.get(arg) ?? [])),
  );
  for (const { name, bindings, mentions } of survey.locals) {
    const [{ form, mention }] = bindings;
    const late =
      headOf(form) === "dotimes" &&
      mentions.find(({ place }) => place.routine !== mention.place.routine && kept.has(place.routine));
    if (!late) continue;
    const { end } = itemsOf(form)[1];
    const message = `all turns of dotimes share one ${name}, so when this function runs it sees the last value`;
    const fix = replacing({ start: end, end }, ` (let ${name} ${name})`, `Give each turn its own ${name}`);
    survey.findings.warn(late.node, "shared-counter", message, form.madeBy ? undefined : fix);
  }
}

export function checkVariables(survey: Survey): void {
  for (const variable of [...survey.globals.values(), ...survey.locals]) {
    checkCallable(survey, variable);
    checkTests(survey, variable);
    if (variable.kind === "local") checkUnusedLet(survey, variable);
  }
  checkCounters(survey);
}
