import type { ReactNode } from "react";

interface NameFieldProps {
  label?: string;
  value: string;
  /** The dialog around it says why. */
  isRefused: boolean;
  onChange(value: string): void;
  onEnter?(): void;
}

/** A dialog's field for the name of something. */
export function NameField({ label = "Name", value, isRefused, onChange, onEnter }: NameFieldProps): ReactNode {
  return (
    <label className="field">
      {label}
      <input
        className="input mono"
        value={value}
        spellCheck={false}
        aria-invalid={isRefused}
        onChange={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && onEnter?.()}
      />
    </label>
  );
}
