import { fileNameFor } from "@amberdeck/emulator/cart";
import { fillPage, type SourceMarker } from "@amberdeck/exporter";
import { digestOf } from "../../project/digest.ts";
import { FolderHome, servedCart } from "../../project/folder-home.ts";
import { wholeProject } from "../../project/index.ts";
import { newId } from "../../project/open-project.ts";
import { download } from "../../widgets/index.ts";
import { preferences } from "../../workbench/index.ts";
import { startFault } from "./start-fault.ts";

const SALT = "amberdeck.export-salt";

/** A folder's page gets the mark that `amberdeck export` gives it. A shipped cart has one id everywhere, hence the salt. */
function sourceMarker(id: string): SourceMarker {
  const served = servedCart();
  if (served?.writable && served.id === id) return (root) => new FolderHome().sourceMark(root);
  const salt = preferences.getItem(SALT) ?? newId();
  preferences.setItem(SALT, salt);
  return async (root) => digestOf(new TextEncoder().encode(`${salt} ${id} ${root}`));
}

export async function exportPage(): Promise<void> {
  const { id, name, files } = await wholeProject();
  const fault = await startFault(files);
  if (fault) throw new Error(`The cart does not start, so no page was made. ${fault}`);
  const player = await fetch("./player.html");
  if (!player.ok) throw new Error(`The player's page could not be fetched from this site (${player.status}).`);
  download(`${fileNameFor(name)}.html`, await fillPage(await player.text(), files, sourceMarker(id)), "text/html");
}
