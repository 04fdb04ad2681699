// The cart on the deck as the lab names it: a used cart's things are bare wherever only one cart has the name.
import type { Catalogue } from "@amberdeck/emulator/session";
import { withShortNames } from "@amberdeck/lab/playtest";
import { useMemo } from "react";
import { isSameSubject, pickedFirst, type Subject, subjectOf, subjectsOf, WHOLE_CART } from "../../machine/entry.ts";
import { useMachine } from "../../machine/index.ts";
import type { MachineState } from "../../machine/store.ts";

export interface LabDeck {
  readonly outline: Catalogue;
  /** What the picker is set to, or the whole cart if an edit has taken that away. */
  readonly subject: Subject;
  /** What the picker is still set to, in that case. */
  readonly lostSubject?: Subject;
  /** The sliders that are off their defaults. */
  readonly moved: readonly (readonly [name: string, value: number])[];
}

/** A subject of one catalogue under the name that it has in another, which lists the same things. */
function renamed(subject: Subject, from: Catalogue, to: Catalogue): Subject {
  const index = subjectsOf(from).findIndex((each) => isSameSubject(each, subject));
  return index < 0 ? WHOLE_CART : { ...subject, name: subjectsOf(to)[index].name };
}

/** The picker's name for a subject, from the lab's name for it. */
export function deckSubject(subject: Subject): Subject {
  const { outline } = useMachine.getState();
  return renamed(subject, withShortNames(outline), outline);
}

export function labDeck({ outline, moved, entry }: Pick<MachineState, "moved" | "outline" | "entry">): LabDeck {
  const tunables = pickedFirst(outline, entry);
  const short = withShortNames({ ...outline, tunables });
  const names = new Map(tunables.map(({ name }, i) => [name, short.tunables[i].name]));
  const picked = subjectOf(entry);
  const subject = renamed(picked, outline, short);
  return {
    outline: short,
    subject,
    lostSubject: subject.kind === picked.kind ? undefined : picked,
    moved: [...moved].flatMap(([full, value]) => {
      const name = names.get(full);
      return name === undefined ? [] : [[name, value] as const];
    }),
  };
}

export function useLabDeck(): LabDeck {
  const outline = useMachine((machine) => machine.outline);
  const moved = useMachine((machine) => machine.moved);
  const entry = useMachine((machine) => machine.entry);
  return useMemo(() => labDeck({ outline, moved, entry }), [outline, moved, entry]);
}

/** The name of a tunable's slider, from the lab's name for it. */
export function sliderName(name: string): string {
  const { outline } = useMachine.getState();
  return outline.tunables[withShortNames(outline).tunables.findIndex((each) => each.name === name)]?.name ?? name;
}
