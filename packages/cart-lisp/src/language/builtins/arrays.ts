import { LispError } from "../errors.ts";
import { MAX_CONTAINER_LENGTH } from "../limits.ts";
import type { Machine } from "../machine.ts";
import { ByteBlob, CONTAINER_BYTES, Matrix, makeSlots, SLOT_BYTES, type Value, Vector } from "../values.ts";
import { byteOf, integerOf } from "./checks.ts";
import { type Builtin, Group } from "./definition.ts";
import { itemsOf } from "./lists.ts";

const vectors = new Group("Vectors");
const matrices = new Group("Matrices");
const blobs = new Group("Blobs");

/** Making a container costs a step for this many bytes. */
const BYTES_PER_STEP = 128;

function sizeOf(value: Value, who: string, noun = "length"): number {
  const size = integerOf(value, who);
  if (size < 0) throw new LispError(`${who}: negative ${noun}`);
  return checkSize(size, who, noun);
}

function checkSize(size: number, who: string, noun: string): number {
  if (size <= MAX_CONTAINER_LENGTH) return size;
  throw new LispError(`${who}: ${noun} too large`, {
    hint: `A container holds at most ${MAX_CONTAINER_LENGTH} items.`,
  });
}

function reserve(machine: Machine, bytes: number): void {
  machine.memory.allocate(CONTAINER_BYTES + bytes);
  machine.steps.charge(bytes / BYTES_PER_STEP);
}

function slots(machine: Machine, length: number, fill: Value): Value[] {
  reserve(machine, length * SLOT_BYTES);
  return makeSlots(length, fill);
}

function vectorFrom(machine: Machine, items: readonly Value[], at: number, count: number): Vector {
  const copy = slots(machine, count, null);
  for (let i = 0; i < count; i++) copy[i] = items[at + i];
  return new Vector(copy);
}

function indexOf(value: Value, length: number, who: string): number {
  const index = integerOf(value, who);
  if (index >= 0 && index < length) return index;
  const hint = length === 0 ? "It is empty." : `The index is ${index}, and must be from 0 to ${length - 1}.`;
  throw new LispError(`${who}: index out of range`, { hint });
}

function vectorOf(value: Value, who: string): Value[] {
  if (value instanceof Vector) return value.items;
  throw new LispError(`${who}: not a vector`);
}

function matrixOf(value: Value, who: string): Matrix {
  if (value instanceof Matrix) return value;
  throw new LispError(`${who}: not a matrix`);
}

function blobOf(value: Value, who: string): Uint8Array {
  if (value instanceof ByteBlob) return value.bytes;
  throw new LispError(`${who}: not a blob`);
}

function cellOf({ rows, cols }: Matrix, row: Value, col: Value, who: string): number {
  return indexOf(row, rows, who) * cols + indexOf(col, cols, who);
}

