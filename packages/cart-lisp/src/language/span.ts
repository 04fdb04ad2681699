/** A stretch of a source file. A hot reload moves the spans of unchanged forms in place: copy one to keep it. */
export interface Span {
  file: string;
  /** From 1. */
  line: number;
  /** From 1, in UTF-16 units, as editors count. */
  column: number;
  endLine: number;
  /** The column just after its last character. */
  endColumn: number;
  /** Byte offsets into the file as it was given; `end` is exclusive. */
  start: number;
  end: number;
}

/** Where the reader found a pair. */
export interface PairOrigin {
  /** The whole list, for the first pair of one. */
  list: Span | undefined;
  readonly car: Span;
  /** The atom after a dot. */
  cdr: Span | undefined;
}
