import type { ReactNode } from "react";

interface Props<T> {
  label: string;
  options: readonly T[];
  /** Of the chosen option. */
  index: number;
  nameOf(option: T): string;
  hintOf?(option: T): string;
  /** If this gives more than one heading, the options stand under them. */
  groupOf?(option: T): string;
  onChange(option: T): void;
}

export function Select<T>({ label, options, index, nameOf, hintOf, groupOf, onChange }: Props<T>): ReactNode {
  const groups = options.map((option) => groupOf?.(option));
  const headings = [...new Set(groups)];
  const under = (heading: string | undefined): ReactNode =>
    options.map(
      (option, i) =>
        groups[i] === heading && (
          // biome-ignore lint/suspicious/noArrayIndexKey: an option holds no state, and two may have one name
          <option key={i} value={i} title={hintOf?.(option)}>
            {nameOf(option)}
          </option>
        ),
    );
  return (
    <select
      className="input lab-select"
      aria-label={label}
      title={index >= 0 ? hintOf?.(options[index]) : undefined}
      value={index}
      onChange={({ currentTarget }) => onChange(options[Number(currentTarget.value)])}
    >
      {headings.length > 1
        ? headings.map((heading) => (
            <optgroup key={heading} label={heading}>
              {under(heading)}
            </optgroup>
          ))
        : under(headings[0])}
    </select>
  );
}
