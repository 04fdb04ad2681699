export { DECK } from "@amberdeck/cart-lisp/fit";
export { type ArtRow, type CartFit, type FitPlace, greaterFit, type ShareRow } from "./cart-fit.ts";
export { Gauge, type MeasuredRun } from "./gauge.ts";
