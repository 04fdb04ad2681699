import { clamp } from "@amberdeck/runtime/kit";
import { HIGHEST_BPM, LOWEST_BPM, SLOWEST_SPEED } from "@amberdeck/runtime/sound";
import type { ReactNode } from "react";
import { NumberField } from "../../widgets/index.ts";
import { changed, isComputed, type Settings } from "./source/model.ts";

/** A speed of one tick a step is this many beats a minute. */
const BPM_AT_SPEED_1 = 300;

interface TempoFieldProps {
  label?: string;
  settings: Settings;
  /** The speed that holds where no tempo is written. Without it, the tempo can only be in beats a minute. */
  usualSpeed?: number;
  onChange(settings: Settings): void;
}

export function TempoField({ label = "Tempo", settings, usualSpeed, onChange }: TempoFieldProps): ReactNode {
  const head = settings.bpm ? "bpm" : "speed";
  if (isComputed(settings, head)) {
    return (
      <span className="row" title="It is computed, so edit it in the source">
        <span className="legend">{label}</span>
        <code>{`(${head} ${settings[head]?.join(" ")})`}</code>
      </span>
    );
  }
  const value = Number(settings[head]?.[0] ?? usualSpeed);
  const rule =
    head === "bpm" ? ({ min: LOWEST_BPM, max: HIGHEST_BPM, step: "any" } as const) : { min: 1, max: SLOWEST_SPEED };
  const convert = (): void => {
    const other = BPM_AT_SPEED_1 / value;
    const speed = head === "bpm" ? [Math.max(1, Math.round(other))] : undefined;
    const bpm = head === "bpm" ? undefined : [clamp(Number(other.toFixed(2)), LOWEST_BPM, HIGHEST_BPM)];
    onChange(changed(settings, { speed, bpm }));
  };
  return (
    <span className="row">
      <span className="legend">{label}</span>
      <NumberField
        className="sound-number"
        label={label}
        {...{ value, ...rule }}
        onCommit={(next) => onChange(changed(settings, { [head]: [next] }))}
      />
      <select className="input" aria-label="Unit of the tempo" value={head} disabled={!usualSpeed} onChange={convert}>
        <option value="bpm">bpm</option>
        <option value="speed">ticks</option>
      </select>
    </span>
  );
}
