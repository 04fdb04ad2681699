import {
  columnsOf,
  columnTitle,
  leadingMeasure,
  measureTitle,
  rankingsOf,
  summarize,
  summarizeRanking,
} from "../playtest/index.ts";
import { type SeedSurvey, surveySeeds } from "../seeds/index.ts";
import { milestoneLines } from "./comparisons.ts";
import { peopleOf, remarksOf } from "./people.ts";
import type { Playtest } from "./playtest.ts";
import { resultOf, verdictCounts } from "./seed-wording.ts";

function seedsJson({ rows, matching, margin }: SeedSurvey): object {
  return {
    counts: verdictCounts(rows),
    closeBy: margin && { figure: columnTitle(margin.column), edge: margin.edge, lossesAre: margin.lossesAre },
    rows: matching.map(({ scenario, seed, verdict, attempts }) => ({
      scenario,
      seed,
      verdict,
      games: attempts.map((attempt) => ({
        player: attempt.player,
        result: resultOf(attempt),
        margin: margin && attempt.game.values[margin.column],
      })),
    })),
  };
}

function rankingJson({ runs, nudges, schemas }: Playtest): object | undefined {
  const lead =
    nudges &&
    leadingMeasure(
      runs.flatMap(({ games }) => columnsOf(games)),
      schemas,
    );
  return lead && { ranked: measureTitle(lead), rankings: rankingsOf(runs, nudges, lead).map(summarizeRanking) };
}

/** All that `amberdeck playtest --json` prints. */
export function playtestJson(playtest: Playtest): object {
  const { runs, seeds, milestone, recorded } = playtest;
  return {
    runs: runs.map(summarize),
    ...rankingJson(playtest),
    ...(seeds && { seeds: seedsJson(surveySeeds(runs, seeds)) }),
    ...(milestone && { reach: { ...milestone, players: milestoneLines(runs, milestone) } }),
    ...(recorded?.recordings.some(({ testimony }) => testimony) && {
      people: peopleOf(playtest),
      comments: remarksOf(playtest).map(({ game, ...remark }) => remark),
    }),
  };
}
