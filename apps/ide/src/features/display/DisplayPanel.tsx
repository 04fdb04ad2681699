import "./display.css";
import { attachKeyboard, attachMouse, Presenter } from "@amberdeck/runtime/browser";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from "react";
import { controls, useKeys } from "../../machine/input.ts";
import { presentOn } from "../../machine/output.ts";
import { isPlaying, useMachine } from "../../machine/store.ts";
import { toastError } from "../../widgets/index.ts";
import { useLayout } from "../../workbench/index.ts";
import { Legend } from "./Legend.tsx";
import { pickPixel } from "./pick-pixel.ts";
import { Toolbar } from "./Toolbar.tsx";

function wantsMouse(): boolean {
  const machine = useMachine.getState();
  return isPlaying(machine) && machine.topKind === "experience" && !machine.inPast && machine.bot === null;
}

/** Wires the canvas to the deck, and gives the way to undo that. */
function attach(canvas: HTMLCanvasElement, box: HTMLElement): () => void {
  const presenter = new Presenter(canvas, box);
  presentOn(presenter);
  const undo = [
    () => presentOn(undefined),
    () => presenter.dispose(),
    attachKeyboard(canvas, controls, () => useKeys.getState().bindings),
    attachMouse(canvas, controls, wantsMouse),
    useMachine.subscribe(() => document.pointerLockElement === canvas && !wantsMouse() && document.exitPointerLock()),
  ];
  if (document.activeElement === document.body) canvas.focus();
  return () => {
    for (const each of undo) each();
  };
}

export function DisplayPanel(): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const box = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(false);
  const hasEditor = useLayout(({ view }) => view === "make");
  const picks = useMachine((machine) => !machine.running && machine.error === null) && hasEditor;
  useEffect(() => attach(canvas.current as HTMLCanvasElement, box.current as HTMLElement), []);

  const pick = ({ nativeEvent: { offsetX, offsetY }, currentTarget, altKey }: MouseEvent<HTMLCanvasElement>): void => {
    if (!picks && !(altKey && hasEditor)) return;
    const { width, height } = currentTarget.getBoundingClientRect();
    const [x, y] = [(offsetX / width) * SCREEN_WIDTH, (offsetY / height) * SCREEN_HEIGHT].map(Math.floor);
    pickPixel(x, y).catch(toastError);
  };

  return (
    <>
      <Toolbar />
      <div className="display-screen">
        <div className="display-box" ref={box}>
          <canvas
            ref={canvas}
            className="display-canvas"
            data-picks={picks}
            onClick={pick}
            onFocus={() => setFocused(true)}
            onBlur={() => setFocused(false)}
          />
        </div>
        <Legend focused={focused} picks={picks} />
      </div>
    </>
  );
}
