import type { StateChange } from "../state/change.ts";
import type { FieldValue } from "../state/schema.ts";
import type { ByteString } from "../text/index.ts";

/** An outcome that landed in deck state, with what it changed there. */
export interface Commit {
  readonly tick: number;
  readonly surface: string;
  readonly schema: string;
  readonly value: Readonly<Record<string, FieldValue>>;
  readonly changes: readonly StateChange[];
  /** It came from `commit-outcome`, and so did not end the surface. */
  readonly isCheckpoint?: true;
}

/** A mission's reward that reached deck state outside any commit. `goal` is null for the escrow, paid on success. */
export interface Payment {
  readonly tick: number;
  readonly mission: string;
  readonly goal: string | null;
  readonly changes: readonly StateChange[];
}

/** Something that the router, the bus or a mission did. `pop` is a surface that resolved, `cancel` one that did not. */
export interface Happening {
  readonly tick: number;
  readonly kind: "push" | "pop" | "cancel" | "event" | "goal" | "mission" | "restart";
  readonly name: string;
  /** An event's payload, a goal's new state, or `started`, `success` or `failure` for a mission. */
  readonly detail: string;
}

/** A visit counted by `mark`: in the pixels of `map` if the surface has a scene, else in the content area's. */
export interface Visit {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly surface: string;
  readonly map: string | null;
}

/** A value of `metric`, with the router's count of closings at its report, which tells whose game it is. */
export interface Metric {
  readonly value: number;
  readonly closings: number;
}

/** By their full names. */
export type Metrics = ReadonlyMap<ByteString, Metric>;

/** What one tick did that a host may act on. Names in it are text, and a used cart's are full names, such as `safe/dial`. */
export interface DeckEffects {
  readonly commits: Commit[];
  readonly payments: Payment[];
  readonly happenings: Happening[];
  readonly visits: Visit[];
  /** If the tick ended a surface or a mission and then began it again, the metrics as they stood in between. */
  lastRound: Metrics | null;
}

export function noEffects(): DeckEffects {
  return { commits: [], payments: [], happenings: [], visits: [], lastRound: null };
}

const isEnd = ({ kind, detail }: Happening): boolean =>
  kind === "pop" || kind === "cancel" || (kind === "mission" && detail !== "started");

/** Whether `start` opens the surface that `end` closed, or starts a mission in place of the one that ended. */
function followsOn(start: Happening, end: Happening): boolean {
  return (
    isEnd(end) && (end.kind === "mission" ? start.kind === "mission" : start.kind === "push" && start.name === end.name)
  );
}

/** Notes a happening. A new round may report its metrics at once, so those of the round before are set aside. */
export function addHappening(effects: DeckEffects, happening: Happening, metrics: Metrics): void {
  const isStart = happening.kind === "push" || happening.kind === "mission";
  if (isEnd(happening)) effects.lastRound = null;
  else if (isStart && effects.happenings.some((end) => followsOn(happening, end)))
    effects.lastRound ??= new Map(metrics);
  effects.happenings.push(happening);
}
