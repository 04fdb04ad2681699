export { pinBaseline } from "./baseline.ts";
export { downloadReport } from "./downloads.ts";
export { ask, cancel } from "./play/ask.ts";
export { pickRecordings } from "./recordings.ts";
