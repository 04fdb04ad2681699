import { type Node, nameOf, quotedIn } from "../syntax/node.ts";
import { resultsOf } from "./arguments.ts";
import { clausesNamed } from "./def-forms.ts";
import { calledName, type Routine, type Survey } from "./survey.ts";

/** A place where a cart opens a surface that it names: a `push-surface`, or a mission's `phase`. */
export interface Opening {
  /** Several, if it chooses between them. One that is not written out is undefined. */
  readonly surfaces: readonly (string | undefined)[];
  /** The expression for what `on-enter` gets. */
  readonly args: Node | undefined;
  /** What gets the outcome, if it is written there or is used nowhere else. */
  readonly receiver: Routine | undefined;
}

function soleRoutineAt(survey: Survey, node: Node | undefined): Routine | undefined {
  const variable = survey.variableAt(node);
  if (!variable) return node && survey.routines.get(node);
  // Its definition, and this use.
  return variable.mentions.length === 2 ? survey.onlyRoutineOf(variable) : undefined;
}

export function openingsOf(survey: Survey): Opening[] {
  const openings: Opening[] = [];
  for (const call of survey.calls.values()) {
    const [surface, args, then] = call.args;
    if (calledName(call) !== "push-surface" || !surface) continue;
    const surfaces = resultsOf(surface).map((each) => nameOf(quotedIn(each)));
    openings.push({ surfaces, args, receiver: soleRoutineAt(survey, then) });
  }
  const handlers = new Map(survey.handlers.map((handler) => [handler.clause, handler]));
  for (const use of survey.clauses.values()) {
    if (use.def.name !== "phase") continue;
    const [[args], [gate]] = [clausesNamed(use, "args"), clausesNamed(use, "gate")];
    const receiver = gate && handlers.get(gate);
    openings.push({ surfaces: [nameOf(use.parts[1]?.[0])], args: args?.parts[0]?.[0], receiver });
  }
  return openings;
}
