import fc from "fast-check";
import { expect, it } from "vitest";
import { builtinSignatures, LispError } from "../index.ts";
import { hostileValues } from "../testing/hostile.ts";
import { bytesOf, lisp } from "../testing/lisp.ts";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 86), numRuns: Number(process.env.FUZZ_RUNS ?? 25) };
const { setup, values } = hostileValues(500);

it("every built-in gives a value or an error at the author's line, whatever it is given", () => {
  const { machine, run } = lisp({ output: () => {}, limits: { steps: 100_000, memory: 1 << 19 } });
  // `as-code` hands a form the values themselves, so that a macro gets circular and enormous syntax.
  run(`${setup} (let form nil) (defmacro as-code () form)`);
  const start = machine.history.snapshot();
  for (const { name, kind, params } of builtinSignatures()) {
    const args = fc.array(fc.constantFrom(...values), {
      minLength: Math.max(0, params.length - 1),
      maxLength: params.length + 1,
    });
    fc.assert(
      fc.property(args, fc.boolean(), (given, indirect) => {
        const list = given.join(" ");
        const byValue =
          kind === "form" ? `(set form (list '${name} ${list})) (as-code)` : `(apply ${name} (list ${list}))`;
        start.restore();
        machine.startBudget();
        try {
          const value = machine.evaluateSource("cart.lsp", bytesOf(indirect ? byValue : `(${name} ${list})`));
          if (typeof value === "number") expect(value).toBe(Math.fround(value));
          else if (typeof value === "string") expect(value).not.toContain("\0");
          else expect(typeof value).toBe("object");
        } catch (error) {
          if (!(error instanceof LispError)) throw error;
          expect(error.span?.file).toMatch(/^(cart|main)\.lsp$/);
          expect(error.hint ?? "").not.toContain("undefined");
        }
        expect(machine.stack.depth).toBe(0);
      }),
      RUNS,
    );
  }
});
