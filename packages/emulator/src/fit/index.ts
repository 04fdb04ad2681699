export { DECK } from "@amberdeck/cart-lisp/fit";
export type { ArtRow, CallRow, CartFit, Place, ShareRow } from "./cart-fit.ts";
export { Gauge, type MeasuredRun } from "./gauge.ts";
