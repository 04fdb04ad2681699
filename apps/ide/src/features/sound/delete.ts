import { currentProject } from "../../project/index.ts";
import { askChoice } from "../../widgets/index.ts";
import { dropInstrument, removeForm } from "./changes.ts";
import { findSound, type SoundName } from "./source/definitions.ts";
import { type Uses, usesOf } from "./source/uses.ts";

const MOST_LISTED = 5;

function listed(names: readonly string[]): string {
  const more = names.length > MOST_LISTED ? [`${names.length - MOST_LISTED} more`] : [];
  return new Intl.ListFormat("en-GB").format([...names.slice(0, MOST_LISTED), ...more]);
}

function warningOf({ sounds, places }: Uses): string {
  const names = sounds.map(({ name }) => name);
  return [
    names.length > 0 && `It is used by ${listed(names)}, which will play without it.`,
    places.length > 0 && `The code at ${listed(places)} names it, and will raise an error until you change it.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Asks first if the sound is in use. An instrument is also taken out of the sounds that name it, in one step of undo. */
export async function deleteSound(sound: SoundName): Promise<void> {
  const uses = usesOf(currentProject().files, sound);
  const message = warningOf(uses);
  if (message && !(await askChoice({ title: `Delete ${sound.name}?`, message, choices: ["Delete"] }))) return;
  for (const user of uses.sounds) dropInstrument(user, sound.name);
  const definition = findSound(currentProject().files, sound);
  if (definition && !definition.fault) removeForm(definition);
}
