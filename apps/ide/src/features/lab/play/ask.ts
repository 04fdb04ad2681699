import {
  type ArmResults,
  armsOf,
  gameCount,
  type Plan,
  playArms,
  playRecordings,
  type Recorded,
  recordedArms,
  recordingsIn,
  withNudges,
} from "@amberdeck/lab/playtest";
import { type SeedRow, seerArms } from "@amberdeck/lab/seeds";
import { useMachine } from "../../../machine/index.ts";
import { upToDate } from "../../../machine/loading.ts";
import { currentProject, onProjectChange } from "../../../project/index.ts";
import { fieldsAccepted, messageOf } from "../../../widgets/index.ts";
import { type Choices, gamesIn, planOf, settle, withinLimits } from "../choices.ts";
import { labDeck } from "../deck.ts";
import { keepResult, restored } from "../keeping.ts";
import type { Question } from "../questions.ts";
import { type Result, setFor, useLab } from "../store.ts";
import { Filling } from "./filling.ts";
import { search } from "./search.ts";
import { type RemoteTable, withPool } from "./tables.ts";

/** Each question is answered by workers of its own, so asking one never stops another. */
const asking = new Map<Question, AbortController>();

/** Stops the games of one question, and keeps the results that are in. */
export function cancel(question: Question): void {
  asking.get(question)?.abort();
}

export function cancelAll(): void {
  for (const question of asking.keys()) cancel(question);
}

async function answer(tables: RemoteTable[], start: Result, filling: Filling): Promise<void> {
  const { question, choices, plan, recorded } = start;
  const watching = { onProgress: filling.see.bind(filling) };
  if (question === "target") await search(tables, start, choices.target, filling);
  else if (recorded) await playRecordings(tables, recorded, plan, watching);
  else await playArms(tables, armsOf(plan), plan.games, watching);
}

/** Does some work on a question, in place of any that is under way. `end` gives the result to keep, if there is one. */
async function workOn(
  question: Question,
  work: (signal: AbortSignal) => Promise<void>,
  end: (state: Result["state"]) => Result | undefined,
): Promise<void> {
  cancel(question);
  const own = new AbortController();
  asking.set(question, own);
  setFor(question, "failures", undefined);
  setFor(question, "progress", { done: 0, elapsed: 0 });
  let state: Result["state"] = "cancelled";
  try {
    await work(own.signal);
    state = "done";
  } catch (error) {
    if (!own.signal.aborted) setFor(question, "failures", messageOf(error));
  }
  const result = end(state);
  if (asking.get(question) === own) setFor(question, "progress", undefined);
  if (result) await keepResult(question, result);
}

function recordedOf({ recordings }: Choices, { setup }: Plan): Recorded {
  const games = recordingsIn(recordings);
  if (games.length === 0) throw new Error("These files hold no game.");
  return { recordings: games, rules: { surface: setup.surface?.name, tunables: setup.tunables } };
}

/** Answers a question on the cart as it stands, in place of any earlier answer. */
export function ask(question: Question): Promise<void> {
  let filling: Filling | undefined;
  const work = async (signal: AbortSignal): Promise<void> => {
    await Promise.all([upToDate(), restored()]);
    const deck = labDeck(useMachine.getState());
    const choices = settle(useLab.getState().chosen, deck);
    const given = planOf(question, choices, deck);
    const recorded = question === "recordings" ? recordedOf(choices, given) : undefined;
    const starts = (recorded ? recordedArms(recorded) : armsOf(given)).map(({ setup }) => setup);
    const { files } = currentProject();
    await withPool(files, signal, async (tables) => {
      const { title, schemas, tunables, botNotes } = await tables[0].survey(given, starts);
      const plan = question === "rank" ? withinLimits(await withNudges(tables, given, tunables)) : given;
      const asked = { question, choices, plan, sweeps: plan.sweeps, nudges: plan.nudges, recorded };
      const cart = { files, title, schemas, tunables, botNotes };
      const start: Result = { ...asked, ...cart, runs: [], proofs: [], state: "playing" };
      filling = new Filling(start, question === "target" || recorded ? undefined : gamesIn(plan));
      await answer(tables, start, filling);
    });
  };
  return workOn(question, work, (state) => filling?.end(state));
}

/** Has `seer` play those of a result's rows that nobody has won, on the cart as it was then. */
export function askSeer(result: Result, rows: readonly SeedRow[]): Promise<void> {
  const { question, files, plan } = result;
  const arms = seerArms(rows, plan);
  const started = performance.now();
  let shown = result;
  const isOnShow = (): boolean => useLab.getState().results[question] === shown;
  const onProgress = (runs: readonly ArmResults[], done: number): void => {
    if (!isOnShow()) return;
    shown = { ...result, proofs: [...result.proofs, ...runs.map((run) => ({ ...run, games: [...run.games] }))] };
    setFor(question, "results", shown);
    setFor(question, "progress", { done, total: gameCount(arms, 0), elapsed: performance.now() - started });
  };
  const work = async (signal: AbortSignal): Promise<void> => {
    await withPool(files, signal, (tables) => playArms(tables, arms, 0, { onProgress }));
  };
  return workOn(question, work, () => (isOnShow() ? shown : undefined));
}

/** Answers the question on show, unless a number that it would use has been refused. */
export async function askShown(): Promise<void> {
  const forms = [...document.querySelectorAll(".lab-setup, .inspector-tunables")];
  if (forms.every(fieldsAccepted)) await ask(useLab.getState().question);
}

onProjectChange((project, before) => {
  if (project.id !== before?.id) cancelAll();
});
