import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../../../widgets/index.ts";

interface Props {
  label: string;
  all: readonly string[];
  chosen: readonly string[];
  hintOf(name: string): string | undefined;
  onChange(chosen: string[]): void;
}

/** Picks any number of names. */
export function Chips({ label, all, chosen, hintOf, onChange }: Props): ReactNode {
  const toggle = (name: string): void =>
    onChange(chosen.includes(name) ? chosen.filter((other) => other !== name) : [...chosen, name]);
  return (
    <fieldset className="lab-chips" aria-label={label}>
      {all.map((name) => (
        <Button
          key={name}
          icon={Check}
          title={hintOf(name)}
          aria-pressed={chosen.includes(name)}
          onClick={() => toggle(name)}
        >
          <span className="truncate">{name}</span>
        </Button>
      ))}
    </fieldset>
  );
}
