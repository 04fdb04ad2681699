export { gamesCsv } from "./csv.ts";
export { type Playtest, reportFiles } from "./files.ts";
export { gamesWithErrors } from "./notable.ts";
export { armTitle, figure, heatTitle, percent, problemLists, withInterval, writerOf } from "./wording.ts";
