import { DeckFault } from "@amberdeck/runtime/fault";
import {
  DATA_NESTING,
  DATA_PAIR_BYTES,
  type Data,
  type DataText,
  isDataList,
  isDataText,
} from "@amberdeck/runtime/state";
import { type ByteString, fromBytes, fromText, type PlainText, toBytes, toText } from "@amberdeck/runtime/text";
import { listOf, type Machine, Pair, preview, Sym, type Value } from "../language/index.ts";

/** The shortest decimal that is this float32, so that JSON shows 0.1 and not 0.10000000149011612. */
export function plainNumber(value: number): number {
  if (Number.isInteger(value) || !Number.isFinite(value)) return value + 0;
  for (let digits = 1; ; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === Math.fround(value)) return short;
  }
}

function dataText(bytes: ByteString): DataText {
  const text = toText(bytes);
  return fromText(text) === bytes ? text : { bytes: [...toBytes(bytes)] };
}

function textBytes(text: DataText): ByteString {
  return typeof text === "string" ? fromText(text) : fromBytes(Uint8Array.from(text.bytes));
}

/** What `plainNumber` costs, trying one precision after another. */
const FRACTION_STEPS = 100;

/**
 * Copies values out of the cart, up to a size for all of them together. A cycle runs into that size. It charges as it
 * goes, since `try` can repeat a copy that is refused at its end.
 */
export class DataCopier {
  private used = 0;

  constructor(
    private readonly limit: number,
    /** What the limit is on, such as `an outcome`. */
    private readonly subject: string,
    /** Pays for the work, when a cart asked for it. */
    private readonly machine?: Machine,
    /** What takes the data, for the error about a value that is none. */
    private readonly taker = "deck state keeps",
  ) {}

  copy(value: Value, depth = 0): Data {
    if (value === null) return null;
    if (typeof value === "number" && Number.isFinite(value)) {
      if (!Number.isInteger(value)) this.machine?.charge(FRACTION_STEPS);
      return plainNumber(value);
    }
    if (typeof value === "string") return this.text(value);
    if (value instanceof Sym) return { symbol: this.text(value.name) };
    if (!(value instanceof Pair)) {
      throw new DeckFault(`${this.taker} finite numbers, strings, symbols and pairs of them, not ${preview(value)}`);
    }
    if (depth >= DATA_NESTING) throw new DeckFault(`data is circular, or nests more than ${DATA_NESTING} deep`);
    const items: Data[] = [];
    let rest: Value = value;
    for (; rest instanceof Pair; rest = rest.cdr) {
      this.spend(DATA_PAIR_BYTES);
      items.push(this.copy(rest.car, depth + 1));
    }
    return rest === null ? items : { items, tail: this.copy(rest) };
  }

  private text(bytes: ByteString): DataText {
    this.spend(bytes.length);
    return dataText(bytes);
  }

  private spend(bytes: number): void {
    this.machine?.charge(bytes >> 2);
    this.used += bytes;
    if (this.used > this.limit) {
      throw new DeckFault(`data is circular or too large: ${this.subject} may take ${this.limit / 1024} KB`);
    }
  }
}

/** A fresh copy for the cart, charged to its budgets. */
export function fromData(machine: Machine, data: Data): Value {
  if (data === null) return null;
  if (typeof data === "number") return Math.fround(data);
  if (isDataText(data)) {
    const bytes = textBytes(data);
    machine.charge(bytes.length >> 4);
    machine.allocate(bytes.length);
    return bytes;
  }
  if (!isDataList(data) && "symbol" in data) return machine.intern(textBytes(data.symbol));
  const [items, tail] = isDataList(data) ? [data, null] : [data.items, data.tail];
  machine.charge(items.length);
  machine.allocate(items.length * DATA_PAIR_BYTES);
  return listOf(
    items.map((item) => fromData(machine, item)),
    fromData(machine, tail),
  );
}

/** An alist with symbol keys. */
export function record(machine: Machine, fields: readonly (readonly [name: PlainText, value: Value])[]): Value {
  return machine.list(fields.map(([name, value]) => machine.cons(machine.intern(fromText(name)), value)));
}
