import type { Subject } from "../../machine/entry.ts";
import { currentProject, keptWithProject } from "../../project/index.ts";
import { messageOf, toast } from "../../widgets/index.ts";
import { useLab } from "./store.ts";

type Stars = ReturnType<typeof useLab.getState>["stars"];

export const keptStars = keptWithProject<Stars>("lab-stars", 1);

const NONE: readonly number[] = [];

/** A seed means another game with each start, so each start has its own stars. */
function starKey({ kind, name, args = "" }: Subject): string {
  return `${kind} ${name} ${args}`;
}

export function useStars(subject: Subject): readonly number[] {
  return useLab(({ stars }) => stars[starKey(subject)] ?? NONE);
}

/** Stars these seeds, or unstars them. Only that change is stored, so the stars that another tab has given stay. */
export async function setStarred(subject: Subject, seeds: readonly number[], isStarred: boolean): Promise<void> {
  const key = starKey(subject);
  const changed = (stars: Stars = {}): Stars => {
    const own = new Set(stars[key]);
    for (const seed of seeds) {
      if (isStarred) own.add(seed);
      else own.delete(seed);
    }
    return { ...stars, [key]: [...own].sort((a, b) => a - b) };
  };
  useLab.setState(({ stars }) => ({ stars: changed(stars) }));
  await keptStars
    .update(currentProject().id, changed)
    .catch((error) => toast(`The stars will not outlast a reload. ${messageOf(error)}`, { kind: "warning" }));
}
