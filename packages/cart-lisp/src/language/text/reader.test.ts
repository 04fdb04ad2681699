import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  fromBytes,
  LispError,
  type Pair,
  readSource,
  repr,
  SymbolTable,
  spanOf,
  spanOfCar,
  toBytes,
  toText,
} from "../index.ts";
import { bytesOf } from "../testing/lisp.ts";

const read = (text: string) => readSource("main.lsp", bytesOf(text), new SymbolTable());

function fault(text: string) {
  try {
    read(text);
  } catch (error) {
    if (error instanceof LispError) return `${error.span?.line}:${error.span?.column} ${error.message}`;
    throw error;
  }
  return "none";
}

describe("the reader", () => {
  it("gives every list and atom its line, column and bytes", () => {
    const text = '; é\n(say "é😀"\n  (+ 12 x))';
    const [{ form, span }] = read(text);
    const [, string, sum] = [form, (form as Pair).cdr, ((form as Pair).cdr as Pair).cdr] as Pair[];
    expect(span).toEqual({ file: "main.lsp", line: 2, column: 1, endLine: 3, endColumn: 12, start: 5, end: 30 });
    expect(spanOf(form)).toBe(span);
    expect(spanOfCar(string)).toMatchObject({ line: 2, column: 6, endColumn: 11, start: 10, end: 18 });
    expect(spanOfCar((sum.car as Pair).cdr as Pair)).toMatchObject({ line: 3, column: 6, endColumn: 8 });
  });

  it("reads a byte-order mark and any line ends as it does the clean file", () => {
    const clean = '(a ; note\n "two\nlines" "x\\\ny")\n\n  (b)\n';
    const summary = (text: string) =>
      read(text).map(({ form, span }) => [repr(form), span.line, span.column, span.endLine]);
    for (const end of ["\r\n", "\r"]) expect(summary(`\ufeff${clean.replaceAll("\n", end)}`)).toEqual(summary(clean));
  });

  it.each([
    ["(defn f ()\n  (g 1)\n\n(defn h () 2)", "1:1 unclosed list"],
    ["(a)\n  (b (c)", "2:3 unclosed list"],
    ["(a))", "1:4 stray ')'"],
    ['(a\n "open)', "2:2 unclosed string"],
    ["(a . )", "1:6 stray ')'"],
    ["(a) ,@", "1:5 stray ',@'"],
    ["(\0a\0)\0", "1:2 zero byte in source"],
    [`(a ${"x".repeat(64)})`, "1:4 symbol too long"],
  ])("says where the fault is in %j", (text, wanted) => {
    expect(fault(text)).toBe(wanted);
  });

  it("takes lists 200 deep and no deeper, quotes included", () => {
    expect(fault("(".repeat(200) + ")".repeat(200))).toBe("none");
    expect(fault("(".repeat(100_000))).toBe("1:201 nested more than 200 deep");
    expect(fault(`${"'".repeat(100_000)}a`)).toBe("1:201 nested more than 200 deep");
  });

  it("gives forms whose spans hold their text, or a placed error, for any bytes", () => {
    const piece = fc.constantFrom(..."(((())))'`,@\"\\;. \n\r\ta1", "nil", "0x", "1e", "-", "é", "\xff", "\0", " . ");
    const bytes = fc.oneof(
      fc.uint8Array(),
      fc.array(piece, { maxLength: 30 }).map((pieces) => toBytes(pieces.join(""))),
    );
    fc.assert(
      fc.property(bytes, (source) => {
        const symbols = new SymbolTable();
        try {
          for (const { form, span } of readSource("f", source, symbols)) {
            const [again] = readSource("f", toBytes(` ${fromBytes(source.subarray(span.start, span.end))}`), symbols);
            expect(toText(repr(again.form))).toBe(toText(repr(form)));
          }
        } catch (error) {
          if (!(error instanceof LispError)) throw error;
          expect(error.span?.start).toBeLessThan(source.length);
        }
      }),
      { seed: Number(process.env.FUZZ_SEED ?? 86), numRuns: Number(process.env.FUZZ_RUNS ?? 3000) },
    );
  });
});
