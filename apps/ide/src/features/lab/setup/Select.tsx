import type { ReactNode } from "react";

interface Props<T> {
  label: string;
  options: readonly T[];
  /** Of the chosen option. */
  index: number;
  nameOf(option: T): string;
  hintOf?(option: T): string;
  onChange(option: T): void;
}

export function Select<T>({ label, options, index, nameOf, hintOf, onChange }: Props<T>): ReactNode {
  return (
    <select
      className="input lab-select"
      aria-label={label}
      title={index >= 0 ? hintOf?.(options[index]) : undefined}
      value={index}
      onChange={({ currentTarget }) => onChange(options[Number(currentTarget.value)])}
    >
      {options.map((option, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an option holds no state, and two may have one name
        <option key={i} value={i} title={hintOf?.(option)}>
          {nameOf(option)}
        </option>
      ))}
    </select>
  );
}
