import { committed, projectDatabase } from "../../project/database.ts";
import { currentProject } from "../../project/index.ts";
import { messageOf, toast } from "../../widgets/index.ts";
import { type Baseline, baselineOf, hasBaseline } from "./baseline.ts";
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
  if (!hasBaseline(result.question))
    throw new Error("These results cannot be the baseline. Pin those of a question under Difficulty, or of a sweep.");
  return setBaseline(baselineOf(result));
}

export function unpinBaseline(): Promise<void> {
  return setBaseline(undefined);
}

export function storedBaseline(project: string): Promise<Baseline | undefined> {
  // Storage that cannot be read is reported where a project is opened or saved.
  return projectDatabase()
    .then((database) => database.get("baselines", project) as Promise<Baseline | undefined>)
    .catch(() => undefined);
}
