export { botNotesOf } from "./bot-notes.ts";
export {
  type Column,
  type CountColumn,
  columnNames,
  columnsOf,
  columnTitle,
  type NumberColumn,
  SHOWN_CATEGORIES,
} from "./columns.ts";
export { gameCount, type Shard, type Table } from "./dealing.ts";
export { type Figure, figureIn, readFigure, STATISTICS } from "./figure.ts";
export { endedBy, type Game, mayHaveSeenIn } from "./game.ts";
export { Heat, type HeatLayer } from "./heat.ts";
export type { HeatMap } from "./heat-picture.ts";
export {
  canBeWon,
  DECK_MEASURES,
  estimate,
  isWon,
  leadingMeasure,
  type Measure,
  measuresOf,
  measureTitle,
  pairedDifference,
} from "./measure.ts";
export { DECK_HOLDINGS, type Milestone, type MilestoneProgress, progressTo } from "./milestone.ts";
export { haveSameFigures } from "./outcome-fields.ts";
export {
  type Arm,
  armsOf,
  botArm,
  checkPlan,
  commonSetup,
  isWholeTunable,
  type Plan,
  type Sweep,
  steppedValues,
  tunablesOf,
  USUAL_MAX_TICKS,
  withTunable,
} from "./plan.ts";
export { type ArmResults, mergeShards, playArms, playShard } from "./pool.ts";
export { type Effect, type Ranking, rankingsOf, summarizeRanking, withNudges } from "./ranking.ts";
export type { Problem } from "./recorded-games.ts";
export { playRecordings, recordedArms } from "./recorded-runs.ts";
export { isJson, isRecordingName, type Recorded, type Recording, recordingsIn } from "./recordings.ts";
export { Referee } from "./referee.ts";
export { schemaColumns } from "./schema-columns.ts";
export { type Sought, seek } from "./seek.ts";
export { withShortNames } from "./short-names.ts";
export { type GameSource, sampleOf, sourceOf, spanOf } from "./source.ts";
export type { Estimate } from "./statistics.ts";
export { faultsOf, summarize } from "./summary.ts";
export { type Batch, GameTable } from "./table.ts";
export { type Turn, type TurnList, turnAt } from "./turns.ts";
