export { type Playtest, reportFiles } from "./files.ts";
export { gamesWithErrors } from "./notable.ts";
export { armTitle, figure, percent, withInterval, writerOf } from "./wording.ts";
