import { CELL, type Instruction, Op } from "../compile/instruction.ts";
import type { Machine } from "../machine.ts";
import type { Span } from "../span.ts";
import { Pair, spanOf, type Value } from "../values.ts";

/** A place in the source that is watched: a form that may run, or a comparison. */
export class Watched {
  /** The results that a comparison has had since the last `rearm`, a bit each. */
  results = 0;
  /** The `roughGap` of the nearest that its two sides have been. */
  nearest = Number.POSITIVE_INFINITY;
  hasRun = false;

  constructor(
    /** The same in every machine that loads these sources. */
    readonly key: string,
    readonly span: Span,
  ) {}

  /** It is a comparison that has gone both ways. */
  get isSettled(): boolean {
    return this.results === BOTH_RESULTS;
  }
}

/** A form ran for the first time, or the two sides of a comparison that has had only one result came nearer than ever. */
export type CoverageNews =
  | { readonly kind: "ran"; readonly place: Watched }
  | { readonly kind: "nearer"; readonly place: Watched; readonly gap: number };

const BOTH_RESULTS = 3;
/** Of two lists or strings, only this many items are compared. */
const MOST_COMPARED = 64;
const FLOAT = new Float32Array(1);
const FLOAT_BITS = new Int32Array(FLOAT.buffer);

/** Grows by sixteen each time that the distance doubles. */
function roughGap(distance: number): number {
  FLOAT[0] = 1 + distance;
  return FLOAT_BITS[0] >> 19;
}

/** At how many places two strings differ. */
function textDistance(x: string, y: string): number {
  let distance = 0;
  for (let i = Math.min(MOST_COMPARED, Math.max(x.length, y.length)); i-- > 0; ) if (x[i] !== y[i]) distance++;
  return distance;
}

/** At how many places two lists differ. What one has and the other lacks differs too. */
function listDistance(x: Value, y: Value): number {
  const waiting = [x, y];
  let distance = 0;
  for (let at = 0; at < waiting.length && at < 4 * MOST_COMPARED; at += 2) {
    const [one, other] = [waiting[at], waiting[at + 1]];
    if (one === other) continue;
    if (one instanceof Pair && other instanceof Pair) waiting.push(one.car, other.car, one.cdr, other.cdr);
    else if (one instanceof Pair) waiting.push(0, null, one.cdr, other);
    else if (other instanceof Pair) waiting.push(0, null, one, other.cdr);
    else distance++;
  }
  return distance;
}

/** How far apart the two sides of a comparison are, if that can be told. Only `equal?`, a Fixed, looks into lists. */
function distanceOf(test: Op, x: Value, y: Value): number | undefined {
  if (typeof x === "number" && typeof y === "number") return Math.abs(x - y);
  if (typeof x === "string" && typeof y === "string") return textDistance(x, y);
  return test === Op.Fixed && (x instanceof Pair || y instanceof Pair) ? listDistance(x, y) : undefined;
}

/**
 * Tells which forms run. Give it to a machine before any source is loaded; machines may share one. It is no part of a
 * snapshot, and it changes no result and no count of steps. Each of its instructions becomes a Nop once it has nothing
 * more to tell, so covered code runs nearly as fast as plain code.
 */
export class Coverage {
  private readonly places = new Map<string, Watched>();
  private readonly compiledForms: Watched[] = [];
  private readonly silenced: [Instruction, Op][] = [];
  private news: CoverageNews[] = [];

  /** The forms of every function that has been compiled, and the outermost forms of the functions within those. */
  get forms(): readonly Watched[] {
    return this.compiledForms;
  }

  /** What has happened since the last call. */
  takeNews(): readonly CoverageNews[] {
    const { news } = this;
    if (news.length > 0) this.news = [];
    return news.length > 0 ? news : NO_NEWS;
  }

  /** Forgets what has run. */
  rearm(): void {
    for (const [instruction, op] of this.silenced.splice(0)) instruction.op = op;
    for (const place of this.places.values()) {
      place.hasRun = false;
      place.results = 0;
      place.nearest = Number.POSITIVE_INFINITY;
    }
    this.news = [];
  }

  watch(kind: "form" | "comparison", span: Span): Watched {
    const key = `${kind} ${span.start} ${span.file}`;
    let place = this.places.get(key);
    if (!place) {
      place = new Watched(key, span);
      this.places.set(key, place);
      if (kind === "form") this.compiledForms.push(place);
    }
    return place;
  }

  /** Notes the body of a function, which is not compiled unless it is called. A line's first form stands for the line. */
  expect(body: readonly Value[]): void {
    let line = 0;
    for (const span of body.map(spanOf)) {
      if (span && span.line !== line) this.watch("form", span);
      line = span?.endLine ?? line;
    }
  }

  /** Carries out an Op.Mark. */
  mark(instruction: Instruction): void {
    const place = instruction.detail as Watched;
    if (!place.hasRun) this.news.push({ kind: "ran", place });
    place.hasRun = true;
    this.silence(instruction);
  }

  /** Carries out an Op.Gauge, which stands just before the comparison that it watches. */
  gauge({ stack }: Machine, instruction: Instruction): void {
    const place = instruction.detail as Watched;
    const x = stack.registers[stack.base + instruction.b];
    const y = instruction.c === CELL ? instruction.cell.value : stack.registers[stack.base + instruction.c];
    const test = instruction.d as Op;
    const distance = place.isSettled ? undefined : distanceOf(test, x, y);
    if (distance !== undefined) {
      const isLess = typeof x === "number" && x < (y as number);
      const result = test === Op.Less ? isLess : distance === 0 || (test === Op.LessEq && isLess);
      const gap = roughGap(distance);
      place.results |= result ? 1 : 2;
      if (gap < place.nearest) this.news.push({ kind: "nearer", place, gap });
      place.nearest = Math.min(place.nearest, gap);
    }
    if (place.isSettled) this.silence(instruction);
  }

  private silence(instruction: Instruction): void {
    this.silenced.push([instruction, instruction.op]);
    instruction.op = Op.Nop;
  }
}

const NO_NEWS: readonly CoverageNews[] = Object.freeze([]);
