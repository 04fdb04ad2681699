import { REST } from "@amberdeck/runtime/sound";
import { changed, isSame, lengthOf, NO_VOICES, type Pattern, type Tune, UNNAMED } from "../source/model.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** a to z, then a2 to z2, and so on. */
export function patternName(index: number): string {
  const round = Math.floor(index / LETTERS.length);
  return LETTERS[index % LETTERS.length] + (round === 0 ? "" : round + 1);
}

export function blankPattern(name: string, length: number): Pattern {
  return { name, settings: {}, voices: NO_VOICES, channels: [new Array(length).fill(REST), [], []] };
}

/** The patterns as they are played. There is at least one. */
export function orderOf({ settings, patterns }: Tune): Pattern[] {
  const named = new Map(patterns.map((pattern) => [pattern.name, pattern]));
  const played = settings.order?.flatMap((name) => named.get(String(name)) ?? []) ?? [];
  return played.length > 0 ? played : [...patterns];
}

/** The step at which each place in the order starts, and then the step at which the tune ends. */
export function startsOf(tune: Tune): number[] {
  const starts = [0];
  for (const pattern of orderOf(tune)) starts.push(starts[starts.length - 1] + lengthOf(pattern));
  return starts;
}

/** The place in the order that the tune goes back to, unless it plays once. */
export function loopOf(tune: Tune): number | undefined {
  if (tune.settings.once) return undefined;
  const [place = 0] = tune.settings.loop ?? [];
  return typeof place === "number"
    ? place
    : Math.max(
        0,
        orderOf(tune).findIndex(({ name }) => name === place),
      );
}

/** An order that is the same as the written one is not spelt out, and a loop point goes by name where it can. */
export function arranged(tune: Tune, names: readonly string[], loop: number | undefined): Tune {
  const isAsWritten = isSame(
    names,
    tune.patterns.map(({ name }) => name),
  );
  const isByName = loop !== undefined && names.indexOf(names[loop]) === loop;
  const settings = changed(tune.settings, {
    order: isAsWritten && !tune.settings.order ? undefined : names,
    loop: loop ? [isByName ? names[loop] : loop] : undefined,
    once: loop === undefined ? [] : undefined,
  });
  return { ...tune, settings };
}

function namesOf(tune: Tune): string[] {
  return orderOf(tune).map(({ name }) => name);
}

export function withLoop(tune: Tune, loop: number | undefined): Tune {
  return arranged(tune, namesOf(tune), loop);
}

export function withPattern(tune: Tune, name: string, change: (pattern: Pattern) => Pattern): Tune {
  return { ...tune, patterns: tune.patterns.map((pattern) => (pattern.name === name ? change(pattern) : pattern)) };
}

export function renamed(tune: Tune, from: string, to: string): Tune {
  const names = namesOf(tune).map((name) => (name === from ? to : name));
  return arranged(
    withPattern(tune, from, (pattern) => ({ ...pattern, name: to })),
    names,
    loopOf(tune),
  );
}

function freePatternName({ patterns }: Tune): string {
  const taken = new Set(patterns.map(({ name }) => name));
  let index = 0;
  while (taken.has(patternName(index))) index++;
  return patternName(index);
}

/** What can be put into the order: a blank pattern or a copy, as long as the one before it; or a pattern by its name. */
export type Addition = "blank" | "copy" | { readonly again: string };

/** Puts something into the order after a place. A tune that had no patterns gets them. */
export function inserted(before: Tune, place: number, addition: Addition): Tune {
  const tune = before.patterns[0].name === UNNAMED ? renamed(before, UNNAMED, patternName(0)) : before;
  const neighbour = orderOf(tune)[place];
  const name = typeof addition === "string" ? freePatternName(tune) : addition.again || neighbour.name;
  const made = addition === "copy" ? { ...neighbour, name } : blankPattern(name, lengthOf(neighbour) || 1);
  const patterns = typeof addition === "string" ? [...tune.patterns, made] : tune.patterns;
  const loop = loopOf(tune);
  const names = namesOf(tune).toSpliced(place + 1, 0, name);
  return arranged({ ...tune, patterns }, names, loop !== undefined && loop > place ? loop + 1 : loop);
}

/** Takes a place out of the order, which must have another. A pattern that is then played nowhere is deleted. */
export function removed(tune: Tune, place: number): Tune {
  const [gone, names] = [namesOf(tune)[place], namesOf(tune).toSpliced(place, 1)];
  const patterns = tune.patterns.filter(({ name }) => name !== gone || names.includes(name));
  const loop = loopOf(tune);
  return arranged({ ...tune, patterns }, names, loop && Math.min(loop > place ? loop - 1 : loop, names.length - 1));
}

/** Moves what is at one place in the order to another. The loop point stays at its place. */
export function reordered(tune: Tune, from: number, to: number): Tune {
  const names = namesOf(tune);
  return arranged(tune, names.toSpliced(from, 1).toSpliced(to, 0, names[from]), loopOf(tune));
}
