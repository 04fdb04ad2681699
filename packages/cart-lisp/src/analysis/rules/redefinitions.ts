import { DEFINING_CLAUSES } from "../survey/def-forms.ts";
import {
  type Binding,
  isVariable,
  type Mention,
  type SourceVariable,
  type Survey,
  type Thing,
} from "../survey/survey.ts";
import { nounOf } from "../survey/wording.ts";
import { headOf } from "../syntax/node.ts";
import { placeOf } from "../syntax/source.ts";

/**
 * Whether a second definition is a mistake. Data may be built up in steps, and a function wrapped in another of its
 * name. That shows in `uses`, the variable's other mentions at the top level.
 */
function clash(survey: Survey, uses: readonly Mention[], earlier: Binding, later: Binding): boolean {
  const { source, start, end } = later.form;
  if (earlier.form.source !== source) {
    return !uses.some(
      ({ node, role }) => role === "read" && node.source === source && start <= node.start && node.end <= end,
    );
  }
  const pair = [earlier, later];
  if (uses.length > 0 || pair.some(({ form }) => headOf(form) === "defvar")) return false;
  return pair.some((each) => survey.routineOf(each) || headOf(each.form) === "deftunable");
}

function checkGlobal(survey: Survey, variable: SourceVariable): void {
  const definitions = variable.bindings.filter(
    ({ mention: { place, role } }) => role === "define" && place.routine.kind === "top" && !place.branch,
  );
  const uses = variable.mentions.filter(({ role, place }) => role !== "define" && place.routine.kind === "top");
  definitions.slice(1).forEach((later, i) => {
    if (!clash(survey, uses, definitions[i], later)) return;
    const { node } = later.mention;
    const outcome = headOf(later.form) === "defvar" ? "this defvar does nothing" : "this takes its place";
    const message = `${variable.name} is already defined at ${placeOf(definitions[i].mention.node, node)}; ${outcome}`;
    survey.findings.warn(node, "defined-twice", message);
  });
}

/** Reports a global, a sprite or anything else that is defined twice, in one file or in two. */
export function checkRedefinitions(survey: Survey): void {
  for (const variable of survey.globals.values()) if (variable.bindings.length > 1) checkGlobal(survey, variable);
  const firsts = new Map<Thing, Mention>();
  for (const mention of survey.mentions.values()) {
    const { thing, role, place, node } = mention;
    if (role !== "define" || !thing || isVariable(thing) || place.routine.kind !== "top" || place.branch) continue;
    // A field or a goal belongs to its form, and another form may have one of that name.
    if (DEFINING_CLAUSES.includes(thing.kind)) continue;
    const first = firsts.get(thing);
    if (!first) firsts.set(thing, mention);
    else {
      const message = `the ${nounOf(thing.kind)} ${thing.name} is already defined at ${placeOf(first.node, node)}`;
      survey.findings.warn(node, "defined-twice", message);
    }
  }
}
