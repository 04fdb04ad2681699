import { clamp } from "@amberdeck/runtime/kit";
import { isDrum, LOUDEST } from "@amberdeck/runtime/sound";
import { type Settings, shortened } from "../source/model.ts";
import type { Struck } from "./voices.ts";

/** General MIDI makes a note this much louder for ten times the velocity. */
const DECIBELS_A_DECADE = 40;
const DECIBELS_A_VOLUME = 3;
/** A softer note would be lost under the other channels. */
const SOFTEST_ACCENT = -5;

function velocityOf({ sources }: Struck): number {
  return Math.max(...sources.map(({ velocity }) => velocity));
}

/** Each drum is judged against its own kind, since the deck's drums are in balance already. */
function kindOf({ word }: Struck): string {
  return isDrum(word) ? word : "pitched";
}

/**
 * The steps of volume by which each note of a line is louder than its usual note. Only whole steps count, so the small
 * unevenness of a player's hand leaves nothing in the source.
 */
export function accentsOf(line: readonly Struck[]): number[] {
  const usual = new Map(
    [...new Set(line.map(kindOf))].map((kind) => {
      const velocities = line.filter((note) => kindOf(note) === kind).map(velocityOf);
      return [kind, velocities.sort((a, b) => a - b)[velocities.length >> 1]];
    }),
  );
  return line.map((note) => {
    const decibels = DECIBELS_A_DECADE * Math.log10(velocityOf(note) / Number(usual.get(kindOf(note))));
    return Math.max(SOFTEST_ACCENT, Math.trunc(decibels / DECIBELS_A_VOLUME));
  });
}

/** What one pattern's voice must say to have these accents, of which a rest has none. It says nothing if it can. */
export function accentedVoice(accents: readonly (number | undefined)[], usualVolume: number): Settings {
  if (!accents.some(Boolean)) return {};
  // A rest keeps the volume of the note before it, so that the list runs evenly.
  let last = accents.find((accent) => accent !== undefined) ?? 0;
  const volumes = accents.map((accent) => {
    last = accent ?? last;
    return clamp(usualVolume + last, 1, LOUDEST);
  });
  return { volume: shortened(volumes) };
}
