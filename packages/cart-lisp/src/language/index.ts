export { fromBytes, fromText, toBytes, toText } from "@amberdeck/runtime/text";
export { builtinSignatures, builtinUsage } from "./builtins/table.ts";
export { Coverage, type CoverageNews } from "./debug/coverage.ts";
export type { Hooks, Probe, StackFrame } from "./debug/probe.ts";
export { type FunctionCost, type LineCost, Profiler } from "./debug/profile.ts";
export { BudgetError, LispError } from "./errors.ts";
export {
  DEFAULT_LIMITS,
  MAX_NESTING,
  MAX_SOURCE_BYTES,
  MAX_SOURCE_ITEMS,
  MAX_SYMBOL_BYTES,
} from "./limits.ts";
export { Machine, type MachineOptions } from "./machine.ts";
export { Closure, isFunction, type NativeRun, nativeFunction } from "./procedures.ts";
export { Processor } from "./processor.ts";
export type { Span } from "./span.ts";
export { SymbolTable } from "./symbols.ts";
export { formatNumber, scanNumber } from "./text/numbers.ts";
export { preview, repr } from "./text/printer.ts";
export { Reader, readSource } from "./text/reader.ts";
export {
  ByteBlob,
  Handle,
  HashTable,
  headName,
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
export { type CallSite, errorAt } from "./vm/frames.ts";
export { ELSEWHERE } from "./vm/hints.ts";
export { RandomStream } from "./vm/random.ts";
