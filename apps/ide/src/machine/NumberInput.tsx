import { type ComponentProps, type ReactNode, useState } from "react";

interface Props extends Omit<ComponentProps<"input">, "value" | "onChange"> {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Fractions are refused unless this is "any". */
  step?: "any";
  onCommit(value: number): void;
}

/** A number that takes effect on Enter or on leaving. One that does not fit is marked, and takes no effect. */
export function NumberInput({ label, value, min, max, step, onCommit, className = "", ...rest }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const number = typed?.trim() ? Number(typed) : Number.NaN;
  const fits = number >= min && number <= max && (step === "any" || Number.isInteger(number));
  const wrong = typed !== undefined && !fits;
  const commit = (): void => {
    setTyped(undefined);
    if (fits && number !== value) onCommit(number);
  };
  return (
    <input
      {...rest}
      className={`input mono ${className}`}
      inputMode="decimal"
      aria-label={label}
      aria-invalid={wrong}
      title={`${step === "any" ? "A number" : "A whole number"} from ${min} to ${max}`}
      value={typed ?? String(value)}
      onChange={(event) => setTyped(event.currentTarget.value)}
      onBlur={commit}
      onKeyDown={({ key, currentTarget }) => {
        if (key === "Escape") setTyped(undefined);
        if (key !== "Enter") return;
        currentTarget.setCustomValidity(wrong ? currentTarget.title : "");
        if (currentTarget.reportValidity()) commit();
      }}
    />
  );
}
