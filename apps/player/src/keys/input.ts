import {
  attachKeyboard,
  attachMouse,
  type Bindings,
  DEFAULT_BINDINGS,
  keyboardLayout,
  keyName,
  loadBindings,
} from "@amberdeck/runtime/browser";
import { element } from "../page.ts";
import { controls, type PagePlayer } from "../player.ts";
import { showKeys } from "./panel.ts";

function storedBindings(): Bindings {
  try {
    return loadBindings(localStorage);
  } catch {
    // A sandboxed frame may not so much as name its storage.
    return DEFAULT_BINDINGS;
  }
}

/** Works the deck from the PC's keys, the mouse and the keys on the page. */
export async function attachInput(player: PagePlayer, isBare: boolean): Promise<void> {
  const display = element("display");
  const bindings = storedBindings();
  const wantsMouse = (): boolean =>
    player.run.session.top.kind === "experience" && !player.isHeld && !player.run.isOver;
  attachKeyboard(display, controls, () => bindings);
  attachMouse(display, controls, wantsMouse);
  player.watch(() => document.pointerLockElement && (player.isHeld || player.run.isOver) && document.exitPointerLock());
  const layout = await keyboardLayout();
  showKeys(player, (key) => keyName(bindings[key][0] ?? "", layout), isBare);
}
