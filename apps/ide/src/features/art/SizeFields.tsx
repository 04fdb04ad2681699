import type { ReactNode } from "react";

interface SizeFieldsProps {
  /** The accessible names of the two fields. */
  names: readonly [string, string];
  width: number;
  height: number;
  most: number;
  onChange(width: number, height: number): void;
}

interface FieldProps {
  name: string;
  value: number;
  most: number;
  onChange(value: number): void;
}

/** Takes effect on Enter or on leaving, since the 1 on the way to 12 would crop the picture. */
function Field({ name, value, most, onChange }: FieldProps): ReactNode {
  const accept = (input: HTMLInputElement): void => {
    if (!input.validity.valid) input.value = `${value}`;
    else if (input.valueAsNumber !== value) onChange(input.valueAsNumber);
  };
  const follow = (input: HTMLInputElement | null): void => {
    if (!input || input.defaultValue === `${value}`) return;
    input.defaultValue = `${value}`;
    input.value = `${value}`;
  };
  return (
    <input
      ref={follow}
      className="input art-size"
      type="number"
      aria-label={name}
      min={1}
      max={most}
      required
      onBlur={(event) => accept(event.currentTarget)}
      onKeyDown={(event) => event.key === "Enter" && accept(event.currentTarget)}
    />
  );
}

export function SizeFields({ names, width, height, most, onChange }: SizeFieldsProps): ReactNode {
  return (
    <span className="row art-sizes">
      <Field name={names[0]} value={width} most={most} onChange={(next) => onChange(next, height)} />
      <span className="dim">×</span>
      <Field name={names[1]} value={height} most={most} onChange={(next) => onChange(width, next)} />
    </span>
  );
}
