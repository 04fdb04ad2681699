import { useMachine } from "../../machine/index.ts";
import { toast } from "../../widgets/index.ts";

/** Downloads a page for testers: of these scenarios, or else of the one that is picked, or else of the whole cart. */
export async function exportForPeople(scenarios?: readonly string[]): Promise<void> {
  const { scenario } = useMachine.getState().entry;
  const { exportPlaytest } = await import("../sharing/export-playtest.ts");
  const isMade = await exportPlaytest(scenarios ?? (scenario === undefined ? [] : [scenario]));
  if (isMade) toast("Send the page to your testers. Each saves one file, which you drop on the lab.");
}
