import { create } from "zustand";
import { currentProject, keptWithProject, restoreForEachProject } from "../../project/index.ts";
import { claimFocus, type FocusClaim } from "../../widgets/index.ts";
import { showPanel } from "../../workbench/index.ts";
import type { SoundName } from "./source/definitions.ts";

interface OnShow {
  readonly sound?: SoundName;
  /** In a tune: the place in its order that is on show, and the channel that is being written. */
  readonly place: number;
  readonly channel: number;
}

interface SoundChoice extends OnShow {
  /** What the project last had on show has been read from storage. */
  readonly isRestored: boolean;
  /** The panel is to give the keys to its editor, once that is on show. */
  readonly mayFocus?: FocusClaim;
}

const START = { place: 0, channel: 0 };

/** What the Sound panel has on show. */
export const useSoundChoice = create((): SoundChoice => ({ ...START, isRestored: false }));

function onShow({ sound, place, channel }: SoundChoice): OnShow {
  return { sound, place, channel };
}

const kept = keptWithProject<OnShow>("sound-on-show", 1);

restoreForEachProject(useSoundChoice, async (project) => {
  const stored = await kept.read(project);
  if (project !== currentProject().id) return;
  // A sound that was opened meanwhile is the later word.
  useSoundChoice.setState(({ sound }) => ({ ...(sound ? {} : stored), isRestored: true }));
});

useSoundChoice.subscribe((choice, before) => {
  // No work is lost if this cannot be stored, so nothing is said.
  if (choice.isRestored && before.isRestored) kept.write(currentProject().id, onShow(choice)).catch(() => {});
});

export function openSound({ kind, name, file }: SoundName, { focus = true } = {}): void {
  useSoundChoice.setState({ ...START, sound: { kind, name, file }, mayFocus: focus ? claimFocus() : undefined });
  showPanel("sound");
}

/** Gives the function that shows again what is on show now. */
export function wayBack(): () => void {
  const shown = onShow(useSoundChoice.getState());
  return () => {
    useSoundChoice.setState(shown);
    showPanel("sound");
  };
}
