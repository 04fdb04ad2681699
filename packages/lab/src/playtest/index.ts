export {
  type Column,
  type CountColumn,
  columnNames,
  columnsOf,
  columnTitle,
  type NumberColumn,
  SHOWN_CATEGORIES,
} from "./columns.ts";
export { type Figure, figureIn, readFigure, STATISTICS } from "./figure.ts";
export { type Ending, endedBy, type Game, mayHaveSeenIn } from "./game.ts";
export { Heat, type HeatLayer } from "./heat.ts";
export {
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
  isWholeTunable,
  type Plan,
  type Sweep,
  steppedValues,
  tunablesOf,
  USUAL_MAX_TICKS,
  withTunable,
} from "./plan.ts";
export { playArms, playRecordings, RECORDED_BOT, type Run, type Table } from "./pool.ts";
export type { Problem, Recording, RecordingRules } from "./recordings.ts";
export { Referee } from "./referee.ts";
export { schemaColumns } from "./schema-columns.ts";
export { type Sought, seek } from "./seek.ts";
export { withShortNames } from "./short-names.ts";
export type { Estimate } from "./statistics.ts";
export { faultsOf, summarize } from "./summary.ts";
export { GameTable } from "./table.ts";
