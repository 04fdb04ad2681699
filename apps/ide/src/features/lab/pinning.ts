import { committed, projectDatabase } from "../../project/database.ts";
import { currentProject, onProjectChange, useProject } from "../../project/index.ts";
import { messageOf, toast } from "../../widgets/index.ts";
import { type Baseline, baselineOf } from "./baseline.ts";
import { shownResult, useLab } from "./store.ts";

async function setBaseline(baseline: Baseline | undefined): Promise<void> {
  const { id } = currentProject();
  useLab.setState({ baseline });
  try {
    const transaction = (await projectDatabase()).transaction("baselines", "readwrite");
    await committed<unknown>(transaction, () =>
      baseline ? transaction.store.put(baseline, id) : transaction.store.delete(id),
    );
  } catch (error) {
    toast(`The baseline was not saved, and is as before after a reload. ${messageOf(error)}`, { kind: "warning" });
  }
}

export function pinBaseline(): Promise<void> {
  const result = shownResult();
  if (result.search) throw new Error("A search cannot be the baseline. Pin the results of a playtest or a sweep.");
  return setBaseline(baselineOf(result));
}

export function unpinBaseline(): Promise<void> {
  return setBaseline(undefined);
}

/** Brings back a project's baseline, and sets the lab to play the same games. */
async function restore(id: string): Promise<void> {
  // Storage that cannot be read is reported where a project is opened or saved.
  const stored = await projectDatabase()
    .then((database) => database.get("baselines", id) as Promise<Baseline | undefined>)
    .catch(() => undefined);
  const { baseline, chosen } = useLab.getState();
  if (!stored || baseline || currentProject().id !== id) return;
  const choices = stored.question === "recordings" ? { subject: stored.choices.subject } : stored.choices;
  useLab.setState({ baseline: stored, chosen: { ...choices, ...chosen } });
}

onProjectChange((project, before) => {
  if (project.id !== before?.id) void restore(project.id);
});

const { project } = useProject.getState();
if (project) void restore(project.id);
