import type { Catalogue } from "@amberdeck/emulator/session";
import { type ArmResults, playArms, readFigure, type Table } from "@amberdeck/lab/playtest";
import { readSeedFilter, type SeedQuestion, seerArms, surveySeeds } from "@amberdeck/lab/seeds";
import { WrongCall } from "../../terminal/failure.ts";
import type { Study } from "./shard-file.ts";

function columnOf(closeBy: string, { schemas, carts }: Catalogue): string {
  const figure = readFigure(`${closeBy}.mean`, schemas, carts);
  if ("problem" in figure) throw new WrongCall(`--close-by ${closeBy}: ${figure.problem}`);
  return figure.columns[0];
}

/** What the study asks of its seeds, if anything. A slip is refused before any game is played. */
export function readSeedQuestion(
  { plan, asked }: Study,
  players: readonly string[],
  catalogue: Catalogue,
): SeedQuestion | undefined {
  const { seeds, closeBy, askSeer } = asked;
  if (seeds === undefined && closeBy === undefined && !askSeer) return undefined;
  if (plan.sweeps.length > 0 || plan.rounds !== undefined || plan.nudges)
    throw new WrongCall("seeds are listed for one setting at a time, so leave out --sweep, --campaign and --rank");
  return {
    filter: readSeedFilter(typeof seeds === "string" ? seeds : "", askSeer ? [...players, "seer"] : players),
    closeBy: closeBy && columnOf(closeBy, catalogue),
    proofs: [],
  };
}

/** With `--ask-seer`, has that bot play the seeds that nobody won. */
export async function withProofs(
  question: SeedQuestion,
  tables: readonly Table[],
  runs: readonly ArmResults[],
  { plan, asked }: Study,
): Promise<SeedQuestion> {
  if (!asked.askSeer) return question;
  return { ...question, proofs: await playArms(tables, seerArms(surveySeeds(runs, question).rows, plan), 0) };
}
