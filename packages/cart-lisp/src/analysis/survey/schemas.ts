import type { FieldType } from "@amberdeck/runtime/state";
import { type Node, nameOf } from "../syntax/node.ts";
import { clausesNamed } from "./def-forms.ts";
import type { ClauseUse, Survey } from "./survey.ts";

export interface WrittenField {
  readonly name: string;
  readonly type: FieldType | undefined;
  readonly optional: boolean;
  readonly clause: ClauseUse;
}

/** A bound that is no constant is left out. */
function typeOf(node: Node | undefined): FieldType | undefined {
  const [head, ...rest] = node?.kind === "list" ? node.items : [node];
  const kind = nameOf(head);
  if (kind === "bool" || kind === "symbol" || kind === "string") return { kind };
  if (kind === "enum") return { kind, choices: rest.flatMap((each) => nameOf(each) ?? []) };
  if (kind === "list") {
    const of = typeOf(rest[0]);
    return of && { kind, of };
  }
  if (kind !== "int" && kind !== "number") return undefined;
  const [low, high] = rest;
  return low?.kind === "number" && high?.kind === "number" ? { kind, range: [low.value, high.value] } : { kind };
}

/** Undefined where the schema is not known; a surface without an outcome has no fields. */
export function fieldsOf(survey: Survey, surface: ClauseUse): WrittenField[] | undefined {
  const [outcome] = clausesNamed(surface, "outcome");
  if (!outcome) return survey.findings.isHushed(surface.node) ? undefined : [];
  return fieldsOfSchema(survey, nameOf(outcome.parts[0]?.[0]) ?? "");
}

/** Undefined where the schema is not known. */
export function fieldsOfSchema(survey: Survey, name: string): WrittenField[] | undefined {
  const schema = survey.find("schema", name)?.definitions.at(-1);
  if (typeof schema !== "object" || survey.findings.isHushed(schema.node)) return undefined;
  return clausesNamed(schema, "field").map((field) => ({
    name: field.defines?.name ?? "",
    type: typeOf(field.parts[1]?.[0]),
    optional: field.clauses.length > 0,
    clause: field,
  }));
}

/** The names that an enum allows, or a list of enums. */
export function choicesIn(type: FieldType | undefined): readonly string[] {
  return type?.kind === "enum" ? type.choices : type?.kind === "list" ? choicesIn(type.of) : [];
}
