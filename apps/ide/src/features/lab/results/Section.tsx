import { type ReactNode, useState } from "react";
import { Button } from "../../../widgets/index.ts";

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="lab-section" aria-label={title}>
      <h4 className="legend">{title}</h4>
      {children}
    </section>
  );
}

/** The first few of a list, and a button for the rest. */
export function useFirst<T>(all: readonly T[], first: number, noun: string): [readonly T[], ReactNode] {
  const [whole, setWhole] = useState(false);
  const button = all.length > first && (
    <Button variant="quiet" aria-expanded={whole} onClick={() => setWhole(!whole)}>
      {whole ? `Show fewer ${noun}` : `Show all ${all.length} ${noun}`}
    </Button>
  );
  return [whole ? all : all.slice(0, first), button];
}
