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
export {
  DECK_MEASURES,
  estimate,
  isWon,
  leadingMeasure,
  type Measure,
  measuresOf,
  measureTitle,
  pairedDifference,
} from "./measure.ts";
export { haveSameFigures } from "./outcome-fields.ts";
export {
  type Arm,
  armsOf,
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
export { type ArmResults, mergeShards, playArms, playRecordings, playShard, RECORDED_BOT } from "./pool.ts";
export { type Effect, type Ranking, rankingsOf, withNudges } from "./ranking.ts";
export type { Problem, Recording, RecordingRules } from "./recordings.ts";
export { Referee } from "./referee.ts";
export { schemaColumns } from "./schema-columns.ts";
export { type Sought, seek } from "./seek.ts";
export { withShortNames } from "./short-names.ts";
export type { Estimate } from "./statistics.ts";
export { faultsOf, summarize, summarizeAll } from "./summary.ts";
export { type Batch, GameTable } from "./table.ts";
