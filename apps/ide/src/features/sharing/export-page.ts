import { fillPage } from "@amberdeck/exporter";
import { fileNameFor } from "../../project/export.ts";
import { naming } from "../../project/incoming.ts";
import { wholeProject } from "../../project/index.ts";
import { download } from "../../widgets/index.ts";

export async function exportPage(): Promise<void> {
  const { name, files } = await wholeProject();
  const player = await fetch("./player.html");
  if (!player.ok) throw new Error(`The player's page could not be fetched from this site (${player.status}).`);
  const page = await naming(async () => fillPage(await player.text(), files));
  download(`${fileNameFor(name)}.html`, page, "text/html");
}
