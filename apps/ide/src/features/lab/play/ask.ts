import { armsOf, playArms, playRecordings } from "@amberdeck/lab/playtest";
import { useMachine } from "../../../machine/index.ts";
import { upToDate } from "../../../machine/loading.ts";
import { currentProject, onProjectChange } from "../../../project/index.ts";
import { messageOf } from "../../../widgets/index.ts";
import { gameCount, planOf, settle } from "../choices.ts";
import { movedTunables, type Result, useLab } from "../store.ts";
import { Filling } from "./filling.ts";
import { search } from "./search.ts";
import { type RemoteTable, withPool } from "./tables.ts";

let asking: AbortController | undefined;

/** Stops the games, and keeps the results that are in. */
export function cancel(): void {
  asking?.abort();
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

/** Answers the question on show, on the cart as it stands, in place of any that is being answered. */
export async function ask(): Promise<void> {
  cancel();
  const own = new AbortController();
  asking = own;
  const { question, chosen } = useLab.getState();
  useLab.setState({ failure: undefined, progress: { done: 0, elapsed: 0 } });
  let filling: Filling | undefined;
  try {
    await upToDate();
    const machine = useMachine.getState();
    const choices = settle(chosen, machine.outline);
    const plan = planOf(question, choices, movedTunables(machine));
    const { files } = currentProject();
    await withPool(files, own.signal, async (tables) => {
      const { title, schemas, tunables } = await tables[0].survey(plan);
      const asked = { question, choices, plan, sweeps: plan.sweeps };
      const start: Result = { ...asked, files, title, schemas, tunables, runs: [], state: "playing" };
      filling = new Filling(start, question === "target" ? undefined : gameCount(plan));
      await answer(tables, start, filling);
    });
    filling?.end("done");
  } catch (error) {
    filling?.end("cancelled");
    if (!own.signal.aborted) useLab.setState({ failure: messageOf(error) });
  } finally {
    if (asking === own) useLab.setState({ progress: undefined });
  }
}

onProjectChange((project, before) => {
  if (project.id === before?.id) return;
  cancel();
  useLab.setState(useLab.getInitialState(), true);
});
