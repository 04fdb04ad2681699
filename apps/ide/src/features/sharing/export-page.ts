import { type CartFiles, fileNameFor, readCart } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";
import { fillPage, type PageScenario, type SourceMarker, siteZip } from "@amberdeck/exporter";
import { digestOf } from "../../project/digest.ts";
import { FolderHome, servedCart } from "../../project/folder-home.ts";
import { wholeProject } from "../../project/index.ts";
import { newId } from "../../project/open-project.ts";
import { download } from "../../widgets/index.ts";
import { preferences } from "../../workbench/index.ts";
import { fetchPlayer } from "./fetch-player.ts";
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

export interface PageWish {
  /** By their full names, in the order to play them. With none, the page plays the whole cart. */
  readonly scenarios?: readonly string[];
  readonly playtest?: boolean;
  readonly bare?: boolean;
  /** Gives the page in a zip, as itch.io takes it. */
  readonly itch?: boolean;
}

/** The seeds are those in the files, since the running deck may still have older code. */
async function withSeeds(files: CartFiles, names: readonly string[]): Promise<PageScenario[]> {
  const cart = await readCart(files);
  return names.map((name) => ({ name, seeds: new Session(cart, { scenario: name }).scenario?.seeds ?? [] }));
}

export async function exportPage({ scenarios: names = [], playtest, bare, itch }: PageWish = {}): Promise<void> {
  const { id, name, files } = await wholeProject();
  for (const scenario of names.length > 0 ? names : [undefined]) {
    const fault = await startFault(files, scenario);
    const what = scenario === undefined ? "cart" : `scenario ${scenario}`;
    if (fault) throw new Error(`The ${what} does not start, so no page was made. ${fault}`);
  }
  const choices = { scenarios: await withSeeds(files, names), playtest, bare, markSource: sourceMarker(id) };
  const page = await fillPage(await fetchPlayer(), files, choices);
  const stem = fileNameFor(name) + (playtest ? "-playtest" : "");
  if (itch) download(`${stem}-itch.zip`, await siteZip(page), "application/zip");
  else download(`${stem}.html`, page, "text/html");
}
