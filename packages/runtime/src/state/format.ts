import * as v from "valibot";
import { DATA_NESTING, type Data, type DataText } from "./data.ts";
import { CREDITS_RANGE, type DeckState, REPUTATION_RANGE } from "./deck-state.ts";
import { type FieldType, fits } from "./schema.ts";

const VERSION = 1;

/** Deck state that cannot be understood. Whoever read it must leave it as it is. */
export class DeckStateError extends Error {}

/** Deck state that is sound, but for a later Amberdeck to read. */
export class NewerDeckError extends DeckStateError {}

/** Deck state as a host keeps it. The revision counts the host's writes, so that a writer can tell it is not stale. */
export interface StoredDeck {
  readonly revision: number;
  readonly state: DeckState;
}

/** The schema of a whole number in a stored file. */
export function wholeWithin([low, high]: readonly [number, number]): v.GenericSchema<number> {
  const message = `must be a whole number from ${low} to ${high}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(low, message), v.maxValue(high, message));
}

const count = wholeWithin([0, Number.MAX_SAFE_INTEGER]);
const amount = v.pipe(v.number(), v.finite());
const string = v.pipe(v.string(), v.excludes("\0", "must not hold a zero byte"));
const text: v.GenericSchema<DataText> = v.union([string, v.strictObject({ bytes: v.array(wholeWithin([1, 255])) })]);

const data: v.GenericSchema<Data> = v.lazy(() =>
  v.union([
    v.null(),
    amount,
    text,
    v.strictObject({ symbol: text }),
    v.pipe(v.array(data), v.nonEmpty()),
    v.strictObject({ items: v.pipe(v.array(data), v.nonEmpty()), tail: data }),
  ]),
);

const fieldType: v.GenericSchema<FieldType> = v.lazy(() =>
  v.variant("kind", [
    v.strictObject({ kind: v.picklist(["bool", "symbol", "string"]) }),
    v.strictObject({ kind: v.picklist(["int", "number"]), range: v.optional(v.strictTuple([v.number(), v.number()])) }),
    v.strictObject({ kind: v.literal("enum"), choices: v.array(string) }),
    v.strictObject({ kind: v.literal("list"), of: fieldType }),
  ]),
);

const schema = v.pipe(
  v.strictObject({
    name: string,
    fields: v.array(v.strictObject({ name: string, type: fieldType })),
    outcomes: v.array(v.strictObject({ serial: count, surface: string, values: v.array(data) })),
  }),
  v.check(
    ({ fields, outcomes }) =>
      outcomes.every(
        ({ values }) => values.length === fields.length && fields.every((field, i) => fits(field.type, values[i])),
      ),
    "holds an outcome that does not fit its fields",
  ),
);

const mission = v.strictObject({
  name: string,
  result: v.picklist(["unfinished", "success", "failure"]),
  phases: v.array(v.strictObject({ name: string, surface: string, outcome: data })),
  goals: v.array(v.strictObject({ name: string, state: v.picklist(["latent", "open", "done", "failed"]) })),
  escrow: v.strictObject({ credits: amount, reputation: amount }),
});

const cart = v.strictObject({
  key: v.string(),
  schemas: v.array(schema),
  saved: v.array(v.strictObject({ key: string, value: data })),
  missions: v.array(mission),
});

const stored = v.strictObject({
  version: v.literal(VERSION),
  revision: v.optional(count, 0),
  handle: string,
  credits: wholeWithin(CREDITS_RANGE),
  reputation: wholeWithin(REPUTATION_RANGE),
  carts: v.optional(v.array(cart), []),
});

/** Validation recurses, so the depth is bounded first. A dotted list takes two levels of JSON for one of Lisp. */
function checkNesting(json: unknown): void {
  let level = [json];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > 2 * DATA_NESTING + 16) throw new DeckStateError(`deck state nests more than ${DATA_NESTING} deep`);
    level = level.flatMap((value) => (typeof value === "object" && value !== null ? Object.values(value) : []));
  }
}

function explain(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  if (path === null) return "it must be a JSON object";
  if (issue.type !== "strict_object") return `${path}: ${issue.message}`;
  if (issue.expected === "never") return `${path} is not part of deck state`;
  return issue.received === "undefined" ? `${path} is missing` : `${path}: ${issue.message}`;
}

/** Checks JSON that is already parsed. */
export function deckFromJson(json: unknown): StoredDeck {
  const { version } = Object(json) as { version?: unknown };
  if (typeof version === "number" && version > VERSION) {
    throw new NewerDeckError(
      `this deck state has version ${version}, from a newer Amberdeck; this one reads ${VERSION}`,
    );
  }
  checkNesting(json);
  const result = v.safeParse(stored, json, { abortEarly: true });
  if (!result.success) throw new DeckStateError(`this is not deck state: ${explain(result.issues[0])}`);
  const { revision, handle, credits, reputation, carts } = result.output;
  return { revision, state: Object.freeze({ handle, credits, reputation, carts }) };
}

export function readDeck(source: string): StoredDeck {
  let json: unknown;
  try {
    json = JSON.parse(source);
  } catch (error) {
    throw new DeckStateError(`this is not deck state: ${(error as SyntaxError).message}`);
  }
  return deckFromJson(json);
}

export function writeDeck({ revision, state }: StoredDeck): string {
  return `${JSON.stringify({ version: VERSION, revision, ...state }, null, 2)}\n`;
}
