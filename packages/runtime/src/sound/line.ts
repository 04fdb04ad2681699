import { HIT, HOLD, hzOf, isDrum, REST, readPitched } from "./notes.ts";
import { LOUDEST, tonePeriod } from "./psg.ts";
import { DRUM_SOUNDS, type Timbre, timbreOf } from "./voice.ts";

/** The noise period of a hit that is given none. */
export const HIT_NOISE = 8;

/** One step of one channel, as it is written. */
export interface WrittenStep {
  readonly word: string;
  readonly volume: number;
  readonly noise: number;
  readonly timbre: Timbre;
  /** How long the step lasts. */
  readonly ticks: number;
}

/** What stays the same from when a note is struck until it ends. */
export interface Strike {
  /** The tone period of its pitch, or 0 if it has no tone. */
  readonly period: number;
  readonly pitch: number;
  readonly timbre: Timbre;
  readonly arpeggio: readonly number[];
  /** It starts this many semitones away, and takes `slideTicks` to reach its pitch. */
  readonly slideFrom: number;
  readonly slideTicks: number;
  /** Its pitch changes while it sounds. */
  readonly bends: boolean;
  /** A drum is not transposed. */
  readonly isDrum: boolean;
}

/** One step of one channel, ready to play. */
export interface SoundingStep {
  readonly strike: Strike;
  readonly noise: number;
  readonly volume: number;
  /** The ticks from when the note was struck to the start of this step. */
  readonly age: number;
  readonly isRest: boolean;
}

function strikeOf(timbre: Timbre, pitch: number | undefined, more: Partial<Strike> = {}): Strike {
  const { arpeggio = timbre.arpeggio, slideFrom = 0, slideTicks = 0, isDrum = false } = more;
  const period = pitch === undefined ? 0 : tonePeriod(hzOf(pitch));
  const wavers = timbre.vibratoDepth > 0 || timbre.sweep !== 0 || arpeggio.some((interval) => interval !== 0);
  const bends = period > 0 && (wavers || slideFrom !== 0);
  return { period, pitch: pitch ?? 0, timbre, arpeggio, slideFrom, slideTicks, bends, isDrum };
}

const SILENT: SoundingStep = Object.freeze({
  strike: strikeOf(timbreOf({}, true), undefined),
  noise: 0,
  volume: 0,
  age: 0,
  isRest: true,
});

/** The ticks that the first `steps` of the note at `at` take, or the whole note if it is shorter. */
function ticksOf(cells: readonly WrittenStep[], at: number, steps: number): number {
  let ticks = 0;
  for (let i = 0; i < steps && (i === 0 || cells[at + i]?.word === HOLD); i++) {
    ticks += cells[at + i].ticks * Math.min(1, steps - i);
  }
  return ticks;
}

function strike(cells: readonly WrittenStep[], at: number, before: Strike): Strike {
  const { word, timbre } = cells[at];
  if (isDrum(word)) return strikeOf(DRUM_SOUNDS[word].timbre, DRUM_SOUNDS[word].pitch, { isDrum: true });
  const note = readPitched(word);
  if (!note) return strikeOf(timbre, undefined);
  const slideTicks = before.period > 0 && !before.isDrum ? ticksOf(cells, at, note.slide || timbre.slide) : 0;
  return strikeOf(timbre, note.pitch, {
    arpeggio: note.chord.length > 0 ? [0, ...note.chord] : timbre.arpeggio,
    slideFrom: slideTicks > 0 ? before.pitch - note.pitch : 0,
    slideTicks,
  });
}

/** Joins a channel's cells into notes. */
function joined(cells: readonly WrittenStep[]): SoundingStep[] {
  let last = SILENT;
  let struck = REST;
  return cells.map(({ word, volume, noise }, at): SoundingStep => {
    const isHeld = word === HOLD;
    if (!isHeld) struck = word;
    if (struck === REST) last = SILENT;
    else {
      const drum = isDrum(struck) ? DRUM_SOUNDS[struck] : undefined;
      last = {
        strike: isHeld ? last.strike : strike(cells, at, last.strike),
        noise: drum?.noise ?? (struck === HIT ? noise || (isHeld ? last.noise : HIT_NOISE) : noise),
        volume: drum && volume > 0 ? Math.max(1, Math.min(volume + drum.accent, LOUDEST)) : volume,
        age: isHeld ? last.age + cells[at - 1].ticks : 0,
        isRest: false,
      };
    }
    return last;
  });
}

/** Whether a step holds the note before it or slides from it. A hold at the very start is always a rest. */
function followsOn(cells: readonly WrittenStep[], at: number): boolean {
  const { word, timbre } = cells[at];
  return word === HOLD ? at > 0 : timbre.slide > 0 || Boolean(readPitched(word)?.slide);
}

/** One channel of a score, ready to play. */
export interface SoundingLine {
  readonly steps: readonly SoundingStep[];
  /** The same steps once the score has gone round, when the note before the loop point is the score's last. */
  readonly loopedSteps: readonly SoundingStep[];
  /** If the whole loop holds one note, how much older that is in each further lap. Otherwise 0. */
  readonly agesBy: number;
}

/** `loop` is the step to go back to after the last, if there is one. */
export function compileLine(cells: readonly WrittenStep[], loop: number | undefined): SoundingLine {
  if (loop === undefined || !followsOn(cells, loop)) {
    const steps = joined(cells);
    return { steps, loopedSteps: steps, agesBy: 0 };
  }
  const lap = cells.slice(loop);
  const twice = joined(cells.concat(lap));
  const agesBy = lap.every(({ word }) => word === HOLD) ? ticksOf(cells, loop, lap.length) : 0;
  return { steps: twice.slice(0, cells.length), loopedSteps: twice.toSpliced(loop, lap.length), agesBy };
}
