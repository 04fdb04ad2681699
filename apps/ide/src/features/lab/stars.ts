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

/** Stores one start's stars, and leaves those that another tab has given to other starts. */
async function keep(key: string): Promise<void> {
  const { id } = currentProject();
  const stored = await keptStars.read(id);
  if (currentProject().id === id) await keptStars.write(id, { ...stored, [key]: useLab.getState().stars[key] });
}

export function setStars(subject: Subject, seeds: readonly number[]): void {
  const key = starKey(subject);
  useLab.setState(({ stars }) => ({ stars: { ...stars, [key]: [...new Set(seeds)].sort((a, b) => a - b) } }));
  keep(key).catch((error) => toast(`The stars will not outlast a reload. ${messageOf(error)}`, { kind: "warning" }));
}
