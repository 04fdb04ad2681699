import type { ArmResults, Estimate } from "@amberdeck/lab/playtest";
import type { CSSProperties, ReactNode } from "react";
import type { Result } from "../store.ts";

const COLOURS = ["var(--amber)", "var(--info)", "var(--good)", "#d9a6e8", "var(--code-number)"];

/** Gives whatever is inside an element its bot's colour, as `--series`. People are white. */
export function colourOf({ plan }: Result, { arm }: ArmResults): CSSProperties {
  return { "--series": COLOURS[plan.bots.indexOf(arm.bot) % COLOURS.length] ?? "var(--text)" } as CSSProperties;
}

/** A figure as a share of `full`, with its interval as a whisker. */
export function Bar({ estimate, full = 1 }: { estimate: Estimate | undefined; full?: number }): ReactNode {
  const share = (value: number): number => (full > 0 ? 100 * Math.min(1, Math.max(0, value / full)) : 0);
  return (
    <span className="lab-bar">
      {estimate && <i style={{ width: `${share(estimate.value)}%` }} />}
      {estimate && <u style={{ left: `${share(estimate.low)}%`, right: `${100 - share(estimate.high)}%` }} />}
    </span>
  );
}
