export { FATES, type Fate, readSeedFilter, type SeedFilter } from "./filter.ts";
export type { Margin } from "./margin.ts";
export { type SeedGame, awaitsSeer, type SeedRow, seerArms, VERDICTS, type SeedVerdict } from "./rows.ts";
export { EVERY_SEED, type SeedQuestion, type SeedSurvey, surveySeeds } from "./survey.ts";
