import { resultsOf } from "../survey/arguments.ts";
import { surfaceAbroad } from "../survey/offers.ts";
import { openingsOf } from "../survey/openings.ts";
import { fieldsOf, type WrittenField } from "../survey/schemas.ts";
import { type Allowed, calledName, type Mention, type SourceVariable, type Survey } from "../survey/survey.ts";
import { type Node, quotedIn } from "../syntax/node.ts";
import { comparedWith, reportUnknown } from "./names.ts";

/** What a surface gives to the code that opened it. */
interface Received {
  readonly surface: string;
  readonly fields: readonly WrittenField[];
}

/** The parameters that hold the outcome of one known surface, and never anything else. */
function outcomeParams(survey: Survey): Map<SourceVariable | undefined, Received> {
  const params = new Map<SourceVariable | undefined, Received>();
  for (const { surfaces, receiver } of openingsOf(survey)) {
    const [surface] = surfaces;
    const param = receiver?.params[0];
    if (surface === undefined || surfaces.length > 1 || param?.bindings.length !== 1) continue;
    const form = survey.find("surface", surface)?.definitions.at(-1);
    const fields = typeof form === "object" && fieldsOf(surfaceAbroad(survey, surface)?.survey ?? survey, form);
    if (fields && fields.length > 0) params.set(param, { surface, fields });
  }
  return params;
}

function expectOneOf(survey: Survey, mention: Mention, expectation: Allowed, lack: string): void {
  const { choices = [] } = expectation;
  mention.expects = expectation;
  if (mention.role === "read" || choices.includes(mention.node.value)) return;
  reportUnknown(survey, mention, `${lack} ${mention.node.value}`, () => choices);
}

/** In a `gate` or a `then`, `(get 'field outcome)` must name a field, and be compared with what the field can hold. */
export function checkOutcomeReads(survey: Survey): void {
  const params = outcomeParams(survey);
  if (params.size === 0) return;
  const quiet = { type: "symbol", silent: true, own: true } as const;
  const enums = new Map<Node, Allowed>();
  for (const call of survey.calls.values()) {
    const [key, alist, fallback] = call.args;
    const received = calledName(call) === "get" && params.get(survey.variableAt(alist));
    if (!received) continue;
    const { surface, fields } = received;
    const choices = fields.map(({ name }) => name);
    for (const result of resultsOf(key)) {
      const mention = survey.mentionThroughQuote(result);
      if (!mention) continue;
      const expectation: Allowed = { ...quiet, owner: "get", name: "field", names: "field", choices };
      expectOneOf(survey, mention, expectation, `the outcome of ${surface} has no field`);
      const field = fields.find(({ name }) => name === mention.node.value);
      if (field?.type?.kind !== "enum" || quotedIn(key) !== mention.node || fallback) continue;
      enums.set(call.node, { ...quiet, owner: surface, name: field.name, choices: field.type.choices });
    }
  }
  for (const [mention, expectation] of comparedWith(survey, (node) => enums.get(node))) {
    expectOneOf(survey, mention, expectation, `the ${expectation.name} of ${expectation.owner} is never`);
  }
}
