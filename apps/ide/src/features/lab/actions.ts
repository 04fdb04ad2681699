export { downloadReport } from "./downloads.ts";
export { pinBaseline } from "./pinning.ts";
export { ask, cancel } from "./play/ask.ts";
export { pickRecordings } from "./recordings.ts";
