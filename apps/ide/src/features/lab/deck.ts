// The cart on the deck as the lab names it: a used cart's things are bare wherever only one cart has the name.
import type { Catalogue } from "@amberdeck/emulator/session";
import { withShortNames } from "@amberdeck/lab/playtest";
import { useMemo } from "react";
import { useMachine } from "../../machine/index.ts";
import type { MachineState } from "../../machine/store.ts";

export interface LabDeck {
  readonly outline: Catalogue;
  /** The sliders that are off their defaults. */
  readonly moved: readonly (readonly [name: string, value: number])[];
}

export function labDeck({ outline, moved }: Pick<MachineState, "moved" | "outline">): LabDeck {
  const short = withShortNames(outline);
  const names = new Map(outline.tunables.map(({ name }, i) => [name, short.tunables[i].name]));
  return {
    outline: short,
    moved: [...moved].flatMap(([full, value]) => {
      const name = names.get(full);
      return name === undefined ? [] : [[name, value] as const];
    }),
  };
}

export function useLabDeck(): LabDeck {
  const outline = useMachine((machine) => machine.outline);
  const moved = useMachine((machine) => machine.moved);
  return useMemo(() => labDeck({ outline, moved }), [outline, moved]);
}

/** The name of a tunable's slider, from the lab's name for it. */
export function sliderName(name: string): string {
  const { outline } = useMachine.getState();
  return outline.tunables[withShortNames(outline).tunables.findIndex((each) => each.name === name)]?.name ?? name;
}
