export { milestoneLines, scenarioTable } from "./comparisons.ts";
export { gamesCsv } from "./csv.ts";
export { reportFiles } from "./files.ts";
export { playtestJson } from "./json.ts";
export { html } from "./markup.ts";
export { gamesWithErrors } from "./notable.ts";
export { pageOf } from "./page.ts";
export {
  duration,
  notesByTurn,
  peopleOf,
  peopleTable,
  type Remark,
  remarksOf,
  remarkTitle,
  type TurnNotes,
} from "./people.ts";
export { describedBots, listsBoards, type Playtest } from "./playtest.ts";
export {
  attemptText,
  edgeText,
  marginFigure,
  resultOf,
  seedTitle,
  surveyText,
  VERDICT_NAMES,
  verdictCounts,
} from "./seed-wording.ts";
export {
  armTitle,
  figure,
  heatTitle,
  hiddenStateNotice,
  milestoneText,
  percent,
  problemLists,
  rankingTitle,
  signed,
  UNSHARED_PICTURE,
  withInterval,
  writerOf,
} from "./wording.ts";
