import {
  ByteBlob,
  HashTable,
  type Machine,
  Matrix,
  Pair,
  Procedure,
  preview,
  Sym,
  type Value,
  Vector,
} from "@amberdeck/cart-lisp/language";
import { toText } from "@amberdeck/runtime/text";
import { cartsOf } from "../cart/index.ts";
import type { Session } from "../session/index.ts";
import type { Debugger } from "./debugger.ts";

const PREVIEW_BYTES = 160;

export type ValueRoot =
  | { readonly kind: "globals" | "functions"; readonly filter: string }
  | { readonly kind: "global"; readonly name: string; readonly file: string }
  | { readonly kind: "locals"; readonly frame: number }
  | { readonly kind: "watch"; readonly text: string; readonly frame: number };

/** A place in a tree of values: each step is a row's `key`. */
export interface ValuePath {
  readonly root: ValueRoot;
  readonly steps: readonly string[];
}

export interface ValueRow {
  readonly key: string;
  readonly label: string;
  readonly text: string;
  readonly kind: "nil" | "number" | "string" | "symbol" | "function" | "data" | "error";
  readonly opens: boolean;
}

export interface ValueRows {
  readonly rows: readonly ValueRow[];
  /** There are rows past those asked for. */
  readonly more: boolean;
}

interface InspectedRun {
  readonly session: Session;
  readonly debugger: Debugger;
}

interface Child {
  readonly key: string;
  readonly label: string;
  readonly value: Value;
}

const named = (label: string, value: Value): Child => ({ key: label, label, value });

const isField = (item: Value): item is Pair => item instanceof Pair && item.car instanceof Sym;

export function isRecord(list: Pair): boolean {
  return isField(list.car);
}

/** A list may be circular, so this may never end. A record's fields go by their names. */
function* listChildren(list: Pair): Generator<Child> {
  let rest: Value = list;
  for (let i = 0; rest instanceof Pair; rest = rest.cdr, i++) {
    const item: Value = rest.car;
    yield isRecord(list) && isField(item)
      ? { key: `${i}`, label: preview(item.car), value: item.cdr }
      : named(`${i}`, item);
  }
  if (rest !== null) yield named("cdr", rest);
}

export function* childrenOf(value: Value): Generator<Child> {
  if (value instanceof Pair) {
    yield* listChildren(value);
  } else if (value instanceof Matrix) {
    for (const [i, item] of value.items.entries())
      yield named(`${Math.floor(i / value.cols)}, ${i % value.cols}`, item);
  } else if (value instanceof Vector || value instanceof ByteBlob) {
    for (const [i, item] of (value instanceof ByteBlob ? value.bytes : value.items).entries())
      yield named(`${i}`, item);
  } else if (value instanceof HashTable) {
    let i = 0;
    for (const [key, item] of value.entries) yield { key: `${i++}`, label: preview(key), value: item };
  }
}

/** The deck prints every container alike, which would tell nothing here. */
export function summary(value: Value): string {
  if (value instanceof Procedure) return `${value.type} ${value.name}`;
  if (value instanceof HashTable) return `hash table of ${value.entries.size}`;
  if (value instanceof Matrix) return `matrix of ${value.rows} × ${value.cols}`;
  if (value instanceof ByteBlob) return `blob of ${value.bytes.length}`;
  if (!(value instanceof Vector)) return preview(value, PREVIEW_BYTES);
  const { items } = value;
  const first = items.slice(0, 8).map((item) => preview(item, 20));
  return `vector of ${items.length} [${[...first, ...(items.length > first.length ? ["…"] : [])].join(" ")}]`;
}

function kindOf(value: Value): ValueRow["kind"] {
  if (value === null) return "nil";
  if (typeof value !== "object") return typeof value === "number" ? "number" : "string";
  return value instanceof Sym ? "symbol" : value instanceof Procedure ? "function" : "data";
}

function rowOf({ key, label, value }: Child): ValueRow {
  // A vec says all in its one line.
  const isVec = value instanceof Pair && typeof value.car === "number" && typeof value.cdr === "number";
  return { key, label, text: summary(value), kind: kindOf(value), opens: !isVec && !childrenOf(value).next().done };
}

function globalsOf({ symbols }: Machine, functions: boolean): Child[] {
  const isVerb = ({ name, value }: Sym): boolean =>
    value instanceof Procedure && value.name === name && Object.isFrozen(value);
  return symbols.all
    .filter((symbol) => symbol.bound && !symbol.protected && symbol.value !== symbol && !isVerb(symbol))
    .filter(({ value }) => value instanceof Procedure === functions)
    .map(({ name, value }) => named(toText(name), value))
    .sort((a, b) => (a.label < b.label ? -1 : 1));
}

/** The main cart's come first, and a used cart's have their full names. */
export function globals(session: Session, functions: boolean, filter: string): Child[] {
  const { machines } = session;
  return session
    .catalogue()
    .carts.flatMap(({ prefix }, i) =>
      globalsOf(machines[i], functions).map(({ label, value }) => named(prefix ? `${prefix}/${label}` : label, value)),
    )
    .filter(({ label }) => label.toLowerCase().includes(filter.toLowerCase()));
}

/** What a name in a file means as a global. An included file lies in several carts, and the stopped one is preferred. */
function globalIn({ session, debugger: { stop } }: InspectedRun, file: string, name: string): Child[] {
  const holders = cartsOf(session.cart).filter(({ sources }) => sources.some(({ path }) => path === file));
  const holder = holders.find((cart) => cart.name === stop?.cart) ?? holders[0] ?? session.cart;
  const index = session.catalogue().carts.findIndex((cart) => cart.name === holder.name);
  return globalsOf(session.machines[Math.max(0, index)], false).filter(({ label }) => label === name);
}

/** A step leads no further than this into one list, since the list may be circular. */
const FURTHEST_STEP = 100_000;

function stepInto(children: Iterable<Child>, key: string): Iterable<Child> {
  let passed = 0;
  for (const child of children) {
    if (child.key === key) return childrenOf(child.value);
    if (++passed > FURTHEST_STEP) break;
  }
  return [];
}

/** The first rows under a path. Only what is asked for is looked at, so any size of data opens at once. */
export function valueRows(run: InspectedRun, path: ValuePath, most: number): ValueRows {
  const { root, steps } = path;
  let children: Iterable<Child>;
  if (root.kind === "watch") {
    const seen = run.debugger.evaluate(root.text, root.frame);
    const key = root.text;
    if (seen.error) {
      const failed = { key, label: key, text: seen.error.message, kind: "error", opens: false } as const;
      return { rows: steps.length === 0 ? [failed] : [], more: false };
    }
    children = [named(key, seen.value)];
  } else if (root.kind === "locals") {
    children = [...(run.debugger.frames()[root.frame]?.locals ?? [])]
      .reverse()
      .map(([name, value]) => named(name, value));
  } else if (root.kind === "global") {
    children = globalIn(run, root.file, root.name);
  } else {
    children = globals(run.session, root.kind === "functions", root.filter);
  }
  const rows: ValueRow[] = [];
  for (const child of steps.reduce(stepInto, children)) {
    if (rows.length === most) return { rows, more: true };
    rows.push(rowOf(child));
  }
  return { rows, more: false };
}
