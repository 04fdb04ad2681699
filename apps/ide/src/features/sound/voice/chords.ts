/** The other notes of some chords, in semitones above the first. */
export const CHORDS: Readonly<Record<string, readonly number[]>> = {
  None: [],
  Major: [4, 7],
  Minor: [3, 7],
  Seventh: [4, 7, 10],
  "Major seventh": [4, 7, 11],
  "Minor seventh": [3, 7, 10],
  Suspended: [5, 7],
  Diminished: [3, 6],
  Fifth: [7],
  Octave: [12],
};
