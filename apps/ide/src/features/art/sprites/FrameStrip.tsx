import { type Edit, headOf, textOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { type AnimationSource, type Picture, TRANSPARENT } from "@amberdeck/runtime/display";
import { ArrowLeft, ArrowRight, Copy, Pause, Pentagon, Play, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { IconButton } from "../../../widgets/index.ts";
import { editForms } from "../edit-art.ts";
import { gridOf } from "../painter/grid.ts";
import { followFrames } from "../source/animations.ts";
import type { ArtDefinition, Constants } from "../source/definitions.ts";
import { insertClause, removeItem, swapItems } from "../source/edits.ts";
import { followGlyphs } from "../source/font-source.ts";
import { addFrame, type FrameSource, turnsOf } from "../source/sprite-source.ts";
import { Flipbook, Thumbnail } from "../Thumbnail.tsx";

interface FrameButtonsProps {
  pictures: readonly (Picture | undefined)[];
  /** What each is called, if not by its number. */
  names?: readonly string[];
  noun: string;
  index: number;
  onChoose(index: number): void;
}

export function FrameButtons({ pictures, names, noun, index, onChoose }: FrameButtonsProps): ReactNode {
  return (
    <div className="row art-strip">
      {pictures.map((picture, i) => (
        <button
          // biome-ignore lint/suspicious/noArrayIndexKey: a frame is known by its number
          key={i}
          type="button"
          className="art-frame"
          aria-label={`${noun} ${names?.[i] ?? i}`}
          aria-pressed={i === index}
          onClick={() => onChoose(i)}
        >
          <Thumbnail picture={picture} width={36} />
          <span>{names?.[i] ?? i}</span>
        </button>
      ))}
    </div>
  );
}

interface FrameStripProps extends Pick<FrameButtonsProps, "index" | "onChoose"> {
  sprite: ArtDefinition;
  /** Those whose glyphs are this sprite's frames. */
  fonts: readonly ArtDefinition[];
  constants: Constants;
  frames: readonly FrameSource[];
  /** As the game has them, with any rotations. */
  pictures: readonly Picture[];
  /** What the preview plays. */
  animation: AnimationSource | undefined;
}

/** A sprite's frames, the buttons that arrange them, and their preview. */
export function FrameStrip({
  sprite,
  fonts,
  constants,
  frames,
  pictures,
  animation,
  index,
  onChoose,
}: FrameStripProps): ReactNode {
  const [playing, setPlaying] = useState(true);
  const { form } = sprite;
  const { clause, picture, corners } = frames[index] ?? {};
  const after = clause ?? form.items[1];
  const { width = 16, height = 16 } = picture ?? {};
  /** `placeOf` says where each frame clause is once the edits are made, or gives -1 for one that goes. */
  const arrange = (edits: readonly Edit[], placeOf: (frame: number) => number): void => {
    const turns = turnsOf(sprite, constants);
    const places = frames.flatMap((_, frame) =>
      Array.from({ length: turns }, (_, turn) => (placeOf(frame) < 0 ? -1 : placeOf(frame) * turns + turn)),
    );
    editForms([
      [sprite, [...edits, ...followFrames(sprite, constants, places)]],
      ...fonts.map((font) => [font, followGlyphs(font, places)] as const),
    ]);
  };
  const add = (edit: Edit): void => {
    arrange([edit], (frame) => (frame > index ? frame + 1 : frame));
    onChoose(index + 1);
  };
  const shift = (to: number): void => {
    arrange(swapItems(clause, frames[to].clause), (frame) => (frame === index ? to : frame === to ? index : frame));
    onChoose(to);
  };
  const remove = (): void =>
    arrange([removeItem(form, clause)], (frame) => (frame === index ? -1 : frame > index ? frame - 1 : frame));
  const triangle = `(polygon ${Math.floor(width / 2)} 0 ${width} ${height} 0 ${height})`;
  return (
    <div className="art-frames">
      <div className="grow">
        <FrameButtons pictures={frames.map((each) => each.picture)} noun="Frame" {...{ index, onChoose }} />
        <div className="row art-frame-tools">
          <IconButton
            icon={Plus}
            label="Add an empty frame"
            caption="Add"
            onClick={() =>
              add(
                addFrame(
                  sprite,
                  after,
                  gridOf(width, height, () => TRANSPARENT),
                ),
              )
            }
          />
          <IconButton
            icon={Pentagon}
            label="Add a polygon"
            caption="Polygon"
            onClick={() => add(insertClause(form, after, () => triangle))}
          />
          <IconButton
            icon={Copy}
            label="Duplicate this frame"
            caption="Duplicate"
            disabled={!clause}
            onClick={() => add(insertClause(form, after, () => textOf(clause)))}
          />
          <IconButton
            icon={ArrowLeft}
            label="Move this frame earlier"
            caption="Earlier"
            disabled={index === 0}
            onClick={() => shift(index - 1)}
          />
          <IconButton
            icon={ArrowRight}
            label="Move this frame later"
            caption="Later"
            disabled={index >= frames.length - 1}
            onClick={() => shift(index + 1)}
          />
          <IconButton
            icon={Trash2}
            label="Delete this frame"
            caption="Delete"
            disabled={frames.length < 2}
            onClick={remove}
          />
          <span className="grow dim art-remark">
            {picture && !corners && headOf(clause) !== "frame" && `Painting turns this ${headOf(clause)} into pixels.`}
          </span>
          {pictures.length > 1 && (
            <IconButton
              icon={playing ? Pause : Play}
              label={playing ? "Pause the preview" : "Play the preview"}
              caption={playing ? "Pause" : "Play"}
              onClick={() => setPlaying(!playing)}
            />
          )}
        </div>
      </div>
      <Flipbook
        frames={pictures}
        animation={animation}
        still={playing ? undefined : Math.floor((index * pictures.length) / frames.length)}
        width={72}
        label="Preview"
      />
    </div>
  );
}
