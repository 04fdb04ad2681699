import "./meter.css";
import type { CSSProperties, ReactNode } from "react";

export interface Level {
  readonly value: number;
  readonly limit: number;
}

export function MeterBar({ value, limit }: Level): ReactNode {
  const style = { "--filled": `${Math.min(1, value / limit) * 100}%` } as CSSProperties;
  return <span className="meter-bar" data-over={value > limit} style={style} />;
}
