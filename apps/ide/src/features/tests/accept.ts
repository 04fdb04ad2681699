import { foldPath, isSameBytes } from "@amberdeck/emulator/cart";
import type { ReplayResult, ShotResult } from "@amberdeck/emulator/suite";
import { writeFile } from "../../project/index.ts";
import { toast } from "../../widgets/index.ts";
import { useTests } from "./results.ts";
import { freshResults, runTests } from "./run.ts";

/**
 * The shots that `test --update` would write. The frames of a replay that fails in another way are not to be trusted
 * unseen, and of several shots with one name only the first counts.
 */
export function acceptableShots(results: readonly ReplayResult[]): ShotResult[] {
  const firsts = new Map<string, ShotResult>();
  for (const { shots, failures } of results) {
    for (const shot of shots) {
      const key = foldPath(shot.golden);
      if (!firsts.has(key) && (failures.length === 0 || !shot.difference)) firsts.set(key, shot);
    }
  }
  return [...firsts.values()].filter(({ difference }) => difference);
}

/** The replays whose last run took any of these shots. */
function replaysWith(shots: readonly ShotResult[]): string[] {
  const goldens = new Set(shots.map(({ golden }) => golden));
  const results = [...useTests.getState().results.values()];
  return results.filter((tested) => tested.shots.some(({ golden }) => goldens.has(golden))).map(({ path }) => path);
}

/**
 * Makes these shots the goldens, but only those that the cart still draws and that `choose` still picks from fresh
 * results. Then it runs again each replay that uses one.
 */
async function accept(
  shown: readonly ShotResult[],
  choose: (results: readonly ReplayResult[]) => ShotResult[],
): Promise<void> {
  const drawn = choose(await freshResults(replaysWith(shown)));
  const kept = shown.filter((shot) =>
    drawn.some(({ golden, png }) => golden === shot.golden && isSameBytes(png, shot.png)),
  );
  for (const { golden, png } of kept) writeFile(golden, png);
  const passedOver = shown.filter((shot) => !kept.includes(shot)).map(({ name }) => `"${name}"`);
  if (passedOver.length > 0) toast(`Not accepted, because the cart has changed since: ${passedOver.join(", ")}.`);
  await runTests(replaysWith(kept));
}

/** Accepts a shot that the user has looked at. */
export function acceptShot(shot: ShotResult): Promise<void> {
  return accept([shot], (results) => results.flatMap(({ shots }) => shots));
}

/** Accepts those of `acceptableShots` that the panel has offered. */
export function acceptAll(shots: readonly ShotResult[]): Promise<void> {
  return accept(shots, acceptableShots);
}
