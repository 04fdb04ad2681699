import { create } from "zustand";
import { openPlace } from "../../editor/index.ts";
import { ask } from "../../machine/client.ts";
import { log } from "../../machine/log.ts";
import { pause } from "../../machine/transport.ts";

const MISS_SHOWN_MS = 2500;

/** The last pixel picked was the background's or the system's. */
export const useMissedPick = create<boolean>(() => false);

/** Shows the call that drew a pixel in the editor, and the calls that led to it in the console. */
export async function pickPixel(x: number, y: number): Promise<void> {
  pause();
  const origin = await ask((host) => host.drawnBy(x, y));
  const place = origin?.calls.find(({ span }) => span)?.span;
  if (!origin || !place) {
    useMissedPick.setState(true, true);
    setTimeout(() => useMissedPick.setState(false, true), MISS_SHOWN_MS);
    return;
  }
  useMissedPick.setState(false, true);
  const calls = origin.calls.map(({ name, span }) => ({ name, ...span }));
  const what = origin.isScene ? "shows the scene that was set" : "was drawn";
  log([{ kind: "calls", text: `Screen pixel (${x}, ${y}) ${what} in tick ${origin.tick}`, calls }]);
  openPlace(place, { focus: false });
}
