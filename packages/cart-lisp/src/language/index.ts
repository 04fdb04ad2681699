export { BudgetError, LispError, type TraceEntry } from "./errors.ts";
export { DEFAULT_LIMITS, type Limits, MAX_NESTING, MAX_SOURCE_BYTES } from "./limits.ts";
export type { Span } from "./span.ts";
export { type Interner, SymbolTable } from "./symbols.ts";
export { fromBytes, fromText, toBytes, toText } from "./text/bytes.ts";
export { formatNumber, scanNumber } from "./text/numbers.ts";
export { display, preview, repr } from "./text/printer.ts";
export { readSource, type SourceForm } from "./text/reader.ts";
export {
  ByteBlob,
  Handle,
  HashTable,
  listOf,
  Matrix,
  Pair,
  Procedure,
  Sym,
  spanOf,
  spanOfCar,
  typeOf,
  type Value,
  Vector,
} from "./values.ts";
