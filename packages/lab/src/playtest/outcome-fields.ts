import { choicesOf, type Field, type FieldValue, type Schema, winOf } from "@amberdeck/runtime/state";
import type { Game } from "./game.ts";

/** The column that says whether each game was `won` or `lost` by its own outcome, when games end in several kinds. */
export const ALL_OUTCOMES = "all-outcomes";

const FIELDS = "fields.";

function fieldOf({ values, schema }: Game, field: string): FieldValue | undefined {
  return values[`${FIELDS}${schema?.name}.${field}`] ?? values[FIELDS + field];
}

function verdictOf(game: Game): "won" | "lost" | undefined {
  const win = game.schema && winOf(game.schema);
  if (!win) return undefined;
  return String(fieldOf(game, win.field)) === win.is ? "won" : "lost";
}

/** A game's value in a column. A field of its outcome may be named with its schema or without. */
export function valueIn(game: Game, column: string): FieldValue | undefined {
  const { values, schema } = game;
  if (Object.hasOwn(values, column)) return values[column];
  if (column === ALL_OUTCOMES) return verdictOf(game);
  if (!schema || !column.startsWith(FIELDS)) return undefined;
  const name = column.slice(FIELDS.length);
  if (name.startsWith(`${schema.name}.`)) return values[FIELDS + name.slice(schema.name.length + 1)];
  // Counting the games that have a value is sound across schemas, but a mean of their numbers is not.
  const value = fieldOf(game, name);
  return typeof value === "number" ? undefined : value;
}

/** Whether two games came to the same, however their fields are named. */
export function haveSameFigures(one: Game, other: Game): boolean {
  const figuresOf = (game: Game): string => {
    const { ending, schema, values, error } = game;
    const isOfOutcome = (name: string): boolean =>
      schema !== undefined && (name.startsWith(FIELDS) || name === ALL_OUTCOMES);
    const rest = Object.entries(values).flatMap(([name, value]) =>
      isOfOutcome(name) ? [] : [[name.replace(/^metrics\.(.*\/)?/, ""), value]],
    );
    return JSON.stringify([
      ending,
      schema?.fields.map(({ name }) => [name, fieldOf(game, name)]),
      rest,
      error?.message,
    ]);
  };
  return figuresOf(one) === figuresOf(other);
}

/** Names the fields of one playtest's games, so that no column mixes the fields of two schemas. */
export class FieldNames {
  private readonly schemas = new Map<string, Schema>();

  /** Takes note of the games' schemas. True if one is new, so that games named before must be named again. */
  learn(games: readonly Game[]): boolean {
    const before = this.schemas.size;
    for (const { schema } of games) if (schema) this.schemas.set(schema.name, schema);
    return this.schemas.size > before;
  }

  /** While all games end in one schema, its fields keep their bare names. */
  named(game: Game): Game {
    const { schema } = game;
    if (!schema || this.schemas.size < 2) return game;
    const verdict = verdictOf(game);
    const fields = schema.fields.flatMap((field) => {
      const value = fieldOf(game, field.name);
      return value === undefined ? [] : this.namesOf(schema, field).map((name) => [FIELDS + name, value]);
    });
    const others = Object.entries(game.values).filter(([name]) => !name.startsWith(FIELDS));
    return {
      ...game,
      values: Object.fromEntries([...(verdict ? [[ALL_OUTCOMES, verdict]] : []), ...fields, ...others]),
    };
  }

  /** A name that schemas share goes after its schema's. It also stays bare if they all give it the very same choices. */
  private namesOf(schema: Schema, { name, type }: Field): string[] {
    const namesakes = [...this.schemas.values()].flatMap(({ fields }) => fields.filter((each) => each.name === name));
    if (namesakes.length === 1) return [name];
    const choices = choicesOf(type)?.join(" ");
    const isAlike = choices !== undefined && namesakes.every((each) => choicesOf(each.type)?.join(" ") === choices);
    return [...(isAlike ? [name] : []), `${schema.name}.${name}`];
  }
}
