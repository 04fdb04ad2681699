import { useMachine } from "../../../machine/index.ts";
import { useProject } from "../../../project/index.ts";
import { changeSince } from "../staleness.ts";
import { movedTunables, type Result, useChoices } from "../store.ts";

/** What has changed since a result, if it is stale. */
export function useChangeSince(result: Result): string | undefined {
  const files = useProject(({ project }) => project?.files);
  const moved = useMachine((machine) => machine.moved);
  const outline = useMachine((machine) => machine.outline);
  const choices = useChoices();
  return (
    files &&
    changeSince(result, { files, choices, tunables: outline.tunables, moved: movedTunables({ moved, outline }) })
  );
}
