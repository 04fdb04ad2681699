/** A cart's string or name: text where its bytes are UTF-8, and the bytes otherwise. */
export type DataText = string | { readonly bytes: readonly number[] };

/** A cart's value as deck state keeps it. It is plain JSON; null is nil, and an array is a list that is not empty. */
export type Data =
  | null
  | number
  | DataText
  | { readonly symbol: DataText }
  | readonly Data[]
  | { readonly items: readonly Data[]; readonly tail: Data };

export const OUTCOME_BYTES = 4 * 1024;
export const SAVED_BYTES = 64 * 1024;
export const DATA_NESTING = 200;
export const DATA_PAIR_BYTES = 16;

export function isDataList(data: Data): data is readonly Data[] {
  return Array.isArray(data);
}

export function isDataText(data: Data): data is DataText {
  return typeof data === "string" || (typeof data === "object" && data !== null && "bytes" in data);
}

/** The name of `data`, if it is a symbol. */
export function dataSymbol(data: Data): string | undefined {
  return typeof data === "object" && data !== null && "symbol" in data ? readable(data.symbol) : undefined;
}

export function readable(text: DataText): string {
  return typeof text === "string" ? text : new TextDecoder().decode(Uint8Array.from(text.bytes));
}

/** What `data` counts against the limits: 16 bytes a pair, and the bytes of its strings and symbols. */
export function dataBytes(data: Data): number {
  if (data === null || typeof data === "number") return 0;
  if (typeof data === "string") return new TextEncoder().encode(data).length;
  if (isDataList(data)) return data.reduce((sum: number, item) => sum + DATA_PAIR_BYTES + dataBytes(item), 0);
  if ("bytes" in data) return data.bytes.length;
  return "symbol" in data ? dataBytes(data.symbol) : dataBytes(data.items) + dataBytes(data.tail);
}

/** `data` as Lisp would print it. */
export function showData(data: Data): string {
  if (data === null) return "nil";
  if (typeof data === "number") return String(data);
  if (isDataText(data)) return `"${readable(data).replace(/["\\]/g, "\\$&")}"`;
  if (isDataList(data)) return `(${data.map(showData).join(" ")})`;
  if ("symbol" in data) return readable(data.symbol);
  return `(${data.items.map(showData).join(" ")} . ${showData(data.tail)})`;
}
