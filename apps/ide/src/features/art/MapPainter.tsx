import type { Picture } from "@amberdeck/runtime/display";
import { Pencil, Plus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { askText, Button, Empty, Menu, type MenuItem } from "../../widgets/index.ts";
import { openArt } from "./choice.ts";
import { createArt, nameProblem } from "./create.ts";
import { editArt } from "./edit-art.ts";
import { lookOf } from "./map-look.ts";
import { cut } from "./painter/grid.ts";
import { type Brush, Painter } from "./painter/Painter.tsx";
import type { Clip, Pasting } from "./painter/use-painting.ts";
import { SizeFields } from "./SizeFields.tsx";
import type { ArtDefinition, Constants } from "./source/definitions.ts";
import { translate } from "./source/map-paste.ts";
import {
  addEntry,
  LARGEST_MAP,
  type LegendEntry,
  type MapText,
  pointOf,
  readMap,
  spareCharacter,
  toggleSolid,
  writeMap,
} from "./source/map-source.ts";
import { Thumbnail } from "./Thumbnail.tsx";

interface MapPainterProps {
  definition: ArtDefinition;
  constants: Constants;
  sprites: ReadonlyMap<string, readonly Picture[]>;
}

function brushesOf({ legend, empty }: MapText, sprites: MapPainterProps["sprites"]): Brush[] {
  const brushes = legend.map(({ kind, character, name }) => ({
    value: pointOf(character),
    label: name,
    swatch:
      kind === "tile" ? (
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

function Tiles({ definition, map, sprites }: Omit<MapPainterProps, "constants"> & { map: MapText }): ReactNode {
  const look = useMemo(() => lookOf(map, sprites), [map, sprites]);
  const brushes = brushesOf(map, sprites);
  const [chosen, setBrush] = useState<number>();
  const brush = (brushes.find(({ value }) => value === chosen) ?? brushes[0]).value;
  const entry = map.legend.find(({ character }) => pointOf(character) === brush);
  const { grid } = map;
  const blank = pointOf(map.empty);

  const add = (kind: LegendEntry["kind"], name: string | undefined): void => {
    if (name === undefined) return;
    const character = spareCharacter(map, kind, name);
    editArt(definition, [addEntry(definition, map, kind, character, name)]);
    setBrush(pointOf(character));
  };
  const adopt = (clip: Clip): Pasting => {
    const { piece, edits } = translate(clip.piece, clip.map ?? map, definition, map);
    return { piece, onChange: (next) => editArt(definition, [...edits, ...writeMap(map, next)]) };
  };
  const askObject = (): Promise<string | undefined> =>
    askText({ title: "New object", label: "Name", confirm: "Add", check: nameProblem });
  const additions: MenuItem[] = [
    { heading: "A tile, from a sprite" },
    ...Array.from(sprites.keys(), (name) => ({ label: name, run: () => add("tile", name) })),
    { label: "New sprite…", run: () => createArt("sprite") },
    "separator",
    { label: "An object…", run: async () => add("object", await askObject()) },
  ];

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
      onChange={(next) => editArt(definition, writeMap(map, next))}
      extras={
        <Menu items={additions} align="end">
          <Button icon={Plus} variant={map.legend.length === 0 ? "primary" : "plain"}>
            Add
          </Button>
        </Menu>
      }
    >
      <div className="toolbar art-foot">
        {entry?.kind === "tile" && (
          <>
            <label className="row">
              <input type="checkbox" checked={entry.solid} onChange={() => editArt(definition, [toggleSolid(entry)])} />
              {entry.name} is solid
            </label>
            {sprites.has(entry.name) && (
              <Button variant="quiet" icon={Pencil} onClick={() => openArt({ kind: "sprite", name: entry.name })}>
                Edit sprite
              </Button>
            )}
          </>
        )}
        <span className="grow truncate dim">{map.legend.length === 0 && "Add a tile to paint with."}</span>
        <SizeFields
          names={["Columns", "Rows"]}
          width={grid.width}
          height={grid.height}
          most={LARGEST_MAP}
          onChange={(width, height) =>
            editArt(definition, writeMap(map, cut(grid, { x: 0, y: 0, width, height }, blank)))
          }
        />
        <span className="dim">tiles</span>
      </div>
    </Painter>
  );
}

export function MapPainter({ definition, constants, sprites }: MapPainterProps): ReactNode {
  const map = useMemo(() => readMap(definition, constants), [definition, constants]);
  if (!map) return <Empty>This map's rows are not written out as strings, so it is edited in the source.</Empty>;
  return <Tiles definition={definition} map={map} sprites={sprites} />;
}
