import { MAX_MAP_SIDE } from "@amberdeck/runtime/maps";
import { Pencil } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "../../../widgets/index.ts";
import type { EditorProps, Sprites } from "../catalog.ts";
import { openArt } from "../choice.ts";
import { editArt } from "../edit-art.ts";
import { cut, type PaintedGrid } from "../painter/grid.ts";
import { type Brush, Painter } from "../painter/Painter.tsx";
import type { Clip, Pasting } from "../painter/use-painting.ts";
import { SizeFields } from "../SizeFields.tsx";
import { NO_SPRITE } from "../source/legend.ts";
import { translate } from "../source/map-paste.ts";
import { type MapText, pointOf, takenCharacters, writeMap } from "../source/map-source.ts";
import { Thumbnail } from "../Thumbnail.tsx";
import { AddEntry, TileSettings } from "./legend-fields.tsx";
import { lookOf } from "./map-look.ts";

interface MapPainterProps extends EditorProps {
  map: MapText;
  /** What shows faintly through a layer. */
  ground?: PaintedGrid;
}

function brushesOf({ legend, empty }: MapText, sprites: Sprites): Brush[] {
  const brushes = legend.entries.map(({ kind, character, name }) => ({
    value: pointOf(character),
    label: name,
    swatch:
      kind === "tile" && name !== NO_SPRITE ? (
        <Thumbnail picture={sprites.get(name)?.[0]} width={18} />
      ) : (
        <span className="art-object mono" aria-hidden>
          {character}
        </span>
      ),
  }));
  const distinct = new Map(brushes.map((brush) => [brush.value, brush]));
  return [
    ...distinct.values(),
    { value: pointOf(empty), label: "Empty", swatch: <Thumbnail picture={undefined} width={18} /> },
  ];
}

/** Paints the rows of a map, or of one of its layers. */
export function MapPainter({ definition, catalog: { constants }, sprites, map, ground }: MapPainterProps): ReactNode {
  const { grid, legend } = map;
  const look = useMemo(() => lookOf(legend, sprites), [legend, sprites]);
  const brushes = brushesOf(map, sprites);
  const [chosen, setBrush] = useState<number>();
  const brush = (brushes.find(({ value }) => value === chosen) ?? brushes[0]).value;
  const entry = legend.entries.find(({ kind, character }) => kind === "tile" && pointOf(character) === brush);
  const blank = pointOf(map.empty);
  const isFirst = legend.entries.length === 0;
  const adopt = (clip: Clip): Pasting => {
    const { piece, edits } = translate(clip.piece, clip.map ?? map, definition, map);
    return { piece, onChange: (next) => editArt(definition, [...edits, ...writeMap(map, next)]) };
  };
  return (
    <Painter
      kind="map"
      label={`Tiles of ${definition.name}`}
      map={map}
      adopt={adopt}
      grid={grid}
      look={look}
      blank={blank}
      brushes={brushes}
      brush={brush}
      onBrush={setBrush}
      onion={ground}
      onChange={(next) => editArt(definition, writeMap(map, next))}
      extras={
        <AddEntry
          {...{ legend, sprites, isFirst }}
          owner={definition}
          taken={() => takenCharacters(legend, [definition])}
          onAdd={(character) => setBrush(pointOf(character))}
        />
      }
    >
      <div className="art-settings art-foot">
        {entry && sprites.has(entry.name) && (
          <Button variant="quiet" icon={Pencil} onClick={() => openArt({ kind: "sprite", name: entry.name })}>
            Edit sprite
          </Button>
        )}
        {entry && <TileSettings {...{ entry, constants, sprites }} />}
        <span className="grow dim art-remark">
          {isFirst && "Add a tile to paint with."}
          {entry && entry.owner !== definition && `Shared through ${entry.owner.name}`}
        </span>
        <span className="row art-setting">
          <SizeFields
            names={["Columns", "Rows"]}
            width={grid.width}
            height={grid.height}
            most={MAX_MAP_SIDE}
            onChange={(width, height) =>
              editArt(definition, writeMap(map, cut(grid, { x: 0, y: 0, width, height }, blank)))
            }
          />
          <span className="dim">tiles</span>
        </span>
      </div>
    </Painter>
  );
}
