import { armsOf, playArms, playRecordings, withNudges } from "@amberdeck/lab/playtest";
import { useMachine } from "../../../machine/index.ts";
import { upToDate } from "../../../machine/loading.ts";
import { currentProject, onProjectChange } from "../../../project/index.ts";
import { fieldsAccepted, messageOf } from "../../../widgets/index.ts";
import { gamesIn, planOf, type Question, settle, withinLimits } from "../choices.ts";
import { labDeck } from "../deck.ts";
import { keepResult, restored } from "../keeping.ts";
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
  const { question, choices, plan } = start;
  const watching = { onProgress: filling.see.bind(filling) };
  if (question === "target") {
    await search(tables, start, choices.target, filling);
  } else if (question === "recordings") {
    const { recordings } = choices;
    const rules = { surface: plan.setup.surface?.name, tunables: plan.setup.tunables };
    filling.update({ recorded: { recordings, rules } });
    await playRecordings(tables, recordings, rules, watching);
  } else {
    await playArms(tables, armsOf(plan), plan.games, watching);
  }
}

/** Answers a question on the cart as it stands, in place of any earlier answer. */
export async function ask(question: Question): Promise<void> {
  cancel(question);
  const own = new AbortController();
  asking.set(question, own);
  setFor(question, "failures", undefined);
  setFor(question, "progress", { done: 0, elapsed: 0 });
  let filling: Filling | undefined;
  let state: Result["state"] = "cancelled";
  try {
    await Promise.all([upToDate(), restored()]);
    const deck = labDeck(useMachine.getState());
    const choices = settle(useLab.getState().chosen, deck);
    const given = planOf(question, choices, deck);
    const { files } = currentProject();
    await withPool(files, own.signal, async (tables) => {
      const { title, schemas, tunables } = await tables[0].survey(given);
      const plan = question === "rank" ? withinLimits(await withNudges(tables, given, tunables)) : given;
      const asked = { question, choices, plan, sweeps: plan.sweeps, nudges: plan.nudges };
      const start: Result = { ...asked, files, title, schemas, tunables, runs: [], state: "playing" };
      filling = new Filling(start, question === "target" ? undefined : gamesIn(plan));
      await answer(tables, start, filling);
    });
    state = "done";
  } catch (error) {
    if (!own.signal.aborted) setFor(question, "failures", messageOf(error));
  }
  const result = filling?.end(state);
  if (asking.get(question) === own) setFor(question, "progress", undefined);
  if (result) await keepResult(question, result);
}

/** Answers the question on show, unless a number that it would use has been refused. */
export async function askShown(): Promise<void> {
  const forms = [...document.querySelectorAll(".lab-setup, .inspector-tunables")];
  if (forms.every(fieldsAccepted)) await ask(useLab.getState().question);
}

onProjectChange((project, before) => {
  if (project.id !== before?.id) cancelAll();
});
