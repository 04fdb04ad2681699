export {
  type Column,
  type CountColumn,
  columnNames,
  columnsOf,
  columnTitle,
  type NumberColumn,
} from "./columns.ts";
export type { Ending, Game } from "./game.ts";
export type { HeatLayer } from "./heat.ts";
export { estimate, leadingMeasure, type Measure, measuresOf, measureTitle, pairedDifference } from "./measure.ts";
export {
  type Arm,
  armsOf,
  checkPlan,
  type Plan,
  type Sweep,
  steppedValues,
  tunablesOf,
  USUAL_MAX_TICKS,
  withTunable,
} from "./plan.ts";
export { playArms, playRecordings, type Run, type Table } from "./pool.ts";
export type { Recording, RecordingRules } from "./recordings.ts";
export { schemaColumns } from "./schema-columns.ts";
export { type Sought, seek } from "./seek.ts";
export type { Estimate } from "./statistics.ts";
export { endedBy, summarize } from "./summary.ts";
export { GameTable } from "./table.ts";
