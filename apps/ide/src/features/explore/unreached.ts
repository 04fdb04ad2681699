// Follows the lines that the latest exploration never ran, and that no test runs either.
import { replayPaths } from "@amberdeck/emulator/suite";
import type { LineSpan } from "@amberdeck/lab/explore";
import { create } from "zustand";
import { useMachine } from "../../machine/index.ts";
import { digestOf } from "../../project/digest.ts";
import { currentProject, onProjectChange, wholeProject } from "../../project/index.ts";
import { toastError } from "../../widgets/index.ts";
import { withWorkers } from "../../workers/pool.ts";
import { changeSince } from "./basis.ts";
import { startScout } from "./scouts.ts";
import { type Explored, useExplore } from "./store.ts";

const QUIET_MS = 300;

/** Undefined unless an exploration has ended, is up to date, and has been compared with the tests. */
export const useUnreached = create<{ lines?: readonly LineSpan[] }>(() => ({}));

let followed: { readonly explored?: Explored; readonly tests?: string } = {};
let timer: ReturnType<typeof setTimeout> | undefined;

function testsNow(): string {
  const { files } = currentProject();
  return replayPaths(files)
    .map((path) => digestOf(files.get(path)))
    .join();
}

async function compare({ exploration: { unrunLines } }: Explored): Promise<void> {
  const own = followed;
  const { files } = await wholeProject();
  const lines =
    unrunLines.length > 0
      ? await withWorkers(
          1,
          () => startScout(files),
          ([one]) => one.untestedAmong(unrunLines),
        )
      : [];
  if (followed === own) useUnreached.setState({ lines });
}

function follow(): void {
  const latest = useExplore.getState().explored;
  const explored = latest?.exploration.ending && !changeSince(latest.basis) ? latest : undefined;
  const tests = explored && testsNow();
  if (explored === followed.explored && tests === followed.tests) return;
  if (explored !== followed.explored) useUnreached.setState({ lines: undefined });
  followed = { explored, tests };
  clearTimeout(timer);
  if (explored) timer = setTimeout(() => compare(explored).catch(toastError), QUIET_MS);
}

useExplore.subscribe(follow);
useMachine.subscribe(({ moved }, before) => moved !== before.moved && follow());
onProjectChange(follow);
follow();
