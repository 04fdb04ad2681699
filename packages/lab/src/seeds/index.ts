export { FATES, type Fate, readSeedFilter } from "./filter.ts";
export type { Margin } from "./margin.ts";
export { awaitsSeer, type SeedGame, type SeedRow, type SeedVerdict, seerArms, VERDICTS } from "./rows.ts";
export { EVERY_SEED, type SeedQuestion, type SeedSurvey, surveySeeds } from "./survey.ts";
