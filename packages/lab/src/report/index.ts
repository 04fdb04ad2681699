export { scenarioTable } from "./comparisons.ts";
export { gamesCsv } from "./csv.ts";
export { type Playtest, reportFiles } from "./files.ts";
export { html } from "./markup.ts";
export { gamesWithErrors } from "./notable.ts";
export { pageOf } from "./page.ts";
export {
  armTitle,
  figure,
  heatTitle,
  hiddenStateNotice,
  percent,
  problemLists,
  rankingTitle,
  signed,
  withInterval,
  writerOf,
} from "./wording.ts";
