import { deckHook, pageOptions } from "@amberdeck/runtime/browser";
import { toast, toastError } from "../widgets/index.ts";
import { firstFrameShown } from "../workbench/index.ts";
import { WorkerLost } from "../workers/remote-worker.ts";
import { ask, connect } from "./client.ts";
import { followStoring } from "./deck-changes.ts";
import { followErrors } from "./errors.ts";
import { followProject, restartAfresh, upToDate } from "./loading.ts";
import { startOutput } from "./output.ts";
import { scriptControls } from "./presses.ts";
import { recall } from "./remembered.ts";
import { useMachine } from "./store.ts";
import { pause, startTransport, step } from "./transport.ts";
import { followTunables } from "./tunables.ts";

/** A worker that is lost this often within this time is not started again until the author asks. */
const MOST_LOSSES = 3;
const LOSS_WINDOW_MS = 20_000;

const KEPT = "Your work and deck state are kept, and the timeline's menu has the run.";

let losses: number[] = [];

function revive(): Promise<void> {
  connect(recover);
  return restartAfresh();
}

function recover(cause: string): void {
  const now = performance.now();
  // There may never be a frame, and the editor must not wait for one.
  firstFrameShown();
  losses = [...losses.filter((time) => now - time < LOSS_WINDOW_MS), now];
  if (losses.length < MOST_LOSSES) {
    toast(`The deck's worker stopped (${cause}), so the cart was restarted. ${KEPT}`);
    revive().catch((error) => error instanceof WorkerLost || toastError(error));
    return;
  }
  pause();
  const action = { label: "Try again", run: revive };
  toast(`The deck's worker keeps stopping (${cause}). ${KEPT}`, { kind: "error", action });
}

export function startMachine(): void {
  let paused = true;
  let seed: number | undefined;
  try {
    ({ paused, seed } = pageOptions(location.search));
  } catch (error) {
    toastError(error);
  }
  connect(recover);
  startOutput();
  startTransport();
  followErrors();
  followStoring();
  followTunables();
  followProject(({ id }) => {
    useMachine.setState({ running: !paused, pausedOnPurpose: paused });
    return recall(id, seed === undefined ? {} : { seed });
  });
  window.amberdeck = deckHook({
    controls: scriptControls,
    ready: upToDate,
    step,
    report: () => ask((host) => host.report()),
    png: () => ask((host) => host.png()),
  });
}
