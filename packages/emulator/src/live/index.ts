export type { DeckChange } from "./ledger.ts";
export { type Answer, LiveRun, type LogLine } from "./live-run.ts";
