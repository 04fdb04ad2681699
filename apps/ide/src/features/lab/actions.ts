export { downloadReport } from "./downloads.ts";
export { exportForPeople } from "./exporting.ts";
export { pinBaseline } from "./pinning.ts";
export { askShown, cancelAll } from "./play/ask.ts";
export { pickRecordings } from "./recordings.ts";
