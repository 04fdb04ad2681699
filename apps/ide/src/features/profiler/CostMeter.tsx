import "./meter.css";
import { DECK } from "@amberdeck/emulator/fit";
import type { Cost } from "@amberdeck/emulator/timeline";
import { type ReactNode, useEffect } from "react";
import { useAnswer } from "../../machine/query.ts";
import { Button } from "../../widgets/index.ts";
import { showPanel } from "../../workbench/index.ts";
import { useFit } from "./fit-store.ts";
import { type Level, MeterBar } from "./MeterBar.tsx";
import { FULL_SCALE_STEPS, shortCount } from "./scale.ts";

const REFRESH_MS = 1000;

export function useCost(): Cost | undefined {
  return useAnswer((host) => host.cost(), null, REFRESH_MS);
}

function Reading({ name, value, limit }: Level & { readonly name: string }): ReactNode {
  return (
    <span className={value > limit ? "row warn" : "row"}>
      {name} <MeterBar value={value} limit={limit} />
      <span className="meter-figure">{shortCount(value)}</span>
      {value > limit && <span className="visually-hidden">, too much for the deck.</span>}
    </span>
  );
}

/** Of several carts, it shows the one that is nearest each limit. */
function FitMeter(): ReactNode {
  const carts = useFit(({ reading }) => reading?.carts);
  useEffect(() => {
    const started = import("./measuring.ts").then(({ startMeasuring }) => startMeasuring());
    return () => void started.then((stop) => stop());
  }, []);
  if (!carts) return null;
  return (
    <Button variant="quiet" className="meter" title="What the cart takes on the deck" onClick={() => showPanel("fit")}>
      <Reading name="Cells" value={Math.max(...carts.map(({ cells }) => cells))} limit={DECK.cells} />
      <Reading name="Roots" value={Math.max(...carts.map(({ roots }) => roots))} limit={DECK.roots} />
    </Button>
  );
}

/** In the status bar, so that a cart that would not fit the deck says so without being asked. */
export function CostMeter(): ReactNode {
  const cost = useCost();
  if (!cost) return null;
  return (
    <>
      <Button variant="quiet" className="meter" title="Open the profiler" onClick={() => showPanel("profiler")}>
        <Reading name="Steps" value={cost.steps} limit={FULL_SCALE_STEPS} />
      </Button>
      <FitMeter />
    </>
  );
}
