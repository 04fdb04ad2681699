import type { RunSetup } from "@amberdeck/emulator/session";
import { type Exploration, explore } from "@amberdeck/lab/explore";
import { useMachine } from "../../machine/index.ts";
import { fieldsAccepted } from "../../widgets/index.ts";
import { exploring } from "./searching.ts";
import { keep, restored, useExplore } from "./store.ts";

/** Where a game with this setup begins, in words. */
export function startOf({ seed, surface, scenario, init }: RunSetup): string {
  return `${scenario ?? surface?.name ?? init ?? "the whole cart"}, seed ${seed}`;
}

/** Explores from where a restart would begin, but on a new deck, as a test does. */
export async function exploreCart(): Promise<void> {
  if (!fieldsAccepted(document.querySelector(".explore-setup"))) return;
  await restored();
  const { ticks, finds: lines, fromTests } = useExplore.getState().settings;
  const finds = lines.split("\n").flatMap((line) => line.trim() || []);
  await exploring.run(ticks, async ({ scouts, basis, cancelled, report }) => {
    const { seed, entry, moved } = useMachine.getState();
    const setup = { seed, ...entry, tunables: [...moved] };
    const show = (exploration: Exploration): boolean => {
      const isWanted = report(exploration.ticks);
      if (isWanted) useExplore.setState({ explored: { basis, start: startOf(setup), exploration } });
      return isWanted;
    };
    const from = fromTests ? await scouts[0].playedInTests() : [];
    if (show(await explore(scouts, { setup, ticks, finds, from }, { cancelled, onProgress: show })))
      await keep("explored");
  });
}
