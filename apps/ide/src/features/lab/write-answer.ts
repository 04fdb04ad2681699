import { setTunable } from "../../machine/index.ts";
import { writeTunables } from "../../machine/write-tunable.ts";
import { currentProject } from "../../project/index.ts";
import { rulesOf } from "../../project/rules.ts";
import { sliderName } from "./deck.ts";
import { keepResult } from "./keeping.ts";
import { type Result, setFor, useLab } from "./store.ts";

/** The tunables on which a search's answer rests: the one that it found, and the sliders that were moved meanwhile. */
export function answerValues({ plan, sweeps: [{ name }] }: Result, value: number): (readonly [string, number])[] {
  return [[name, value], ...(plan.setup.tunables ?? []).filter(([other]) => other !== name)];
}

/** Makes all of those the cart's defaults, so that the cart as written has the rate that was shown. */
export async function writeAnswer(result: Result, value: number): Promise<void> {
  const values = answerValues(result, value).map(([name, each]) => [sliderName(name), each] as const);
  await writeTunables(values);
  if (useLab.getState().results.target !== result || !result.search) return;
  for (const [name, each] of values) setTunable(name, each);
  const written = { ...result, search: { ...result.search, writtenRules: rulesOf(currentProject().files) } };
  setFor("target", "results", written);
  await keepResult("target", written);
}
