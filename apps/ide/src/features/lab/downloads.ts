import { fileNameFor } from "@amberdeck/emulator/cart";
import { summarizeAll } from "@amberdeck/lab/playtest";
import { gamesCsv, reportFiles } from "@amberdeck/lab/report";
import { downloadZip } from "../../project/export.ts";
import { currentProject } from "../../project/index.ts";
import { download, toast } from "../../widgets/index.ts";
import { atSideTable } from "./play/tables.ts";
import { shownResult } from "./store.ts";

const stem = (): string => fileNameFor(`${currentProject().name}-playtest`);

/** What `amberdeck playtest --out` writes, as a zip. */
export async function downloadReport(): Promise<void> {
  const [result, name] = [shownResult(), stem()];
  const dismiss = toast("Writing the report…");
  const files = await atSideTable(result.files, (table) => reportFiles(table, result)).finally(dismiss);
  const bytesOf = (content: string | Uint8Array): Uint8Array =>
    typeof content === "string" ? new TextEncoder().encode(content) : content;
  await downloadZip(name, new Map([...files].map(([path, content]) => [path, bytesOf(content)])));
}

export function downloadCsv(): void {
  download(`${stem()}.csv`, gamesCsv(shownResult().runs), "text/csv");
}

export function downloadJson(): void {
  const { runs, plan, schemas } = shownResult();
  download(`${stem()}.json`, `${JSON.stringify(summarizeAll(runs, plan, schemas), null, 2)}\n`, "application/json");
}
