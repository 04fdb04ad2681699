import type { Game } from "./game.ts";
import { FieldNames } from "./outcome-fields.ts";
import { shortener } from "./short-names.ts";

const METRICS = "metrics.";

function renamed(game: Game, names: ReadonlyMap<string, string>): Game {
  const values = Object.entries(game.values).map(([name, value]) => [names.get(name) ?? name, value]);
  return { ...game, values: Object.fromEntries(values) };
}

/**
 * Gives the columns of one playtest the shortest names that keep them apart. Which outcomes and metrics there are is
 * known only as games come in, so a later game may lengthen the names of earlier ones.
 */
export class ColumnNames {
  /** The column of each metric that has come up, by the column that its full name would give. */
  readonly metrics = new Map<string, string>();
  private readonly fields = new FieldNames();

  /** `played` holds the games of each run, and is changed in place. */
  constructor(
    private readonly prefixes: readonly string[],
    private readonly played: readonly Game[][],
  ) {}

  /** Adds games, as a referee gave them, to one of the runs. */
  add(games: Game[], added: readonly Game[]): void {
    const lengthened = this.learnMetrics(added);
    if (this.fields.learn(added) || lengthened.size > 0) {
      for (const run of this.played) {
        for (const [i, game] of run.entries()) run[i] = this.fields.named(renamed(game, lengthened));
      }
    }
    for (const game of added) games.push(this.fields.named(this.metrics.size > 0 ? renamed(game, this.metrics) : game));
  }

  /** Gives the columns that must change, with what they become. */
  private learnMetrics(games: readonly Game[]): Map<string, string> {
    const lengthened = new Map<string, string>();
    if (this.prefixes.length === 0) return lengthened;
    const columns = games.flatMap(({ values }) => Object.keys(values).filter((name) => name.startsWith(METRICS)));
    if (columns.every((column) => this.metrics.has(column))) return lengthened;
    const names = [...new Set([...this.metrics.keys(), ...columns])].map((column) => column.slice(METRICS.length));
    const shorten = shortener(names, this.prefixes);
    for (const name of names) {
      const [before, now] = [this.metrics.get(METRICS + name), METRICS + shorten(name)];
      if (before !== undefined && before !== now) lengthened.set(before, now);
      this.metrics.set(METRICS + name, now);
    }
    return lengthened;
  }
}
