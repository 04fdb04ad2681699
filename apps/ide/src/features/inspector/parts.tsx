import type { Inspection } from "@amberdeck/emulator/session";
import type { ReactNode } from "react";
import { useAnswer } from "../../machine/query.ts";
import { seek } from "../../machine/transport.ts";
import { toastError } from "../../widgets/index.ts";

/** Some fields of the deck as it stands. A panel renders only when one of its own fields changes. */
export function useInspection<Field extends keyof Inspection>(...fields: Field[]): Pick<Inspection, Field> | undefined {
  return useAnswer((host) => host.inspect(fields));
}

export function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="inspector-card" aria-label={title}>
      <h2 className="legend">{title}</h2>
      {children}
    </section>
  );
}

/** One line of a card: a name, and what there is to say of it at the right. */
export function Fact({
  name,
  children,
  tone = "",
}: {
  name: ReactNode;
  children?: ReactNode;
  tone?: string;
}): ReactNode {
  return (
    <div className="inspector-fact">
      <span className={`mono ${tone}`}>{name}</span> <span className="dim">{children}</span>
    </div>
  );
}

export function TickLink({ tick }: { tick: number }): ReactNode {
  return (
    <button
      type="button"
      className="link mono"
      aria-label={`Go to tick ${tick}`}
      onClick={() => seek(tick).catch(toastError)}
    >
      {tick}
    </button>
  );
}