export const ARRAYS: readonly Builtin[] = [
  vectors.host(
    [
      "make-vector n:integer [init]",
      "A vector of n items, each init or else nil.",
      "(vector->list (make-vector 2 0))",
      "(0 0)",
    ],
    (m, n, init) => new Vector(slots(m, sizeOf(n, "make-vector"), init ?? null)),
  ),
  vectors.variadic(
    "cfunc",
    ["vector items...", "A vector of its arguments.", "(vector-ref (vector 'a 'b) 1)", "b"],
    0,
    (args, at, count, m) => vectorFrom(m, args, at, count),
  ),
  vectors.host(
    ["vector-ref v:vector i:integer", "The item at i, counted from 0.", "(vector-ref (vector 7 8) 0)", "7"],
    (_, v, i) => {
      const items = vectorOf(v, "vector-ref");
      return items[indexOf(i, items.length, "vector-ref")];
    },
  ),
  vectors.host(
    ["vector-set! v:vector i:integer value", "Stores a value at i, and gives it.", "(vector-set! (vector 1) 0 9)", "9"],
    (m, v, i, value) => {
      const index = indexOf(i, vectorOf(v, "vector-set!").length, "vector-set!");
      m.history.touch(v as Vector, index);
      (v as Vector).put(index, value);
      return value;
    },
  ),
  vectors.host(
    ["vector-length v:vector", "How many items it has.", "(vector-length (vector 1 2))", "2"],
    (_, v) => vectorOf(v, "vector-length").length,
  ),
  vectors.host(["vector? x", "Whether x is a vector.", "(vector? '(1))", "nil"], (m, x) => m.bool(x instanceof Vector)),
  vectors.core(
    ["vector->list v:vector", "A list of its items.", "(vector->list (vector 1 2))", "(1 2)"],
    15,
    (m, v) => {
      const items = vectorOf(v, "vector-length");
      m.steps.take(19 * items.length);
      return m.list(items);
    },
  ),
  vectors.core(
    ["list->vector xs:list", "A vector of a list's items.", "(vector-length (list->vector '(a b)))", "2"],
    22,
    (m, xs) => {
      const items = itemsOf(m, xs, 31);
      return vectorFrom(m, items, 0, items.length);
    },
  ),
  vectors.core(
    [
      "vector-fill! v:vector value",
      "Stores a value in every place, and gives the vector.",
      "(vector->list (vector-fill! (vector 1 2) 0))",
      "(0 0)",
    ],
    12,
    (m, v, value) => {
      const items = vectorOf(v, "vector-length");
      m.steps.take(15 * items.length);
      m.history.touch(v as Vector);
      items.fill(value);
      return v;
    },
  ),
  vectors.core(
    ["vector-copy v:vector", "A new vector with the same items.", "(vector->list (vector-copy (vector 1 2)))", "(1 2)"],
    21,
    (m, v) => {
      const items = vectorOf(v, "vector-length");
      m.steps.take(18 * items.length);
      return vectorFrom(m, items, 0, items.length);
    },
  ),
  vectors.library([
    "vector-map f:function v:vector",
    "A vector of what f gives for each item.",
    "(vector->list (vector-map abs (vector -1 2)))",
    "(1 2)",
  ]),
  vectors.library([
    "vector-for-each f:function v:vector",
    "Calls f on each item. Gives nil.",
    "(vector-for-each print (vector 1 2))",
    "nil",
  ]),

  matrices.host(
    [
      "make-matrix rows:integer cols:integer [init]",
      "A grid of items, each init or else nil.",
      "(matrix-ref (make-matrix 2 3 0) 1 2)",
      "0",
    ],
    (m, height, width, init) => {
      const rows = sizeOf(height, "make-matrix", "dimension");
      const cols = sizeOf(width, "make-matrix", "dimension");
      return new Matrix(rows, cols, slots(m, checkSize(rows * cols, "make-matrix", "size"), init ?? null));
    },
  ),
  matrices.host(
    [
      "matrix-ref m:matrix row:integer col:integer",
      "The item at a row and a column, counted from 0.",
      "(matrix-ref (make-matrix 1 1 'x) 0 0)",
      "x",
    ],
    (_, grid, row, col) => {
      const matrix = matrixOf(grid, "matrix-ref");
      return matrix.items[cellOf(matrix, row, col, "matrix-ref")];
    },
  ),
  matrices.host(
    [
      "matrix-set! m:matrix row:integer col:integer value",
      "Stores a value, and gives it.",
      "(matrix-set! (make-matrix 2 2) 1 0 7)",
      "7",
    ],
    (m, grid, row, col, value) => {
      const matrix = matrixOf(grid, "matrix-set!");
      const index = cellOf(matrix, row, col, "matrix-set!");
      m.history.touch(matrix, index);
      matrix.put(index, value);
      return value;
    },
  ),
  matrices.host(
    ["matrix-rows m:matrix", "How many rows it has.", "(matrix-rows (make-matrix 2 3))", "2"],
    (_, grid) => matrixOf(grid, "matrix-rows").rows,
  ),
  matrices.host(
    ["matrix-cols m:matrix", "How many columns it has.", "(matrix-cols (make-matrix 2 3))", "3"],
    (_, grid) => matrixOf(grid, "matrix-cols").cols,
  ),
  matrices.host(["matrix? x", "Whether x is a matrix.", "(matrix? (make-matrix 1 1))", "t"], (m, x) =>
    m.bool(x instanceof Matrix),
  ),
  matrices.core(
    [
      "matrix-fill! m:matrix value",
      "Stores a value in every place, and gives the matrix.",
      "(matrix-ref (matrix-fill! (make-matrix 1 1) 'f) 0 0)",
      "f",
    ],
    20,
    (m, grid, value) => {
      const { rows, items } = matrixOf(grid, "matrix-rows");
      m.steps.take(19 * rows + 16 * items.length);
      m.history.touch(grid as Matrix);
      items.fill(value);
      return grid;
    },
  ),
  matrices.library([
    "matrix-map f:function m:matrix",
    "A matrix of what f gives for each item.",
    "(matrix-ref (matrix-map abs (make-matrix 1 1 -4)) 0 0)",
    "4",
  ]),
  matrices.library([
    "matrix-for-each f:function m:matrix",
    "Calls f on each item, row by row. Gives nil.",
    "(matrix-for-each print (make-matrix 1 2 0))",
    "nil",
  ]),

  blobs.host(
    [
      "make-blob n:integer [byte:integer]",
      "A run of n bytes, each the one given or else 0.",
      "(blob-ref (make-blob 4 7) 3)",
      "7",
    ],
    (m, n, byte) => {
      const length = sizeOf(n, "make-blob");
      const fill = byte === undefined ? 0 : byteOf(byte, "make-blob");
      reserve(m, length);
      return new ByteBlob(new Uint8Array(length).fill(fill));
    },
  ),
  blobs.host(
    ["blob-ref b:blob i:integer", "The byte at i, counted from 0.", "(blob-ref (make-blob 1) 0)", "0"],
    (_, blob, i) => {
      const bytes = blobOf(blob, "blob-ref");
      return bytes[indexOf(i, bytes.length, "blob-ref")];
    },
  ),
  blobs.host(
    [
      "blob-set! b:blob i:integer byte:integer",
      "Stores a byte, 0 to 255, and gives it.",
      "(blob-set! (make-blob 1) 0 255)",
      "255",
    ],
    (m, blob, i, byte) => {
      const bytes = blobOf(blob, "blob-set!");
      const index = indexOf(i, bytes.length, "blob-set!");
      m.history.touch(blob as ByteBlob, index);
      bytes[index] = byteOf(byte, "blob-set!");
      return byte;
    },
  ),
  blobs.host(
    ["blob-length b:blob", "How many bytes it has.", "(blob-length (make-blob 3))", "3"],
    (_, blob) => blobOf(blob, "blob-length").length,
  ),
  blobs.host(["blob? x", "Whether x is a blob.", "(blob? (make-blob 0))", "t"], (m, x) =>
    m.bool(x instanceof ByteBlob),
  ),
];
