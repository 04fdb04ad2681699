import { BLACK, LIT, type Picture, pictureOf, TRANSPARENT } from "@amberdeck/runtime/display";
import { Layers2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Empty, IconButton } from "../../widgets/index.ts";
import { useArtChoice } from "./choice.ts";
import { editArt } from "./edit-art.ts";
import { FrameStrip } from "./FrameStrip.tsx";
import type { Look } from "./painter/GridCanvas.tsx";
import { cut } from "./painter/grid.ts";
import { type Brush, Painter } from "./painter/Painter.tsx";
import { canvasOf } from "./pictures.ts";
import { SizeFields } from "./SizeFields.tsx";
import type { ArtDefinition, Constants } from "./source/definitions.ts";
import { framesOf, gridOfPicture, LARGEST_SPRITE, writeFrame } from "./source/sprite-source.ts";
import { Thumbnail } from "./Thumbnail.tsx";

const dot = (pixel: number): Picture => pictureOf(1, 1, () => pixel);
const brushOf = (value: number, label: string): Brush => ({
  value,
  label,
  swatch: <Thumbnail picture={dot(value)} width={14} scale={14} />,
});
const BRUSHES = [brushOf(LIT, "Lit"), brushOf(BLACK, "Black"), brushOf(TRANSPARENT, "Transparent")];
const LOOK: Look = {
  key: "pixels",
  cellWidth: 1,
  cellHeight: 1,
  images: new Map([LIT, BLACK].map((pixel) => [pixel, canvasOf(dot(pixel))])),
};

export function SpriteEditor({ sprite, constants }: { sprite: ArtDefinition; constants: Constants }): ReactNode {
  const frames = useMemo(() => framesOf(sprite, constants), [sprite, constants]);
  const grids = useMemo(() => frames.map(({ picture }) => picture && gridOfPicture(picture)), [frames]);
  const chosen = useArtChoice(({ frame }) => frame);
  const [brush, setBrush] = useState<number>(LIT);
  const [onion, setOnion] = useState(true);
  const index = Math.max(0, Math.min(chosen, frames.length - 1));
  const grid = grids.at(index);
  const strip = (
    <FrameStrip
      sprite={sprite}
      constants={constants}
      frames={frames}
      index={index}
      grid={grid}
      onChoose={(frame) => useArtChoice.setState({ frame })}
    />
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
        ? writeFrame(frames[i].clause, cut(each, { x: 0, y: 0, width, height }, TRANSPARENT))
        : [],
    );
    editArt(sprite, edits);
  };
  return (
    <Painter
      kind="sprite"
      label={`Pixels of ${sprite.name}`}
      grid={grid}
      look={LOOK}
      blank={TRANSPARENT}
      brushes={BRUSHES}
      brush={brush}
      onBrush={setBrush}
      onion={onion ? grids[index - 1] : undefined}
      onChange={(next) => editArt(sprite, writeFrame(frames[index].clause, next))}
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
