import { BLACK, LIT, type Picture, pictureOf, TRANSPARENT } from "@amberdeck/runtime/display";
import { ArrowLeft, ArrowRight, Copy, Layers2, Pause, Play, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { editFile } from "../../editor/index.ts";
import { Empty, IconButton } from "../../widgets/index.ts";
import type { Look } from "./painter/Easel.tsx";
import { cut, type Grid, gridOf } from "./painter/grid.ts";
import { type Brush, Painter } from "./painter/Painter.tsx";
import { canvasOf } from "./pictures.ts";
import { SizeFields } from "./SizeFields.tsx";
import type { Constants, Definition } from "./source/definitions.ts";
import { removeItem, swapItems } from "./source/edits.ts";
import { headOf } from "./source/forms.ts";
import {
  addFrame,
  type FrameSource,
  framesOf,
  gridOfPicture,
  LARGEST_SPRITE,
  picturesOf,
  writeFrame,
} from "./source/sprite-source.ts";
import { Flipbook, Thumbnail } from "./Thumbnail.tsx";

const dot = (pixel: number): Picture => pictureOf(1, 1, () => pixel);
const brushOf = (value: number, label: string): Brush => ({
  value,
  label,
  swatch: <Thumbnail picture={dot(value)} width={14} scale={14} />,
});
const BRUSHES = [brushOf(LIT, "Lit"), brushOf(BLACK, "Black"), brushOf(TRANSPARENT, "Transparent")];
const LOOK: Look = {
  cellWidth: 1,
  cellHeight: 1,
  images: new Map([LIT, BLACK].map((pixel) => [pixel, canvasOf(dot(pixel))])),
};

interface FramesProps {
  sprite: Definition;
  constants: Constants;
  frames: readonly FrameSource[];
  index: number;
  /** The frame on show. */
  grid: Grid | undefined;
  onChoose(index: number): void;
}

function Frames({ sprite, constants, frames, index, grid, onChoose }: FramesProps): ReactNode {
  const [playing, setPlaying] = useState(true);
  const pictures = useMemo(() => picturesOf(sprite, constants), [sprite, constants]);
  const { file, text, form } = sprite;
  const clause = frames[index]?.clause;
  const add = (content: Grid): void => {
    editFile(file, [addFrame(sprite, clause ?? form.items[1], content)]);
    onChoose(index + 1);
  };
  const shift = (to: number): void => {
    editFile(file, swapItems(text, clause, frames[to].clause));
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
            onClick={() => editFile(file, [removeItem(text, form, clause)])}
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

export function SpriteEditor({ sprite, constants }: { sprite: Definition; constants: Constants }): ReactNode {
  const frames = useMemo(() => framesOf(sprite, constants), [sprite, constants]);
  const grids = useMemo(() => frames.map(({ picture }) => picture && gridOfPicture(picture)), [frames]);
  const [chosen, setChosen] = useState(0);
  const [brush, setBrush] = useState<number>(LIT);
  const [onion, setOnion] = useState(true);
  const index = Math.max(0, Math.min(chosen, frames.length - 1));
  const grid = grids.at(index);
  const strip = (
    <Frames sprite={sprite} constants={constants} frames={frames} index={index} grid={grid} onChoose={setChosen} />
  );
  if (!grid) {
    return (
      <div className="art-painter">
        <Empty>
          {frames.length === 0
            ? "This sprite has no frame yet. Add one with the + below."
            : `This frame is worked out when the cart loads, or is over ${LARGEST_SPRITE} pixels, so it is edited in the source.`}
        </Empty>
        {strip}
      </div>
    );
  }
  /** The frames of an animation stay the same size as each other. */
  const resize = (width: number, height: number): void => {
    const edits = grids.flatMap((each, i) =>
      each?.width === grid.width && each.height === grid.height
        ? writeFrame(sprite, frames[i].clause, cut(each, { x: 0, y: 0, width, height }, TRANSPARENT))
        : [],
    );
    editFile(sprite.file, edits);
  };
  return (
    <Painter
      kind="sprite"
      label={`Pixels of ${sprite.name}`}
      file={sprite.file}
      grid={grid}
      look={LOOK}
      blank={TRANSPARENT}
      brushes={BRUSHES}
      brush={brush}
      onBrush={setBrush}
      onion={onion ? grids[index - 1] : undefined}
      onChange={(next) => editFile(sprite.file, writeFrame(sprite, frames[index].clause, next))}
      extras={
        <>
          <IconButton icon={Layers2} label="Onion skin" pressed={onion} onClick={() => setOnion(!onion)} />
          <SizeFields
            names={["Width", "Height"]}
            width={grid.width}
            height={grid.height}
            most={LARGEST_SPRITE}
            onChange={resize}
          />
        </>
      }
    >
      {strip}
    </Painter>
  );
}
