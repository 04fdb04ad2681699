import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatNumber, listOf, preview, repr, scanNumber, type Value } from "../index.ts";
import { lisp } from "../testing/lisp.ts";

describe("a number", () => {
  it.each([
    [9999999, "9999999"],
    [1e7, "1e+07"],
    [0.5, "0.5"],
    [100000.25, "100000.2"],
    [100000.75, "100000.8"],
    [1234566.5, "1234566"],
    [10000005, "1e+07"],
    [10000015, "1.000002e+07"],
    [0.00009999999, "9.999999e-05"],
    [3.4028234e38, "3.402823e+38"],
    [1e-45, "1.401298e-45"],
  ])("%d prints as C prints it: %s", (value, text) => {
    expect(formatNumber(Math.fround(value))).toBe(text);
  });

  it("reads back within its seven digits", () => {
    fc.assert(
      fc.property(fc.float({ noNaN: true, noDefaultInfinity: true }), (value) => {
        const back = scanNumber(formatNumber(value))?.value as number;
        expect(Math.abs(back - value)).toBeLessThanOrEqual(Math.abs(value) * 6e-7);
      }),
      { seed: 86, numRuns: 2000 },
    );
  });

  it("may be written as a hexadecimal fraction, as strtod takes it", () => {
    expect(lisp().run("'(0x1.8p1 0X.8 -INFINITY 0x 0x1p)")).toBe("(3 0.5 -inf 0x 0x1p)");
  });
});

describe("the printer", () => {
  it("prints a shared pair in full and a cycle as dots", () => {
    const { run } = lisp();
    expect(run("(let p (list 1)) (list p p)")).toBe("((1) (1))");
    expect(run("(let p (list 1 2)) (setcar (cdr p) p) p")).toBe("(1 ...)");
  });

  it("prints a list nested 100,000 deep", () => {
    let nested: Value = null;
    for (let i = 0; i < 100_000; i++) nested = listOf([nested]);
    expect(repr(nested)).toBe(`${"(".repeat(100_000)}nil${")".repeat(100_000)}`);
  });

  it("cuts a preview short, and leaves the value fit to print again", () => {
    const list = listOf([1, listOf([2, 3, 4]), 5]);
    expect([preview(list, 6), preview(list)]).toEqual(["(1 (2 …", "(1 (2 3 4) 5)"]);
  });
});
