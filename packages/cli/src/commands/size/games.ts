import type { Cart } from "@amberdeck/emulator/cart";
import type { Remote } from "comlink";
import { withThreads } from "../../playing/threads.ts";
import { startProgress } from "../../terminal/progress.ts";
import type { GamePlan, Measurement, Measurer } from "./measurer.ts";

/** Measures the games on so many threads. `take` gets each in the order of the games, whichever ends first. */
export async function measureGames(
  cart: Cart,
  plan: GamePlan,
  { games, jobs }: { readonly games: number; readonly jobs: number },
  take: (measurement: Measurement) => void,
): Promise<void> {
  const progress = await startProgress(games, "games");
  const early = new Map<number, Measurement>();
  let begun = 0;
  let taken = 0;
  const work = async (measurer: Remote<Measurer>): Promise<void> => {
    while (begun < games) {
      const game = begun++;
      early.set(game, await measurer.game(plan, game));
      for (let next = early.get(taken); next; next = early.get(taken)) {
        take(next);
        early.delete(taken++);
      }
      progress.update(taken);
    }
  };
  await withThreads<Measurer, unknown>("measurer.thread.js", cart, Math.min(jobs, games), (all) =>
    Promise.all(all.map(work)),
  );
  progress.clear();
}
