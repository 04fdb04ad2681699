import { useMachine } from "../../machine/index.ts";
import type { MachineState } from "../../machine/store.ts";
import { currentProject, type Project, useProject } from "../../project/index.ts";
import { rulesOf } from "../../project/rules.ts";

/** What a search was made on. Its result holds for as long as this does. */
export interface Basis {
  readonly rules: string;
  readonly sliders: string;
}

function basisOf({ files }: Project, moved: MachineState["moved"]): Basis {
  return { rules: rulesOf(files), sliders: JSON.stringify([...moved].sort()) };
}

export function presentBasis(): Basis {
  return basisOf(currentProject(), useMachine.getState().moved);
}

/** Says why a result is out of date, if it is. */
export function changeSince(then: Basis, now = presentBasis()): string | undefined {
  if (then.rules !== now.rules) return "The cart has been edited since this search.";
  return then.sliders === now.sliders ? undefined : "A tunable has been moved since this search.";
}

export function useChangeSince(then: Basis | undefined): string | undefined {
  const moved = useMachine((machine) => machine.moved);
  return useProject(({ project }) => (then && project ? changeSince(then, basisOf(project, moved)) : undefined));
}

export function requireFresh(basis: Basis): void {
  const change = changeSince(basis);
  if (change) throw new Error(`${change} Search again first.`);
}
