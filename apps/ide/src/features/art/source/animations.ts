import { type Edit, type ListNode, nameOf, textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { type AnimationSource, USUAL_FRAME_TICKS } from "@amberdeck/runtime/display";
import { TICK_MS } from "@amberdeck/runtime/pace";
import type { ArtDefinition, Constants } from "./definitions.ts";
import { insertClause, removeItem } from "./edits.ts";
import { clausesOf } from "./forms.ts";
import { numbersOf, setOption, valuesOf } from "./options.ts";

/** An `animation` clause, with what it leaves out filled in. A number that the cart must work out is NaN. */
export interface AnimationText {
  readonly name: string;
  readonly clause: ListNode;
  readonly frames: readonly number[];
  /** One for all the frames, or one for each. */
  readonly ticks: readonly number[];
  /** 0 is for ever. */
  readonly times: number;
}

/** `count` is how many frames the sprite has, with its rotations. */
export function animationsOf({ form }: ArtDefinition, constants: Constants, count: number): AnimationText[] {
  return clausesOf(form, "animation").map((clause) => {
    const [frames, ticks, [times = 0]] = ["frames", "ticks", "times"].map((name) => numbersOf(clause, name, constants));
    return {
      name: nameOf(clause.items[1]) ?? "",
      clause,
      frames: frames.length > 0 ? frames : [...Array(count).keys()],
      ticks: ticks.length > 0 ? ticks : [USUAL_FRAME_TICKS],
      times,
    };
  });
}

/** Undefined if it cannot be played as it is written. */
export function playable({ frames, ticks, times }: AnimationText, count: number): AnimationSource | undefined {
  if (frames.length === 0 || !frames.every((frame) => frame < count) || !ticks.every((each) => each > 0))
    return undefined;
  const durations = frames.map((_, i) => TICK_MS * ticks[i % ticks.length]);
  return { frames, durations, shows: (times || 0) * frames.length };
}

export function addAnimation({ form }: ArtDefinition, name: string, frame: number): Edit {
  const write = (): string => `(animation ${name} (frames ${frame}) (ticks ${USUAL_FRAME_TICKS}))`;
  return insertClause(form, form.items[form.items.length - 1], write);
}

/** Gives an animation new frames. If it has ticks for each, `sources` says which of the old ones each new one takes. */
export function setFrames({ clause }: AnimationText, frames: readonly number[], sources: readonly number[]): Edit[] {
  const ticks = valuesOf(clause, "ticks").map(textOf);
  const kept = sources.map((source) => ticks[Math.min(source, ticks.length - 1)]);
  return [
    ...setOption(clause, "frames", frames.map(String)),
    ...(ticks.length > 1 ? setOption(clause, "ticks", kept) : []),
  ];
}

/**
 * Keeps a sprite's animations showing the same pictures when its frames are arranged anew. `places` has the new place
 * of each frame, or -1 for one that goes.
 */
export function followFrames(sprite: ArtDefinition, constants: Constants, places: readonly number[]): Edit[] {
  return animationsOf(sprite, constants, places.length).flatMap((animation) => {
    const { clause, frames, ticks } = animation;
    const showsAll = valuesOf(clause, "frames").length === 0 && ticks.length === 1;
    const moved = frames.map((frame) => places[frame] ?? Number.NaN);
    if (showsAll || moved.some(Number.isNaN)) return [];
    const sources = [...moved.keys()].filter((i) => moved[i] >= 0);
    if (sources.length === 0) return [removeItem(sprite.form, clause)];
    const isSame = valuesOf(clause, "frames").length > 0 && moved.every((frame, i) => frame === frames[i]);
    return isSame
      ? []
      : setFrames(
          animation,
          sources.map((i) => moved[i]),
          sources,
        );
  });
}
