import type { Hindsight } from "@amberdeck/lab/hindsight";
import { askWhereLost, closeAnswer } from "../../explore/asking.ts";
import { useExplore } from "../../explore/store.ts";
import type { OpenedGame } from "../store.ts";

const searched = new WeakMap<OpenedGame, Promise<Hindsight | undefined>>();

async function search({ name }: OpenedGame): Promise<Hindsight | undefined> {
  await askWhereLost();
  const { answer } = useExplore.getState();
  return answer?.game.name === name && answer.hindsight.ending ? answer.hindsight : undefined;
}

/**
 * Asks where the game on the timeline was lost, once for each opening of it. The search shows its progress and the
 * winning line under the timeline. Undefined if it was dropped for another.
 */
export function hindsightOf(opened: OpenedGame): Promise<Hindsight | undefined> {
  const known = searched.get(opened) ?? search(opened);
  searched.set(opened, known);
  return known;
}

/** What the search for this game's losing move has found, while it is still running. */
export function useHindsightSoFar({ name }: OpenedGame): Hindsight | undefined {
  return useExplore(({ answer }) =>
    answer?.game.name === name && !answer.hindsight.ending ? answer.hindsight : undefined,
  );
}

/** Closes what the search for a game's losing move has left under the timeline, since that game is going. */
export async function dropHindsight(opened: OpenedGame | undefined): Promise<void> {
  if (opened && searched.delete(opened)) await closeAnswer();
}
