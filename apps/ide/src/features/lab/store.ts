import type { CartFiles } from "@amberdeck/emulator/cart";
import type { Catalogue } from "@amberdeck/emulator/session";
import type { ArmResults, Game, GameSource, Measure, Milestone, Plan, Sought } from "@amberdeck/lab/playtest";
import { listsBoards, type Playtest } from "@amberdeck/lab/report";
import { EVERY_SEED, type SeedQuestion } from "@amberdeck/lab/seeds";
import { useMemo } from "react";
import { create } from "zustand";
import type { Baseline } from "./baseline.ts";
import { type Choices, settle } from "./choices.ts";
import { useLabDeck } from "./deck.ts";
import type { Question } from "./questions.ts";

interface Search {
  readonly measure: Measure;
  readonly target: number;
  /** Once the search has ended. Null if no game had the figure. */
  readonly sought?: Sought | null;
  /** The cart's `rulesOf` once the answer had been written to it. The answer holds for that cart too. */
  readonly writtenRules?: string;
}

/** The answer to a question, so far. No part of it is ever changed, so figures can be cached by identity. */
export interface Result extends Omit<Playtest, "seeds" | "milestone"> {
  readonly question: Question;
  readonly choices: Choices;
  readonly plan: Plan;
  /** The cart as it was played. */
  readonly files: CartFiles;
  readonly tunables: Catalogue["tunables"];
  readonly state: "playing" | "done" | "cancelled";
  readonly search?: Search;
  readonly proofs: SeedQuestion["proofs"];
}

/** The games behind a bar, and which of them is on the timeline. */
export interface Browsing {
  readonly result: Result;
  readonly run: ArmResults;
  readonly games: readonly Game[];
  readonly why: string;
  readonly index: number;
}

/** A game as the timeline has it. */
export interface OpenedGame {
  readonly game: Game;
  /** The timeline's name for it. */
  readonly name: string;
  readonly source: GameSource;
  readonly replay: string;
  /** The cart as it was when the game was opened. */
  readonly files: CartFiles;
}

/** Which seeds the designer is looking at. */
export interface SeedView extends Omit<SeedQuestion, "proofs"> {
  readonly isStarredOnly?: boolean;
}

export interface LabProgress {
  readonly done: number;
  /** A search does not know its total. */
  readonly total?: number;
  readonly elapsed: number;
}

interface Lab {
  readonly question: Question;
  readonly chosen: Partial<Choices>;
  readonly results: Partial<Record<Question, Result>>;
  /** Of the questions that are being answered. */
  readonly progress: Partial<Record<Question, LabProgress>>;
  /** Why a question got no answer. */
  readonly failures: Partial<Record<Question, string>>;
  readonly baseline?: Baseline;
  /** The figure to compare runs by, if not the win rate. */
  readonly measure?: Measure;
  /** The key of the run that is shown in detail. */
  readonly selected?: string;
  readonly browsing?: Browsing & { readonly opened: OpenedGame };
  /** The opened game's turns take the place of the results. */
  readonly showsTurns: boolean;
  readonly seedView: SeedView;
  /** The starred seeds of each start. */
  readonly stars: Readonly<Record<string, readonly number[]>>;
  readonly milestone?: Milestone;
}

export const useLab = create<Lab>(() => ({
  question: "play",
  chosen: {},
  results: {},
  progress: {},
  failures: {},
  showsTurns: false,
  seedView: { filter: EVERY_SEED.filter },
  stars: {},
}));

/** Sets, or with undefined clears, what the lab holds for one question. */
export function setFor<Part extends "results" | "progress" | "failures">(
  question: Question,
  part: Part,
  value: Lab[Part][Question],
): void {
  useLab.setState((lab) => ({ [part]: { ...lab[part], [question]: value } }));
}

export function choose(change: Partial<Choices>): void {
  useLab.setState(({ chosen }) => ({ chosen: { ...chosen, ...change } }));
}

export function useChoices(): Choices {
  const chosen = useLab((lab) => lab.chosen);
  const deck = useLabDeck();
  return useMemo(() => settle(chosen, deck), [chosen, deck]);
}

/** What is asked of a result's seeds, if it lists them. A filter on a bot that has not played is passed over. */
export function seedQuestionOf(result: Result, { filter, closeBy }: SeedView): SeedQuestion | undefined {
  const { question, recorded, plan, proofs } = result;
  if (question !== "seeds") return listsBoards(recorded, plan) ? { ...EVERY_SEED, proofs } : undefined;
  return { filter: { ...filter, fates: filter.fates.filter(([bot]) => plan.bots.includes(bot)) }, closeBy, proofs };
}

/** The results on show, for an action that needs some. */
export function shownResult(): Result {
  const { results, question } = useLab.getState();
  const result = results[question];
  if (!result || result.state === "playing") throw new Error("The lab has no finished results on show.");
  return result;
}
