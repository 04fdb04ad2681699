import { useProject } from "../../../project/index.ts";
import { useLabDeck } from "../deck.ts";
import { changeSince } from "../staleness.ts";
import { type Result, useChoices } from "../store.ts";

/** What has changed since a result, if it is stale. */
export function useChangeSince(result: Result): string | undefined {
  const files = useProject(({ project }) => project?.files);
  const deck = useLabDeck();
  const choices = useChoices();
  return files && changeSince(result, { ...deck, files, choices });
}
