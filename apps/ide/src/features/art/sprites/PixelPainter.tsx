import { BLACK, LIT, type Picture, pictureOf, TRANSPARENT } from "@amberdeck/runtime/display";
import { Layers2 } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button, Empty } from "../../../widgets/index.ts";
import { editArt } from "../edit-art.ts";
import type { Look } from "../painter/GridCanvas.tsx";
import { cut } from "../painter/grid.ts";
import { type Brush, Painter } from "../painter/Painter.tsx";
import { canvasOf } from "../pictures.ts";
import { SizeFields } from "../SizeFields.tsx";
import type { ArtDefinition } from "../source/definitions.ts";
import { type FrameSource, gridOfPicture, LARGEST_SPRITE, writeFrame } from "../source/sprite-source.ts";
import { Thumbnail } from "../Thumbnail.tsx";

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

interface PixelPainterProps {
  sprite: ArtDefinition;
  frames: readonly FrameSource[];
  index: number;
  /** The frames are a font's, so each has a size of its own, and no onion skin at first. */
  isGlyph?: boolean;
  /** What lies under the picture. */
  children: ReactNode;
}

/** Paints one frame of a sprite. */
export function PixelPainter({ sprite, frames, index, isGlyph = false, children }: PixelPainterProps): ReactNode {
  const grids = useMemo(() => frames.map(({ picture }) => picture && gridOfPicture(picture)), [frames]);
  const [brush, setBrush] = useState<number>(LIT);
  const [onion, setOnion] = useState(!isGlyph);
  const grid = grids.at(index);
  if (!grid) {
    return (
      <div className="art-painter">
        <Empty>
          {frames.length === 0
            ? "This sprite has no frame yet. Press Add, below."
            : `This frame is worked out when the cart loads, or is over ${LARGEST_SPRITE} pixels, so it is edited in the source.`}
        </Empty>
        {children}
      </div>
    );
  }
  /** The frames of an animation stay the same size as each other. A polygon is left as it is. */
  const resize = (width: number, height: number): void => {
    const edits = grids.flatMap((each, i) => {
      const isAlike = !isGlyph && !frames[i].corners && each?.width === grid.width && each.height === grid.height;
      return each && (isAlike || i === index)
        ? writeFrame(frames[i].clause, cut(each, { x: 0, y: 0, width, height }, TRANSPARENT))
        : [];
    });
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
          <Button
            variant="quiet"
            className="art-brush"
            icon={Layers2}
            aria-pressed={onion}
            onClick={() => setOnion(!onion)}
          >
            Onion skin
          </Button>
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
      {children}
    </Painter>
  );
}
