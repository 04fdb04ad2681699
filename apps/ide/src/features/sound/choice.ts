import { create } from "zustand";
import { onProjectChange } from "../../project/index.ts";
import { showPanel } from "../../workbench/index.ts";
import type { SoundName } from "./source/definitions.ts";

interface SoundChoice {
  readonly sound?: SoundName;
  /** In a tune: the place in its order that is on show, and the channel that is being written. */
  readonly place: number;
  readonly channel: number;
  /** The panel is to give the keys to its editor, once that is on show. */
  readonly wantsKeys?: boolean;
}

const FIRST: SoundChoice = { place: 0, channel: 0 };

/** What the Sound panel has on show. */
export const useSoundChoice = create(() => FIRST);

onProjectChange(({ id }, before) => {
  if (id !== before?.id) useSoundChoice.setState(FIRST, true);
});

export function openSound({ kind, name, file }: SoundName, { wantsKeys = true } = {}): void {
  useSoundChoice.setState({ ...FIRST, sound: { kind, name, file }, wantsKeys }, true);
  showPanel("sound");
}

/** Gives the function that shows again what is on show now. */
export function wayBack(): () => void {
  const choice = useSoundChoice.getState();
  return () => {
    useSoundChoice.setState(choice, true);
    showPanel("sound");
  };
}
