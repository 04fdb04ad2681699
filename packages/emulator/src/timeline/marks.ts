import type { Happening } from "@amberdeck/runtime";
import type { Action, TickEffects } from "../session/index.ts";

export const MARK_KINDS = ["input", "surface", "event", "outcome", "edit", "error"] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

/** Something that happened in a tick. */
export interface Mark {
  readonly kind: MarkKind;
  readonly text: string;
}

const MOST_HAPPENINGS = 6;
const LONGEST_TEXT = 120;

export function mark(kind: MarkKind, text: string): Mark {
  // Joining makes a new string, where a slice would keep all of the long one alive.
  return { kind, text: text.length > LONGEST_TEXT ? [...text.slice(0, LONGEST_TEXT), "…"].join("") : text };
}

function happeningMark({ kind, name, detail }: Happening): Mark {
  const onBus = kind === "event" || kind === "goal";
  return mark(onBus ? "event" : "surface", `${kind} ${name} ${detail}`.trim());
}

export function effectMarks({ happenings, commits, error }: TickEffects): Mark[] {
  const all = happenings.map(happeningMark);
  return [
    ...(error ? [mark("error", error.message)] : []),
    ...commits.slice(0, MOST_HAPPENINGS).map(({ schema, value }) => {
      return mark("outcome", `${schema}: ${Object.values(value).join(" ")}`);
    }),
    ...all.filter(({ kind }) => kind === "surface").slice(0, MOST_HAPPENINGS),
    ...all.filter(({ kind }) => kind === "event").slice(0, MOST_HAPPENINGS),
  ];
}

/** Presses and moved tunables. Releases and the trackpoint would mark nearly every tick of an experience. */
export function inputMarks(actions: readonly Action[]): Mark[] {
  return actions.flatMap((action) => {
    if (action.kind === "set") return mark("input", `set ${action.name} ${action.value}`);
    return action.kind === "down" ? mark("input", action.key) : [];
  });
}
