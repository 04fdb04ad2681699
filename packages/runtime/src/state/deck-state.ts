import { DeckFault } from "../fault/index.ts";
import { DATA_PAIR_BYTES, type Data, dataBytes, SAVED_BYTES } from "./data.ts";
import { fits, outcomeAlist, type Schema, showType } from "./schema.ts";

export const CREDITS_RANGE = [-0x80000000, 0x7fffffff] as const;
export const REPUTATION_RANGE = [0, 65535] as const;
const KEPT_OUTCOMES = 100;
export const KEPT_MISSIONS = 100;

export interface StoredOutcome {
  /** Counts a cart's outcomes from 1, across its schemas. */
  readonly serial: number;
  readonly surface: string;
  /** In the order of the schema's fields. */
  readonly values: readonly Data[];
}

/** One shape that a schema has had, with the outcomes made under it, oldest first. */
export interface StoredSchema extends Schema {
  readonly outcomes: readonly StoredOutcome[];
}

export type GoalState = "latent" | "open" | "done" | "failed";

export interface Purse {
  readonly credits: number;
  readonly reputation: number;
}

export interface MissionRecord {
  readonly name: string;
  readonly result: "unfinished" | "success" | "failure";
  /** The phases played, in order. A phase that was cancelled, or is still going on, has a null outcome. */
  readonly phases: readonly { readonly name: string; readonly surface: string; readonly outcome: Data }[];
  readonly goals: readonly { readonly name: string; readonly state: GoalState }[];
  /** Earned and held back: paid if the result is success. */
  readonly escrow: Purse;
}

export interface CartState {
  readonly key: string;
  readonly schemas: readonly StoredSchema[];
  readonly saved: readonly { readonly key: string; readonly value: Data }[];
  readonly missions: readonly MissionRecord[];
}

/**
 * Universal Deck State. It is a value: a change makes a new one, so a commit is undone by keeping the old, and a
 * snapshot holds it by reference.
 */
export interface DeckState extends Purse {
  readonly handle: string;
  /** The carts played, in the order first loaded. */
  readonly carts: readonly CartState[];
}

export const NEW_DECK: DeckState = Object.freeze({ handle: "OPERATOR", credits: 0, reputation: 0, carts: [] });

export function cartState(state: DeckState, key: string): CartState {
  return state.carts.find((cart) => cart.key === key) ?? { key, schemas: [], saved: [], missions: [] };
}

function replacing<T>(items: readonly T[], isOld: (item: T) => boolean, item: T): readonly T[] {
  const at = items.findIndex(isOld);
  return at < 0 ? [...items, item] : items.with(at, item);
}

export function withCart(state: DeckState, cart: CartState): DeckState {
  return Object.freeze({ ...state, carts: replacing(state.carts, (old) => old.key === cart.key, cart) });
}

function saturate(value: number, [low, high]: readonly [number, number]): number {
  return Math.min(high, Math.max(low, value));
}

export function withPayment(state: DeckState, payment: Purse): DeckState {
  return Object.freeze({
    ...state,
    credits: saturate(state.credits + payment.credits, CREDITS_RANGE),
    reputation: saturate(state.reputation + payment.reputation, REPUTATION_RANGE),
  });
}

function sameSchema(a: Schema, b: Schema): boolean {
  if (a.name !== b.name || a.fields.length !== b.fields.length) return false;
  return (
    a.fields === b.fields ||
    a.fields.every((field, i) => field.name === b.fields[i].name && showType(field.type) === showType(b.fields[i].type))
  );
}

/** Registers a cart and its schemas. A shape that the cart no longer has stays for as long as it holds outcomes. */
export function withSchemas(state: DeckState, key: string, schemas: readonly Schema[]): DeckState {
  const cart = cartState(state, key);
  const kept = cart.schemas.filter((old) => old.outcomes.length > 0 || schemas.some((now) => sameSchema(old, now)));
  const added = schemas.filter((now) => !kept.some((old) => sameSchema(old, now)));
  if (state.carts.includes(cart) && added.length === 0 && kept.length === cart.schemas.length) return state;
  return withCart(state, { ...cart, schemas: [...kept, ...added.map((schema) => ({ ...schema, outcomes: [] }))] });
}

/** The serial of a cart's latest outcome, or 0 if it has none. */
export function lastSerial(cart: CartState): number {
  return cart.schemas.reduce((last, schema) => Math.max(last, schema.outcomes.at(-1)?.serial ?? 0), 0);
}

export function withOutcome(
  state: DeckState,
  key: string,
  schema: Schema,
  outcome: Omit<StoredOutcome, "serial">,
): DeckState {
  const cart = cartState(state, key);
  const serial = 1 + lastSerial(cart);
  const hasShape = (old: Schema): boolean => sameSchema(old, schema);
  const outcomes = [...(cart.schemas.find(hasShape)?.outcomes ?? []), { serial, ...outcome }].slice(-KEPT_OUTCOMES);
  return withCart(state, { ...cart, schemas: replacing(cart.schemas, hasShape, { ...schema, outcomes }) });
}

/**
 * Takes the last outcome under each shape that `schema` has had, and gives the latest of those that fits the present
 * shape, as an alist. Gives null if none fits.
 */
export function lastOutcome(state: DeckState, key: string, schema: Schema): Data {
  let latest: StoredOutcome | undefined;
  for (const stored of cartState(state, key).schemas) {
    if (stored.name !== schema.name || stored.fields.length !== schema.fields.length) continue;
    const order = schema.fields.map((field) => stored.fields.findIndex((old) => old.name === field.name));
    if (order.includes(-1)) continue;
    const last = stored.outcomes.at(-1);
    if (!last || last.serial < (latest?.serial ?? 0)) continue;
    const values = order.map((i) => last.values[i]);
    if (schema.fields.every((field, i) => fits(field.type, values[i]))) latest = { ...last, values };
  }
  return latest ? outcomeAlist(schema, latest.values) : null;
}

export function savedBytes(saved: CartState["saved"]): number {
  return saved.reduce((sum, { key, value }) => sum + DATA_PAIR_BYTES + dataBytes(key) + dataBytes(value), 0);
}

export function withSavedValue(state: DeckState, cartKey: string, key: string, value: Data): DeckState {
  const cart = cartState(state, cartKey);
  const saved = replacing(cart.saved, (old) => old.key === key, { key, value });
  if (savedBytes(saved) > SAVED_BYTES) throw new DeckFault("a cart may keep 64 KB of saved values, and this is more");
  return withCart(state, { ...cart, saved });
}

/** Gives a cart a copy of another's saved value, unless it has one under that key already. */
export function withInheritedValue(state: DeckState, from: string, to: string, key: string): DeckState {
  const held = cartState(state, from).saved.find((each) => each.key === key);
  if (!held || cartState(state, to).saved.some((each) => each.key === key)) return state;
  return withSavedValue(state, to, key, held.value);
}

/** Records a mission. `earlier` is the same mission's last record, which this one replaces. */
export function withMission(
  state: DeckState,
  key: string,
  record: MissionRecord,
  earlier: MissionRecord | null,
): DeckState {
  const cart = cartState(state, key);
  const missions = replacing(cart.missions, (old) => old === earlier, record).slice(-KEPT_MISSIONS);
  return withCart(state, { ...cart, missions });
}
