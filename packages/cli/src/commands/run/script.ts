import type { CartFiles } from "@amberdeck/emulator/cart";
import { type Replay, type ReplayStep, readReplay, replaySteps } from "@amberdeck/emulator/replay";
import type { RunSetup, Session } from "@amberdeck/emulator/session";
import { withCartErrors } from "../../disk/cart.ts";
import { cartPathOf, isInside } from "../../disk/cart-folder.ts";
import { readWhole } from "../../disk/read.ts";

/** The replay that drives a run. */
export interface Script {
  readonly setup: RunSetup;
  /** The replay's own file, by the name that its errors give. */
  readonly files: CartFiles;
  readonly name: string;
  /** It ends by this tick, and sooner if an `until` is met early. */
  readonly latestTick: number;
  steps(session: Session): Iterable<ReplayStep>;
}

function latestTick({ lines }: Replay): number {
  return lines.reduce((tick, { when }) => {
    if (when.kind === "at") return when.tick;
    return tick + when.ticks + (when.kind === "until" ? 1 : 0);
  }, 0);
}

export async function readScript(path: string, cartFolder: string | undefined): Promise<Script> {
  const inCart = cartFolder !== undefined && isInside(cartFolder, path);
  const name = inCart ? cartPathOf(cartFolder, path) : path;
  const bytes = readWhole(path);
  const files = new Map([[name, bytes]]);
  const replay = await withCartErrors(files, () => readReplay(name, bytes));
  const steps = (session: Session): Iterable<ReplayStep> => replaySteps(session, replay);
  return { setup: replay.setup, files, name, latestTick: latestTick(replay), steps };
}
