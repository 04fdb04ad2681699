import { textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { MAX_PLAYS, MIN_FRAME_TICKS } from "@amberdeck/runtime/display";
import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { askText, Button, IconButton } from "../../../widgets/index.ts";
import { nameProblem } from "../create.ts";
import { editArt } from "../edit-art.ts";
import { NumberOption, Setting, TextField } from "../fields.tsx";
import { type AnimationText, addAnimation, setFrames } from "../source/animations.ts";
import type { ArtDefinition, Constants } from "../source/definitions.ts";
import { removeItem } from "../source/edits.ts";
import { wordsOf } from "../source/forms.ts";
import { numberText, setOption, valuesOf } from "../source/options.ts";

interface FieldsProps {
  sprite: ArtDefinition;
  constants: Constants;
  /** How many frames the sprite has. */
  count: number;
  animation: AnimationText;
}

function Fields({ sprite, constants, count, animation }: FieldsProps): ReactNode {
  const { name, clause, frames, ticks } = animation;
  const numbersIn = (text: string): number[] => wordsOf(text).map(Number);
  const shown = (option: string, values: readonly number[]): string =>
    (values.some(Number.isNaN) ? valuesOf(clause, option).map(textOf) : values.map(numberText)).join(" ");
  const framesProblem = (text: string): string | undefined => {
    const typed = numbersIn(text);
    const isRight = typed.length > 0 && typed.every((each) => Number.isInteger(each) && each >= 0 && each < count);
    return isRight ? undefined : `Type frames from 0 to ${count - 1}, with spaces between.`;
  };
  const ticksProblem = (text: string): string | undefined => {
    const typed = numbersIn(text);
    const isRight =
      [1, frames.length].includes(typed.length) && typed.every((each) => each >= MIN_FRAME_TICKS && each < 1e9);
    return isRight ? undefined : "Type one number above 0, or one for each frame.";
  };
  return (
    <>
      <Setting title="Frames">
        <TextField
          label={`Frames of ${name}`}
          value={shown("frames", frames)}
          check={framesProblem}
          onCommit={(text) => editArt(sprite, setFrames(animation, numbersIn(text), [...wordsOf(text).keys()]))}
        />
      </Setting>
      <Setting title="Ticks">
        <TextField
          label={`Ticks of ${name}`}
          value={shown("ticks", ticks)}
          check={ticksProblem}
          onCommit={(text) => editArt(sprite, setOption(clause, "ticks", numbersIn(text).map(numberText)))}
        />
      </Setting>
      <Setting title="Times (0 loops)">
        <NumberOption
          of={{ owner: sprite, clause }}
          name="times"
          constants={constants}
          labels={[`Times of ${name}`]}
          usual={[0]}
          min={0}
          max={MAX_PLAYS}
        />
      </Setting>
      <IconButton
        icon={Trash2}
        label={`Delete the animation ${name}`}
        onClick={() => editArt(sprite, [removeItem(sprite.form, clause)])}
      />
    </>
  );
}

interface AnimationBarProps extends Omit<FieldsProps, "animation"> {
  animations: readonly AnimationText[];
  /** The one that the preview plays. */
  animation: AnimationText | undefined;
  /** The frame that a new one starts with. */
  frame: number;
  onChoose(name: string): void;
}

/** Chooses, adds and changes a sprite's named animations. */
export function AnimationBar({ animations, animation, frame, onChoose, ...common }: AnimationBarProps): ReactNode {
  const { sprite } = common;
  const add = async (): Promise<void> => {
    const taken = animations.map(({ name }) => ({ kind: "named animation", name }));
    const check = (text: string): string | undefined => nameProblem(text, taken);
    const name = await askText({ title: "New animation", label: "Name", confirm: "Add", check });
    if (name === undefined) return;
    editArt(sprite, [addAnimation(sprite, name, frame)]);
    onChoose(name);
  };
  return (
    <div className="art-settings art-foot">
      {animations.length > 0 && (
        <select
          className="input"
          aria-label="Animation"
          value={animation?.name ?? ""}
          onChange={(event) => onChoose(event.currentTarget.value)}
        >
          {["", ...animations.map(({ name }) => name)].map((name) => (
            <option key={name} value={name}>
              {name || "All the frames"}
            </option>
          ))}
        </select>
      )}
      {animation && <Fields {...common} animation={animation} />}
      <Button variant="quiet" icon={Plus} onClick={add}>
        New animation
      </Button>
    </div>
  );
}
