import type { ReactNode } from "react";
import { NumberField } from "../../widgets/index.ts";

interface SizeFieldsProps {
  /** The accessible names of the two fields. */
  names: readonly [string, string];
  width: number;
  height: number;
  most: number;
  onChange(width: number, height: number): void;
}

export function SizeFields({ names, width, height, most, onChange }: SizeFieldsProps): ReactNode {
  const side = { className: "art-size", min: 1, max: most };
  return (
    <span className="row art-sizes">
      <NumberField {...side} label={names[0]} value={width} onCommit={(next) => onChange(next, height)} />
      <span className="dim">×</span>
      <NumberField {...side} label={names[1]} value={height} onCommit={(next) => onChange(width, next)} />
    </span>
  );
}
