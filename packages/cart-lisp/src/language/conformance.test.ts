import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { builtinSignatures, Profiler } from "./index.ts";
import { lisp } from "./testing/lisp.ts";

const FOLDER = new URL("fixtures/conformance/", import.meta.url);

function answers(file: string, probed: boolean) {
  const { machine, run } = lisp();
  if (probed) machine.probe.attach({ onStop: () => {}, profile: new Profiler() });
  const lines = readFileSync(new URL(file, FOLDER), "utf8").split("\n");
  return lines.map((line) => {
    const [form, wanted] = line.split(" ;=> ");
    const got = run(wanted === undefined ? form : `(try (fn () ${form}))`);
    return { form, got, wanted: wanted ?? got, steps: machine.stepsUsed };
  });
}

describe.each(readdirSync(FOLDER))("the cases of %s", (file) => {
  it("give what the C implementation printed", () => {
    expect(answers(file, false).filter(({ got, wanted }) => got !== wanted)).toEqual([]);
  });

  it("give the same values in the same steps under the debugger", () => {
    expect(answers(file, true)).toEqual(answers(file, false));
  });
});

describe("the reference", () => {
  it("has an example for each built-in that gives what it says", () => {
    const signatures = builtinSignatures();
    const got = signatures.map(({ name, example }) => [name, lisp().run(example.code)]);
    expect(got).toEqual(signatures.map(({ name, example }) => [name, example.gives]));
  });

  it("declares every bound global, and 26 of them are the kernel", () => {
    const { run } = lisp();
    expect(run("(length (globals))")).toBe(String(builtinSignatures().length));
    const types = builtinSignatures().map(({ name }) => run(`(type-of ${name})`));
    expect(types.filter((type) => type === ":prim")).toHaveLength(26);
  });
});
