import { fillPage } from "@amberdeck/exporter";
import { fetchPlayer } from "./fetch-player.ts";
import { readFragment } from "./link.ts";
import { IDE_OPTION } from "./phone.ts";
import { startFault } from "./start-fault.ts";

/**
 * Turns this document into the exported page of the cart in its address, under that page's own policy. The address
 * stays, so it can be reloaded and passed on. If the link is damaged or the cart does not start, it throws first.
 */
export async function playLink(): Promise<void> {
  const [player, { check, files }] = await Promise.all([fetchPlayer(), readFragment(location.hash)]);
  const fault = await startFault(files);
  if (fault) throw new Error(fault);
  const inIde = new URL(location.href);
  inIde.searchParams.set(IDE_OPTION, "");
  const page = await fillPage(player, files, {
    ideAddress: inIde.href,
    markSource: async (root) => `link ${check} ${root}`,
  });
  document.open();
  document.write(page);
  document.close();
  // Another link to the same IDE differs only in its fragment, for which a browser loads nothing.
  addEventListener("hashchange", () => location.reload());
}
