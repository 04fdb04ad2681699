import type { CartFiles } from "@amberdeck/emulator/cart";
import type { Catalogue } from "@amberdeck/emulator/session";
import type { ArmResults, Game, Measure, Plan, Sought } from "@amberdeck/lab/playtest";
import type { Playtest } from "@amberdeck/lab/report";
import { useMemo } from "react";
import { create } from "zustand";
import type { Baseline } from "./baseline.ts";
import { type Choices, type Question, settle } from "./choices.ts";
import { useLabDeck } from "./deck.ts";

interface Search {
  readonly measure: Measure;
  readonly target: number;
  /** Once the search has ended. Null if no game had the figure. */
  readonly sought?: Sought | null;
  /** The cart's `rulesOf` once the answer had been written to it. The answer holds for that cart too. */
  readonly writtenRules?: string;
}

/** The answer to a question, so far. No part of it is ever changed, so figures can be cached by identity. */
export interface Result extends Playtest {
  readonly question: Question;
  readonly choices: Choices;
  readonly plan: Plan;
  /** The cart as it was played. */
  readonly files: CartFiles;
  readonly tunables: Catalogue["tunables"];
  readonly state: "playing" | "done" | "cancelled";
  readonly search?: Search;
}

/** The games behind a bar, and which of them is on the timeline. */
export interface Browsing {
  readonly result: Result;
  readonly run: ArmResults;
  readonly games: readonly Game[];
  readonly why: string;
  readonly index: number;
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
  /** `opened` is the game as the timeline has it, under the name that it has there. */
  readonly browsing?: Browsing & { readonly opened: { readonly game: Game; readonly name: string } };
}

export const useLab = create<Lab>(() => ({ question: "play", chosen: {}, results: {}, progress: {}, failures: {} }));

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

/** The results on show, for an action that needs some. */
export function shownResult(): Result {
  const { results, question } = useLab.getState();
  const result = results[question];
  if (!result || result.state === "playing") throw new Error("The lab has no finished results on show.");
  return result;
}
