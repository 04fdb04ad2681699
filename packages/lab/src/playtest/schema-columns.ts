import { choicesOf, type FieldType, type Schema } from "@amberdeck/runtime/state";

/** The columns that the schemas can give, with a schema's name and without, and the names that each can hold. */
export function schemaColumns(
  schemas: readonly Schema[],
): { name: string; type: FieldType; choices?: readonly string[] }[] {
  return schemas.flatMap(({ name: schema, fields }) =>
    fields.flatMap(({ name, type }) =>
      [name, `${schema}.${name}`].map((key) => ({ name: `fields.${key}`, type, choices: choicesOf(type) })),
    ),
  );
}
