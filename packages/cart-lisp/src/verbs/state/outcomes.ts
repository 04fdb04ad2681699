import type { Outcome, OutcomeDef } from "@amberdeck/runtime";
import { DeckFault, didYouMeanName } from "@amberdeck/runtime/fault";
import { DATA_NESTING, type Data, type Field, type FieldType, misfit, OUTCOME_BYTES } from "@amberdeck/runtime/state";
import { type ByteString, fromText, toText } from "@amberdeck/runtime/text";
import { Pair, Sym, type Value } from "../../language/index.ts";
import type { CartContext } from "../context.ts";
import { DataCopier, plainNumber } from "../data.ts";
import { type Clause, clause, defForm, p, param, part, wrongArgument } from "../declare/index.ts";

/** Deck state keeps 100 outcomes of each, outside the cart's own memory. */
const MOST_SCHEMAS = 256;
const MOST_FIELDS = 128;
const MOST_CHOICES = 256;
const TYPES = "bool, symbol, string, int, number, (int LO HI), (number LO HI), (enum NAME...) or (list TYPE)";

function readType(cx: CartContext, written: Value, depth = 0): FieldType | undefined {
  const [head, ...rest] = written instanceof Pair ? cx.machine.items(written) : [written];
  const kind = head instanceof Sym ? toText(head.name) : "";
  switch (kind) {
    case "bool":
    case "symbol":
    case "string":
      return rest.length === 0 ? { kind } : undefined;
    case "int":
    case "number": {
      if (rest.length === 0) return { kind };
      const [low, high] = rest.map((bound) => (Number.isFinite(bound) ? plainNumber(bound as number) : Number.NaN));
      return rest.length === 2 && low <= high ? { kind, range: [low, high] } : undefined;
    }
    case "enum":
      if (rest.length > MOST_CHOICES) throw new DeckFault(`an enum may have ${MOST_CHOICES} names`);
      if (rest.length === 0 || !rest.every((name) => name instanceof Sym)) return undefined;
      return { kind, choices: rest.map(({ name }) => toText(name)) };
    case "list": {
      const of = rest.length === 1 && depth < DATA_NESTING ? readType(cx, rest[0], depth + 1) : undefined;
      return of && { kind, of };
    }
    default:
      return undefined;
  }
}

function fieldData(field: Field, value: Value, copier: DataCopier): Data {
  let data: Data;
  try {
    data = copier.copy(value);
  } catch (error) {
    throw error instanceof DeckFault ? new DeckFault(`field ${field.name}: ${error.message}`) : error;
  }
  const problem = misfit(field, data);
  if (problem) throw new DeckFault(problem);
  return data;
}

/** Checks the arguments of `resolve` against the surface's schema. Null is the outcome of a surface without one. */
export function readOutcome(
  cx: CartContext,
  surface: { readonly name: ByteString; readonly outcome: ByteString | null },
  args: readonly Value[],
): Outcome | null {
  if (surface.outcome === null) {
    if (args.length > 0)
      throw new DeckFault(`${toText(surface.name)} has no (outcome ...) clause, so it takes no fields`);
    return null;
  }
  return outcomeOf(cx, cx.cart.defs.schema.get(surface.outcome), args);
}

/** Checks fields' names, each with its value after it, against a schema. */
export function outcomeOf({ machine }: CartContext, def: OutcomeDef, args: readonly Value[]): Outcome {
  const { fields, name: outcome } = def.schema;
  const names = fields.map(({ name }) => fromText(name));
  const copier = new DataCopier(OUTCOME_BYTES, "an outcome", machine);
  const given = new Map<number, Data>();
  for (let at = 0; at < args.length; at += 2) {
    const key = args[at];
    if (!(key instanceof Sym)) throw wrongArgument("a field's name", `one of ${names.join(", ")}, quoted`, key);
    const index = names.indexOf(key.name);
    if (index < 0) throw new DeckFault(`${outcome} has no field ${toText(key.name)}${didYouMeanName(key.name, names)}`);
    if (given.has(index)) throw new DeckFault(`field ${toText(key.name)} is given twice`);
    if (at + 1 === args.length) throw new DeckFault(`field ${toText(key.name)} has no value after it`);
    given.set(index, fieldData(fields[index], args[at + 1], copier));
  }
  machine.charge(fields.length);
  const values = def.defaults.map((fallback, i) => {
    const value = given.has(i) ? given.get(i) : fallback;
    if (value === undefined) throw new DeckFault(`field ${toText(names[i])} of ${outcome} is missing`);
    return value;
  });
  return { def, values };
}

const fallback = clause({
  name: "default",
  parts: [part.value(p.any("value"))],
  doc: "What the field is when `resolve` or `commit-outcome` leaves it out.",
});
const field = clause({
  name: "field",
  parts: [
    part.quoted(p.symbol("name")),
    part.type(param({ name: "type", type: "any" }, TYPES, (written, cx) => readType(cx, written))),
  ],
  clauses: [fallback],
  repeats: true,
  doc: `One field. Its type is ${TYPES.replace(/\([^)]*\)|\b(?!or\b)\w+/g, "`$&`")}.`,
});
const commit = clause({
  name: "commit",
  parts: [part.handler("outcome")],
  doc: "Maps the outcome to deck state. If it raises an error, none of its changes stand.",
});

/** A bare name that is no variable can only mean itself: `(default opened)` is `(default 'opened)`. */
function defaultValue({ args: [value], source }: Clause<typeof fallback.parts>): Value {
  const written = (source.cdr as Pair).car;
  return value === null && written instanceof Sym && !written.bound ? written : value;
}

export const defoutcome = defForm({
  name: "defoutcome",
  defines: "schema",
  parts: [],
  clauses: [field, commit],
  doc: "Declares the shape of an outcome, and what it does to deck state. A surface names it in its `outcome` clause.",
  example: {
    code: `(defoutcome haul
  (field result (enum clean caught))
  (field bags (int 0 9) (default 0))
  (commit (o) (add-credits (* 50 (get 'bags o)))))`,
  },
  define({ cart, machine }, form) {
    const [name] = form.args;
    if (cart.defs.schema.size >= MOST_SCHEMAS && !cart.defs.schema.find(name)) {
      throw new DeckFault(`a cart may define ${MOST_SCHEMAS} outcomes`);
    }
    const clauses = form.all(field);
    if (clauses.length > MOST_FIELDS) throw new DeckFault(`an outcome may have ${MOST_FIELDS} fields`);
    const fields = clauses.map((each, i): Field => {
      const [name, type] = each.args;
      if (clauses.findIndex(({ args }) => args[0] === name) < i)
        throw each.error(`field ${toText(name)} is given twice`);
      return { name: toText(name), type };
    });
    const copier = new DataCopier(OUTCOME_BYTES, "an outcome", machine);
    const defaults = clauses.map((each, i) => {
      const given = each.one(fallback);
      return given?.blame(() => fieldData(fields[i], defaultValue(given), copier));
    });
    cart.defs.schema.set(
      name,
      Object.freeze({
        schema: Object.freeze({ name: toText(name), fields }),
        defaults,
        commit: form.one(commit)?.args[0] ?? null,
      }),
    );
  },
  remove: ({ cart }, name) => cart.defs.schema.delete(name),
});
