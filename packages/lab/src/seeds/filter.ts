import { SetupError } from "@amberdeck/emulator/session";
import { didYouMean } from "@amberdeck/runtime/fault";
import { type SeedGame, type SeedRow, type SeedVerdict, VERDICTS } from "./rows.ts";

const RESULTS = {
  wins: ["won", "just won"],
  "just-wins": ["just won"],
  "easily-wins": ["won"],
  loses: ["lost"],
} as const satisfies Record<string, readonly SeedGame["result"][]>;

export type Fate = keyof typeof RESULTS;
export const FATES = Object.keys(RESULTS) as Fate[];

/** A row passes if all of this holds of it. */
export interface SeedFilter {
  readonly verdict?: SeedVerdict;
  readonly fates: readonly (readonly [bot: string, fate: Fate])[];
}

export function passes({ verdict, attempts }: SeedRow, filter: SeedFilter): boolean {
  const meets = (bot: string, results: readonly SeedGame["result"][]): boolean =>
    attempts.some(({ run, result }) => run.arm.bot === bot && results.includes(result));
  return (filter.verdict ?? verdict) === verdict && filter.fates.every(([bot, fate]) => meets(bot, RESULTS[fate]));
}

function oneOf<T extends string>(word: string, known: readonly T[], what: string): T {
  const found = known.find((each) => each === word);
  if (found !== undefined) return found;
  throw new SetupError(`${word} is not ${what}${didYouMean(word, known) || `; there are ${known.join(", ")}`}`);
}

/** Reads words such as `close` or `greedy:loses,careful:just-wins`. Throws a `SetupError` at a slip. */
export function readSeedFilter(text: string, bots: readonly string[]): SeedFilter {
  const terms = text.split(",").flatMap((term) => term.trim() || []);
  const verdicts = terms.filter((term) => !term.includes(":")).map((word) => oneOf(word, VERDICTS, "a kind of seed"));
  if (verdicts.length > 1) throw new SetupError(`no seed is both ${verdicts[0]} and ${verdicts[1]}`);
  const fates = terms
    .filter((term) => term.includes(":"))
    .map((term) => {
      const at = term.lastIndexOf(":");
      return [
        oneOf(term.slice(0, at), bots, "a bot that plays"),
        oneOf(term.slice(at + 1), FATES, "a result"),
      ] as const;
    });
  return { verdict: verdicts[0], fates };
}
