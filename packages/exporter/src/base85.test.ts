import fc from "fast-check";
import { expect, test } from "vitest";
import { fromBase85, toBase85 } from "./base85.ts";

test("any bytes come back, filled to a whole group, from text that is no markup", () => {
  const law = fc.property(fc.uint8Array(), (bytes) => {
    const text = toBase85(bytes);
    expect(text).toMatch(/^[(-;=-}]*$/);
    expect([...fromBase85(text)]).toEqual([...bytes, ...Array(-bytes.length & 3).fill(0)]);
  });
  fc.assert(law, { seed: 1, examples: [[Uint8Array.of(255, 255, 255, 255)]] });
});
