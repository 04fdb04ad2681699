export type { RemoteScout } from "./crew.ts";
export { explore, MOST_SCOUTS } from "./explore.ts";
export type { Exploration } from "./findings.ts";
export type { LineSpan, Proof } from "./jobs.ts";
export { type ExplorePlan, type Played, playedIn, stepsOfTicks, USUAL_TICKS, WIN } from "./plan.ts";
export { ExplorationReport, type ReportTable } from "./report.ts";
export { Scout } from "./scout.ts";
export { verdictOf } from "./wording.ts";
