export { type Action, tap } from "./actions.ts";
export type { Catalogue, Inspection, JobInfo, MissionInfo, TunableInfo } from "./inspection.ts";
export { emptyLog } from "./journal.ts";
export type { Report } from "./report.ts";
export { type CallPlace, type RunError, runError } from "./run-error.ts";
export { Session } from "./session.ts";
export { DEFAULT_SEED, mergeTunables, type RunSetup, type SessionOptions, SetupError } from "./setup.ts";
export type { TickEffects } from "./ticking.ts";
