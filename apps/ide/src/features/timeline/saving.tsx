import { ask } from "../../machine/client.ts";
import { matchReplay } from "../../machine/replays.ts";
import { clock } from "../../machine/store.ts";
import { pause } from "../../machine/transport.ts";
import { currentProject } from "../../project/index.ts";
import { download, showDialog } from "../../widgets/index.ts";
import { RangeDialog } from "./RangeDialog.tsx";
import { ReplayDialog } from "./ReplayDialog.tsx";

export async function saveReplay(): Promise<void> {
  if (await matchReplay("tick")) await showDialog((close) => <ReplayDialog onClose={() => close()} />);
}

export async function saveFrame(): Promise<void> {
  const png = await ask((host) => host.png());
  download(`${currentProject().name}-${clock.getState().tick}.png`, png, "image/png");
}

export async function saveRange(): Promise<void> {
  pause();
  // The tick in flight ends first, so that the dialog offers all of the run.
  await ask(async () => {});
  await showDialog((close) => <RangeDialog onClose={() => close()} />);
}
