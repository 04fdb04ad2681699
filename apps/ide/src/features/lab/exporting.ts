import { useMachine } from "../../machine/index.ts";
import { toast } from "../../widgets/index.ts";

/** Downloads a page for testers: of these scenarios, or else of the one that is picked, or else of the whole cart. */
export async function exportForPeople(scenarios?: readonly string[]): Promise<void> {
  const { scenario } = useMachine.getState().entry;
  const { exportPage } = await import("../sharing/export-page.ts");
  await exportPage({ scenarios: scenarios ?? (scenario === undefined ? [] : [scenario]), playtest: true });
  toast("Send the page to your testers. Each saves one file, which you drop on the lab.");
}
