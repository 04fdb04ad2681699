import "./display.css";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import { type MouseEvent, type ReactNode, useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { useMachine } from "../../machine/store.ts";
import { toastError } from "../../widgets/index.ts";
import { useLayout } from "../../workbench/index.ts";
import { Legend } from "./Legend.tsx";
import { pickPixel } from "./pick-pixel.ts";
import { canvas, showScreenIn } from "./screen.ts";
import { Toolbar } from "./Toolbar.tsx";

function onFocusChange(listener: () => void): () => void {
  const listening = new AbortController();
  for (const type of ["focus", "blur"]) canvas.addEventListener(type, listener, { signal: listening.signal });
  return () => listening.abort();
}

export function DisplayPanel(): ReactNode {
  const place = useRef<HTMLDivElement>(null);
  const focused = useSyncExternalStore(onFocusChange, () => canvas.matches(":focus"));
  const hasEditor = useLayout(({ view }) => view === "make");
  const picks = useMachine((machine) => !machine.running && machine.error === null) && hasEditor;
  useLayoutEffect(() => showScreenIn(place.current as HTMLElement), []);

  const pick = ({ nativeEvent: { offsetX, offsetY }, target, altKey }: MouseEvent): void => {
    if (target !== canvas || (!picks && !(altKey && hasEditor))) return;
    const { width, height } = canvas.getBoundingClientRect();
    const [x, y] = [(offsetX / width) * SCREEN_WIDTH, (offsetY / height) * SCREEN_HEIGHT].map(Math.floor);
    pickPixel(x, y).catch(toastError);
  };

  return (
    <>
      <Toolbar />
      <div ref={place} className="display-screen" data-picks={picks} onClickCapture={pick}>
        <Legend focused={focused} picks={picks} />
      </div>
    </>
  );
}
