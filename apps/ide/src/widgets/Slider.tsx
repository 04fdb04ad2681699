import type { CSSProperties, ReactNode } from "react";

interface SliderProps {
  /** The accessible name; it is not shown. */
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number | "any";
  disabled?: boolean;
  onChange(value: number): void;
}

export function Slider({ label, onChange, ...range }: SliderProps): ReactNode {
  const filled = range.max > range.min ? (range.value - range.min) / (range.max - range.min) : 0;
  return (
    <input
      type="range"
      className="slider"
      aria-label={label}
      style={{ "--filled": `${filled * 100}%` } as CSSProperties}
      onChange={(event) => onChange(event.currentTarget.valueAsNumber)}
      {...range}
    />
  );
}
