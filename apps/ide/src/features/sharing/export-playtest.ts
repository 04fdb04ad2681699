import { useMachine } from "../../machine/store.ts";
import { writeTunables } from "../../machine/write-tunable.ts";
import { askChoice } from "../../widgets/index.ts";
import { exportPage } from "./export-page.ts";

const WRITE = "Write them to the cart first";

/** Downloads a page for testers, and says whether it did. It first asks about sliders, since a page has none. */
export async function exportPlaytest(scenarios: readonly string[]): Promise<boolean> {
  const moved = [...useMachine.getState().moved];
  if (moved.length > 0) {
    const values = moved.map(([name, value]) => `${name} = ${value}`).join(", ");
    const answer = await askChoice({
      title: "You have moved sliders",
      message: `Testers play the cart as it is written, which does not have these values: ${values}.`,
      choices: ["Export without them", WRITE],
    });
    if (answer === undefined) return false;
    if (answer === WRITE) await writeTunables(moved);
  }
  await exportPage({ scenarios, playtest: true });
  return true;
}
