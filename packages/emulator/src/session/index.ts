export { type Action, tap } from "./actions.ts";
export type { Catalogue, Inspection, JobInfo, MissionInfo, SurfaceInfo, TunableInfo } from "./inspection.ts";
export { goalStates, metricValues, type Report } from "./report.ts";
export { type CallPlace, type RunError, runError } from "./run-error.ts";
export { type Evaluation, Session, type TickEffects } from "./session.ts";
export { DEFAULT_SEED, type RunSetup, type SessionOptions, SetupError } from "./setup.ts";
