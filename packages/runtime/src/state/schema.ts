import { didYouMean } from "../fault/index.ts";
import { type Data, dataSymbol, isDataList, isDataText, readable, showData } from "./data.ts";

export type FieldType =
  | { readonly kind: "bool" | "symbol" | "string" }
  | { readonly kind: "int" | "number"; readonly range?: readonly [low: number, high: number] }
  | { readonly kind: "enum"; readonly choices: readonly string[] }
  | { readonly kind: "list"; readonly of: FieldType };

export interface Field {
  readonly name: string;
  readonly type: FieldType;
}

/** The shape of an outcome, as a cart declared it. */
export interface Schema {
  readonly name: string;
  readonly fields: readonly Field[];
}

/** A field's value in a report: symbols are strings, a bool is true or false, and nil in a list field is empty. */
export type FieldValue = boolean | number | string | readonly FieldValue[];

/** The names that a field can hold, with a bool's as `true` and `false`. */
export function choicesOf(type: FieldType): readonly string[] | undefined {
  if (type.kind === "bool") return ["true", "false"];
  return type.kind === "enum" ? type.choices : type.kind === "list" ? choicesOf(type.of) : undefined;
}

/** The field that tells a win, and its value in one: the first name of the first enum, or the first bool being true. */
export function winOf({ fields }: Schema): { readonly field: string; readonly is: string } | undefined {
  const field = fields.find(({ type }) => type.kind === "enum" || type.kind === "bool");
  const is = field && choicesOf(field.type)?.[0];
  return field && is !== undefined ? { field: field.name, is } : undefined;
}

export function hasResult(schema: Schema | undefined): boolean {
  return schema?.fields.some(({ name }) => name === "result") ?? false;
}

export function showType(type: FieldType): string {
  switch (type.kind) {
    case "bool":
    case "symbol":
    case "string":
      return type.kind;
    case "int":
    case "number":
      return type.range ? `(${type.kind} ${type.range.join(" ")})` : type.kind;
    case "enum":
      return `(enum ${type.choices.join(" ")})`;
    case "list":
      return `(list ${showType(type.of)})`;
  }
}

export function fits(type: FieldType, data: Data): boolean {
  switch (type.kind) {
    case "bool":
      return data === null || dataSymbol(data) === "t";
    case "symbol":
      return dataSymbol(data) !== undefined;
    case "string":
      return isDataText(data);
    case "int":
    case "number":
      if (typeof data !== "number" || (type.kind === "int" && !Number.isInteger(data))) return false;
      return !type.range || (data >= type.range[0] && data <= type.range[1]);
    case "enum":
      return type.choices.some((choice) => choice === dataSymbol(data));
    case "list":
      return data === null || (isDataList(data) && data.every((item) => fits(type.of, item)));
  }
}

function advice(type: FieldType, data: Data): string {
  // `equal?` and `every?` give 1 for true, so a test's result is not always a bool.
  if (type.kind === "bool") return "; a bool is t or nil, and (and X t) makes one of any X";
  const name = dataSymbol(data);
  return type.kind === "enum" && name !== undefined ? didYouMean(name, type.choices) : "";
}

/** Why `data` cannot be the value of `field`, if it cannot. */
export function misfit(field: Field, data: Data): string | undefined {
  if (fits(field.type, data)) return undefined;
  return `field ${field.name} must be ${showType(field.type)}, got ${showData(data).slice(0, 80)}${advice(field.type, data)}`;
}

function fieldValue(type: FieldType, data: Data): FieldValue {
  if (type.kind === "bool") return data !== null;
  if (type.kind === "list") return isDataList(data) ? data.map((item) => fieldValue(type.of, item)) : [];
  if (typeof data === "number") return data;
  return isDataText(data) ? readable(data) : showData(data);
}

/** An outcome as a report shows it. `values` are in the schema's order. */
export function outcomeFields(schema: Schema, values: readonly Data[]): Record<string, FieldValue> {
  return Object.fromEntries(schema.fields.map((field, i) => [field.name, fieldValue(field.type, values[i])]));
}

/** An outcome as a cart gets it: an alist. */
export function outcomeAlist(schema: Schema, values: readonly Data[]): Data {
  return schema.fields.length === 0
    ? { symbol: "t" }
    : schema.fields.map((field, i) => ({ items: [{ symbol: field.name }], tail: values[i] }));
}
