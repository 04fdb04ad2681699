import { Archive, type Chance, Lens, NEW_CODE, type Step, Trends, type Variable } from "@amberdeck/emulator/search";
import type { ForayResult } from "./jobs.ts";

const MOST_VARIABLES = 2048;
const MOST_ENTRIES = 1500;
const THE_START: readonly Step[] = [];
const REFOCUS_GROWTH = 1.5;

/** What all the forays from one origin have learnt: how its variables behave, and which states to go on from. */
export class Atlas {
  private readonly variables: Variable[] = [];
  private readonly indices = new Map<number, number>();
  private readonly trends = new Trends(this.variables);
  private readonly archive = new Archive<readonly Step[]>(this.newLens(), MOST_ENTRIES, () => {});
  private readonly code = new Set<number>();
  private refocusAt = 0;

  /** With `newCodeOnly`, it keeps only the states in which some code ran for the first time. */
  add({ variables, trends, prospects, ticks }: ForayResult, newCodeOnly: boolean): void {
    const indices = variables.map((variable) => this.indexOf(variable));
    this.trends.add(trends, indices);
    if (this.trends.moves >= this.refocusAt) {
      this.archive.refocus(this.newLens());
      this.refocusAt = this.trends.moves * REFOCUS_GROWTH;
    }
    for (const prospect of prospects) {
      const signs = prospect.signs.filter(({ id }) => !this.code.has(id));
      const newCode = signs.filter(({ group }) => group === NEW_CODE);
      if (newCodeOnly && newCode.length === 0) continue;
      for (const { id } of newCode) this.code.add(id);
      const reading = Float64Array.from(this.variables, ({ first }) => first);
      prospect.reading.forEach((value, at) => {
        const index = indices[at];
        if (index !== undefined) reading[index] = value;
      });
      const changed = prospect.changed.flatMap((at) => indices[at] ?? []);
      const sighting = { reading, changed, signs, ticks: prospect.ticks };
      this.archive.offer(sighting, ticks / prospects.length, () => prospect.steps);
    }
  }

  /** The ways to the states that lie furthest out, the likeliest to matter first. */
  outposts(): (readonly Step[])[] {
    return this.archive.outposts().map(({ item }) => item);
  }

  /** The way to a state that is worth a foray. */
  pick(chance: Chance, ticks: number): readonly Step[] {
    return this.archive.entries.size === 0 ? THE_START : this.archive.pick(chance, ticks).item;
  }

  private newLens(): Lens {
    return new Lens(this.variables, this.trends, 0);
  }

  private indexOf(variable: Variable): number | undefined {
    const { indices, variables } = this;
    if (!indices.has(variable.id) && variables.length < MOST_VARIABLES)
      indices.set(variable.id, variables.push(variable) - 1);
    return indices.get(variable.id);
  }
}
