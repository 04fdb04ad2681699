import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_BINDINGS, loadBindings, rebind, saveBindings } from "./bindings.ts";
import firstVersion from "./fixtures/bindings-1.json?raw";

function storage(text = null) {
  return {
    getItem: () => text,
    setItem(_, next) {
      text = next;
    },
  };
}

test("however keys are remapped, each control keeps a key and no key has two jobs", () => {
  const target = fc.constantFrom(...Object.keys(DEFAULT_BINDINGS));
  const code = fc.constantFrom("KeyM", "KeyN", ...Object.values(DEFAULT_BINDINGS).flat());
  const law = fc.property(fc.array(fc.tuple(target, code)), (changes) => {
    let bindings = DEFAULT_BINDINGS;
    for (const [target, code] of changes) {
      bindings = rebind(bindings, target, code);
      expect(bindings[target][0]).toBe(code);
    }
    const codes = Object.values(bindings).flat();
    expect(new Set(codes).size).toBe(codes.length);
    expect(Object.values(bindings).filter((keys) => keys.length === 0)).toEqual([]);
  });
  fc.assert(law, { seed: 1 });
});

test("saved bindings come back, and those of the first version still open", () => {
  const kept = storage();
  const bindings = rebind(DEFAULT_BINDINGS, "CDR", "Period");
  saveBindings(kept, bindings);
  expect(loadBindings(kept)).toEqual(bindings);
  expect(loadBindings(storage(firstVersion))).toEqual({ ...DEFAULT_BINDINGS, EVAL: ["KeyM"], CAR: ["KeyN", "KeyZ"] });
});

test("bindings from a newer version are neither used nor overwritten", () => {
  const newer = '{"version":2,"keys":{"EVAL":["KeyM"]}}';
  const kept = storage(newer);
  expect(loadBindings(kept)).toBe(DEFAULT_BINDINGS);
  expect(() => saveBindings(kept, DEFAULT_BINDINGS)).toThrow("newer Amberdeck");
  expect(kept.getItem()).toBe(newer);
});
