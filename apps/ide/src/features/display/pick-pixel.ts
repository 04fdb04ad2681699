import { openPlace } from "../../editor/index.ts";
import { ask } from "../../machine/client.ts";
import { log } from "../../machine/log.ts";
import { pause } from "../../machine/transport.ts";
import { toast } from "../../widgets/index.ts";

/** Shows the call that drew a pixel in the editor, and the calls that led to it in the console. */
export async function pickPixel(x: number, y: number): Promise<void> {
  pause();
  const origin = await ask((machine) => machine.drawnBy(x, y));
  const place = origin?.calls.find(({ span }) => span)?.span;
  if (!origin || !place) {
    toast("No call of the cart's drew that pixel: it is the background, the scene or the system's.");
    return;
  }
  const calls = origin.calls.map(({ name, span }) => ({ name, ...span }));
  log([{ kind: "calls", text: `Screen pixel (${x}, ${y}) was drawn in tick ${origin.tick}`, calls }]);
  openPlace(place, { focus: false });
}
