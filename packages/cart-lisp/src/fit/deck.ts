/** The device's sizes, as measured on the C implementation of KEC Lisp built for 64 bits. */
export const DECK = Object.freeze({
  /** The cells of a 256 KB arena. */
  cells: 16_233,
  /** Those of them that the language holds before a cart loads. */
  languageCells: 5157,
  /** The slots of the root stack. */
  roots: 256,
});

export const STRING_BYTES_IN_CELL = 7;

export function cellsOfString(bytes: string): number {
  return Math.max(1, Math.ceil(bytes.length / STRING_BYTES_IN_CELL));
}

/** A cell, a pair of its name and value, a pair in the list of all symbols, and the name. */
export function cellsOfSymbol(name: string): number {
  return 3 + cellsOfString(name);
}

export const CLOSURE_CELLS = 2;
/** A variable is a pair of its name and value, in a list. */
export const BINDING_CELLS = 2;

/** Each of those cells takes a root while it is new. */
export const BINDING_ROOTS = 2;
/** A body holds the forms that are left and its variables. */
export const BODY_ROOTS = 2;
/** What the C that runs a top-level form holds. A call from the firmware is taken to hold as many. */
export const ENTRY_ROOTS = 2;
/** What a host function takes to build a list, and to make a symbol. */
export const LIST_ROOTS = 3;
export const SYMBOL_ROOTS = 4;
