import "./meter.css";
import type { Cost } from "@amberdeck/emulator/timeline";
import type { CSSProperties, ReactNode } from "react";
import { useAnswer } from "../../machine/query.ts";
import { Button } from "../../widgets/index.ts";
import { showPanel } from "../../workbench/index.ts";
import { DECK_ARENA_KB, DECK_DEPTH, FULL_SCALE_STEPS, shortCount } from "./scale.ts";

const REFRESH_MS = 1000;

export function useCost(): Cost | undefined {
  return useAnswer((machine) => machine.cost(), null, REFRESH_MS);
}

interface Reading {
  readonly name: string;
  readonly value: number;
  readonly limit: number;
  readonly text: string;
  readonly limitText: string;
}

export function readings({ steps, liveBytes, depth }: Cost): Reading[] {
  const kilobytes = Math.ceil(liveBytes / 1024);
  return [
    {
      name: "Steps",
      value: steps,
      limit: FULL_SCALE_STEPS,
      text: shortCount(steps),
      limitText: "500K (our estimate)",
    },
    { name: "Data", value: kilobytes, limit: DECK_ARENA_KB, text: `${kilobytes} KB`, limitText: "256 KB" },
    { name: "Depth", value: depth, limit: DECK_DEPTH, text: `${depth}`, limitText: "27 to 40 calls" },
  ];
}

export function Bar({ value, limit }: Reading): ReactNode {
  const style = { "--filled": `${Math.min(1, value / limit) * 100}%` } as CSSProperties;
  return <span className="meter-bar" data-over={value > limit} style={style} />;
}

/** Always in sight, so that a cart that would not fit the deck says so without being asked. */
export function CostMeter(): ReactNode {
  const cost = useCost();
  if (!cost) return null;
  return (
    <Button
      variant="quiet"
      className="meter"
      title="The cost meter: open the profiler"
      onClick={() => showPanel("profiler")}
    >
      {readings(cost).map((reading) => (
        <span key={reading.name} className={reading.value > reading.limit ? "row warn" : "row"}>
          {reading.name} <Bar {...reading} />
          <span className="meter-figure">{reading.text}</span>
          {reading.value > reading.limit && <span className="visually-hidden">, too much for the deck.</span>}
        </span>
      ))}
    </Button>
  );
}
