// The deck's canvas. It is made once and without React, so that the game plays before the workbench has loaded.
import "./screen.css";
import { attachKeyboard, attachMouse, Presenter } from "@amberdeck/runtime/browser";
import { controls, useKeys } from "../../machine/input.ts";
import { presentOn } from "../../machine/output.ts";
import { isPlaying, useMachine } from "../../machine/store.ts";

export const canvas = Object.assign(document.createElement("canvas"), { className: "display-canvas" });
const box = Object.assign(document.createElement("div"), { className: "display-box" });

function wantsMouse(): boolean {
  const machine = useMachine.getState();
  return isPlaying(machine) && machine.topKind === "experience" && !machine.inPast && machine.bot === null;
}

/** Moves the canvas to the start of `place`. It takes the keys unless something else has them. */
export function showScreenIn(place: HTMLElement): void {
  place.prepend(box);
  if (document.activeElement === document.body) canvas.focus();
}

/** Wires the canvas to the deck, and shows it alone in the window. */
export function startScreen(): void {
  box.append(canvas);
  presentOn(new Presenter(canvas, box));
  attachKeyboard(canvas, controls, () => useKeys.getState().bindings);
  attachMouse(canvas, controls, wantsMouse);
  useMachine.subscribe(() => document.pointerLockElement === canvas && !wantsMouse() && document.exitPointerLock());
  showScreenIn(document.getElementById("root") as HTMLElement);
}
