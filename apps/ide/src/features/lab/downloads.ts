import { fileNameFor } from "@amberdeck/emulator/cart";
import { gamesCsv, type Playtest, playtestJson, reportFiles } from "@amberdeck/lab/report";
import { downloadZip } from "../../project/export.ts";
import { currentProject } from "../../project/index.ts";
import { download, toast } from "../../widgets/index.ts";
import { usualMilestone } from "./figures.ts";
import { atSideTable } from "./play/tables.ts";
import { type Result, seedQuestionOf, shownResult, useLab } from "./store.ts";

const stem = (): string => fileNameFor(`${currentProject().name}-playtest`);

/** A result with what is being asked of it on the screen. */
function playtestOf(result: Result): Playtest {
  const lab = useLab.getState();
  const milestone = result.plan.rounds ? (lab.milestone ?? usualMilestone(result)) : undefined;
  return { ...result, seeds: seedQuestionOf(result, lab.seedView), milestone };
}

/** What `amberdeck playtest --out` writes, as a zip. */
export async function downloadReport(): Promise<void> {
  const [result, name] = [shownResult(), stem()];
  const dismiss = toast("Writing the report…");
  const files = await atSideTable(result.files, (table) => reportFiles(table, playtestOf(result))).finally(dismiss);
  const bytesOf = (content: string | Uint8Array): Uint8Array =>
    typeof content === "string" ? new TextEncoder().encode(content) : content;
  await downloadZip(name, new Map([...files].map(([path, content]) => [path, bytesOf(content)])));
}

export function downloadCsv(): void {
  download(`${stem()}.csv`, gamesCsv(shownResult()), "text/csv");
}

export function downloadJson(): void {
  download(
    `${stem()}.json`,
    `${JSON.stringify(playtestJson(playtestOf(shownResult())), null, 2)}\n`,
    "application/json",
  );
}
