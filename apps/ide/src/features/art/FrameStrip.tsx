import { headOf } from "@amberdeck/cart-lisp/analysis/syntax";
import { TRANSPARENT } from "@amberdeck/runtime/display";
import { ArrowLeft, ArrowRight, Copy, Pause, Play, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { IconButton } from "../../widgets/index.ts";
import { editArt } from "./edit-art.ts";
import { gridOf, type PaintedGrid } from "./painter/grid.ts";
import type { ArtDefinition, Constants } from "./source/definitions.ts";
import { removeItem, swapItems } from "./source/edits.ts";
import { addFrame, type FrameSource, picturesOf } from "./source/sprite-source.ts";
import { Flipbook, Thumbnail } from "./Thumbnail.tsx";

interface FrameStripProps {
  sprite: ArtDefinition;
  constants: Constants;
  frames: readonly FrameSource[];
  index: number;
  /** The frame on show. */
  grid: PaintedGrid | undefined;
  onChoose(index: number): void;
}

/** A sprite's frames, the buttons that arrange them, and their preview. */
export function FrameStrip({ sprite, constants, frames, index, grid, onChoose }: FrameStripProps): ReactNode {
  const [playing, setPlaying] = useState(true);
  const pictures = useMemo(() => picturesOf(sprite, constants), [sprite, constants]);
  const { form } = sprite;
  const clause = frames[index]?.clause;
  const add = (content: PaintedGrid): void => {
    editArt(sprite, [addFrame(sprite, clause ?? form.items[1], content)]);
    onChoose(index + 1);
  };
  const shift = (to: number): void => {
    editArt(sprite, swapItems(clause, frames[to].clause));
    onChoose(to);
  };
  return (
    <div className="art-frames">
      <div className="grow">
        <div className="row art-strip">
          {frames.map(({ picture }, i) => (
            <button
              // biome-ignore lint/suspicious/noArrayIndexKey: a frame is known by its number
              key={i}
              type="button"
              className="art-frame"
              aria-label={`Frame ${i}`}
              aria-pressed={i === index}
              onClick={() => onChoose(i)}
            >
              <Thumbnail picture={picture} width={36} />
              <span>{i}</span>
            </button>
          ))}
        </div>
        <div className="row art-frame-tools">
          <IconButton
            icon={Plus}
            label="Add an empty frame"
            onClick={() => add(gridOf(grid?.width ?? 16, grid?.height ?? 16, () => TRANSPARENT))}
          />
          <IconButton icon={Copy} label="Duplicate this frame" disabled={!grid} onClick={() => grid && add(grid)} />
          <IconButton
            icon={ArrowLeft}
            label="Move this frame earlier"
            disabled={index === 0}
            onClick={() => shift(index - 1)}
          />
          <IconButton
            icon={ArrowRight}
            label="Move this frame later"
            disabled={index >= frames.length - 1}
            onClick={() => shift(index + 1)}
          />
          <IconButton
            icon={Trash2}
            label="Delete this frame"
            disabled={frames.length < 2}
            onClick={() => editArt(sprite, [removeItem(form, clause)])}
          />
          <span className="grow truncate dim">
            {grid && headOf(clause) !== "frame" && `Painting turns this ${headOf(clause)} into pixels.`}
          </span>
          {pictures.length > 1 && (
            <IconButton
              icon={playing ? Pause : Play}
              label={playing ? "Pause the preview" : "Play the preview"}
              onClick={() => setPlaying(!playing)}
            />
          )}
        </div>
      </div>
      <Flipbook
        frames={pictures}
        still={playing ? undefined : Math.floor((index * pictures.length) / frames.length)}
        width={72}
        label="Preview"
      />
    </div>
  );
}
