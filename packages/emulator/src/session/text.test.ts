import { describe, expect, it } from "vitest";
import { look, play, run } from "./testing/play.ts";

const failureOf = (source: string) => {
  const session = play(source);
  run(session, 1);
  return session.error;
};

describe("a name that is not ASCII", () => {
  it("is whole in the trace of a def-form's handler", () => {
    const error = failureOf(`(defsurface café mode (on-enter () (car 1)))
      (defn cart-init () (push-surface 'café))`);
    expect(error?.trace.map(({ name }) => name)).toContain("café on-enter");
  });

  it("is whole in the faults of verbs and def-forms", () => {
    const session = play("(defsurface café mode)");
    expect(look(session, "(push-surface 'cafè)")).toContain("no surface is named cafè; did you mean café?");
    expect(look(session, "(sfx 'é)")).toContain("is named é");
    expect(failureOf("(defsurface café mode (títle 1))")?.message).toContain(
      "defsurface café: títle is not a clause here; did you mean title?",
    );
    expect(failureOf("(deftunable größe 9 (range 0 5))")?.message).toContain("größe must be from 0 to 5");
    expect(failureOf('(defsprite s (frame "#█#"))')?.message).toContain('row 1 has "█"');
  });

  it("counts one edit for each character when a slip is looked for", () => {
    expect(failureOf("(defn 速度計 () 1) (遅度計)")?.hint).toContain("did you mean 速度計?");
    expect(failureOf("(defn 速度計 () 1) (速度器)")?.hint).toContain("did you mean 速度計?");
  });
});
