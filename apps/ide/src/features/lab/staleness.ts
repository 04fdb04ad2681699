import type { CartFiles } from "@amberdeck/emulator/cart";
import { isSearchingBot } from "@amberdeck/emulator/session";
import { isSameSubject } from "../../machine/entry.ts";
import { isEdited, rulesOf } from "../../project/rules.ts";
import { type Choices, heedsSliders } from "./choices.ts";
import type { LabDeck } from "./deck.ts";
import { isSameMeasure } from "./figures.ts";
import type { Result } from "./store.ts";

/** What a playtest would be made of now. */
export interface Present extends LabDeck {
  readonly files: CartFiles;
  readonly choices: Choices;
}

function changeOfCart(result: Result, present: Present): string | undefined {
  const { question, choices, files, plan, search, sweeps, tunables } = result;
  if (isEdited(files, present.files) && search?.writtenRules !== rulesOf(present.files)) return "cart edited";
  if (!heedsSliders(question, choices)) return undefined;
  const sliders = new Map([
    ...present.outline.tunables.map(({ name, initial }) => [name, initial] as const),
    ...present.moved,
  ]);
  const held = tunables.filter(({ name }) => !sweeps.some((sweep) => sweep.name === name));
  const played = new Map(plan.setup.tunables);
  const hasMoved = held.some(
    ({ name, initial }) => sliders.has(name) && sliders.get(name) !== (played.get(name) ?? initial),
  );
  return hasMoved ? "tunables moved" : undefined;
}

function changeOfSearch(then: Choices, now: Choices): string | undefined {
  const [asked, wanted] = [then.target, now.target];
  const isSameFigure = asked.measure ? isSameMeasure(asked.measure, wanted.measure) : !wanted.measure;
  if (!isSameSubject(then.subject, now.subject) || then.subject.args !== now.subject.args) return "game changed";
  if (asked.bot !== wanted.bot) return "bot changed";
  if (then.seed !== now.seed) return "seed changed";
  if (then.maxTicks !== now.maxTicks) return "timeout changed";
  if (then.think !== now.think && isSearchingBot(asked.bot)) return "look-ahead changed";
  return asked.tunable === wanted.tunable && asked.value === wanted.value && isSameFigure
    ? undefined
    : "target changed";
}

/**
 * What has changed since a result, such as `cart edited`, if it no longer tells of the game on the deck. A search's
 * answer can be written to the cart, so it also lapses when its question changes.
 */
export function changeSince(result: Result, present: Present): string | undefined {
  return changeOfCart(result, present) ?? (result.search && changeOfSearch(result.choices, present.choices));
}
