import { compileScore, measureScore, type ScoreSource } from "@amberdeck/runtime/sound";
import type { ByteString } from "@amberdeck/runtime/text";
import type { CartContext } from "../context.ts";
import type { Link } from "../declare/def-form.ts";
import type { Clause } from "../declare/index.ts";
import { instrument } from "./clauses.ts";

const NOTE_STEPS = 10;

function instrumentsIn(form: Clause): Clause<typeof instrument.parts>[] {
  return [...form.all(instrument), ...form.clauses.flatMap(instrumentsIn)];
}

/** A score that names instruments is compiled again when loading ends, since they may be defined or edited after it. */
export function defineScore(
  { cart: { defs }, machine }: CartContext,
  kind: "sfx" | "music",
  name: ByteString,
  form: Clause,
  source: ScoreSource,
): Link | undefined {
  const compile = (): void => {
    machine.charge(measureScore(source) * NOTE_STEPS);
    const score = compileScore(source, (each) => defs.instrument.find(each as ByteString));
    machine.allocate(score.modelBytes);
    defs[kind].set(name, score);
  };
  compile();
  const named = instrumentsIn(form);
  if (named.length === 0) return undefined;
  return () => {
    for (const each of named) each.blame(() => defs.instrument.get(each.args[0]));
    machine.history.touch(defs);
    compile();
  };
}
