export { downloadReport } from "./downloads.ts";
export { pinBaseline } from "./pinning.ts";
export { askShown, cancelAll } from "./play/ask.ts";
export { pickRecordings } from "./recordings.ts";
