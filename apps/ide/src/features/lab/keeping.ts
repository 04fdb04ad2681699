// Each question's latest result stays with its project in this browser, and comes back with the baseline.
import { type ArmResults, Heat, type HeatLayer } from "@amberdeck/lab/playtest";
import { currentProject, keptWithProject, restoreForEachProject } from "../../project/index.ts";
import { ruleFiles } from "../../project/rules.ts";
import { messageOf, toast } from "../../widgets/index.ts";
import { type Baseline, baselineOf, isMadeOf } from "./baseline.ts";
import type { Choices } from "./choices.ts";
import { storedBaseline } from "./pinning.ts";
import { QUESTIONS, type Question } from "./questions.ts";
import { keptStars } from "./stars.ts";
import { type Result, useLab } from "./store.ts";

type KeptRun = Omit<ArmResults, "heat"> & { readonly heat: readonly HeatLayer[] };

interface KeptResult extends Omit<Result, "runs" | "proofs"> {
  readonly keptAt: number;
  readonly runs: readonly KeptRun[];
  readonly proofs: readonly KeptRun[];
}

const VERSION = 2;

const packRun = (run: ArmResults): KeptRun => ({ ...run, heat: run.heat.layers });
const unpackRun = (run: KeptRun): ArmResults => ({ ...run, heat: new Heat().merge(run.heat) });

const kept = (question: Question): ReturnType<typeof keptWithProject<KeptResult>> =>
  keptWithProject(`lab-${question}`, VERSION);

function pack(result: Result): KeptResult {
  return {
    ...result,
    keptAt: Date.now(),
    files: ruleFiles(result.files),
    choices: { ...result.choices, recordings: result.recorded ? result.choices.recordings : [] },
    runs: result.runs.map(packRun),
    proofs: result.proofs.map(packRun),
  };
}

function unpack(result: KeptResult): Result {
  return { ...result, runs: result.runs.map(unpackRun), proofs: result.proofs.map(unpackRun) };
}

/** Stores a question's result with the open project. Undefined removes it. */
export async function keepResult(question: Question, result: Result | undefined): Promise<void> {
  try {
    await kept(question).write(currentProject().id, result && pack(result));
  } catch (error) {
    toast(`These results were not saved, and last only until a reload. ${messageOf(error)}`, { kind: "warning" });
  }
}

/** The lab is set to the games that it played last, or else to the baseline's. `results` has the latest last. */
function choicesFrom(results: readonly Result[], baseline: Baseline | undefined): Partial<Choices> {
  const pinned = baseline?.question === "recordings" ? undefined : baseline?.choices;
  const recordings = results.find(({ recorded }) => recorded)?.choices.recordings ?? [];
  return { ...pinned, ...results.at(-1)?.choices, recordings };
}

/** What the designer has done in the lab while storage was being read wins over what was stored. */
async function restore(project: string): Promise<void> {
  const [stored, stars, ...found] = await Promise.all([
    storedBaseline(project),
    keptStars.read(project),
    ...QUESTIONS.map((question) => kept(question).read(project)),
  ]);
  if (currentProject().id !== project) return;
  const results = found
    .filter((result) => result !== undefined)
    .sort((a, b) => a.keptAt - b.keptAt)
    .map(unpack);
  const pinned = stored && results.find((result) => isMadeOf(stored, result));
  useLab.setState((lab) => ({
    baseline: lab.baseline ?? (pinned ? baselineOf(pinned) : stored),
    results: { ...Object.fromEntries(results.map((result) => [result.question, result])), ...lab.results },
    stars: { ...stars, ...lab.stars },
    chosen: { ...choicesFrom(results, stored), ...lab.chosen },
    question: lab === useLab.getInitialState() ? (results.at(-1)?.question ?? lab.question) : lab.question,
  }));
}

/** Settles when the open project's stored results are back. */
export const restored: () => Promise<void> = restoreForEachProject(useLab, restore);
