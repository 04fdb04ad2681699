import { Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { Button, IconButton } from "../../../widgets/index.ts";
import { type EditorProps, isWritten } from "../catalog.ts";
import { openArt } from "../choice.ts";
import { editArt } from "../edit-art.ts";
import { removeItem } from "../source/edits.ts";
import { type LegendClause, legendOf, tilesetNameOf } from "../source/legend.ts";
import { takenCharacters } from "../source/map-source.ts";
import { numbersOf } from "../source/options.ts";
import { evenly, Flipbook } from "../Thumbnail.tsx";
import { AddEntry, SizeSettings, TileSettings } from "./legend-fields.tsx";
import { SceneryList } from "./SceneryList.tsx";

function Entry({
  entry,
  catalog: { constants },
  sprites,
}: Omit<EditorProps, "definition"> & { entry: LegendClause }): ReactNode {
  const { kind, character, name, clause, owner } = entry;
  const frames = (kind === "tile" && sprites.get(name)) || [];
  const [ticks] = numbersOf(clause, "animate", constants);
  return (
    <div className="art-entry">
      <Flipbook
        frames={frames}
        {...(ticks >= 1 ? { animation: evenly(frames.length, ticks) } : { still: 0 })}
        width={32}
      />
      <div className="art-settings grow">
        <strong className="art-entry-name">
          <kbd className="art-object mono">{character}</kbd> {name}
          {kind === "object" && <span className="dim">, an object</span>}
        </strong>
        {kind === "tile" && <TileSettings {...{ entry, constants, sprites }} />}
      </div>
      {frames.length > 0 && (
        <IconButton icon={Pencil} label={`Edit the sprite ${name}`} onClick={() => openArt({ kind: "sprite", name })} />
      )}
      <IconButton
        icon={Trash2}
        label={`Take ${name} out of the tileset`}
        onClick={() => editArt(owner, [removeItem(owner.form, clause)])}
      />
    </div>
  );
}

export function TilesetEditor({ definition: owner, catalog, sprites }: EditorProps): ReactNode {
  const { constants } = catalog;
  const legend = useMemo(() => legendOf(owner, constants), [owner, constants]);
  const users = catalog.maps.filter(isWritten).filter((map) => tilesetNameOf(map) === owner.name);
  const isFirst = legend.entries.length === 0;
  return (
    <div className="scroll art-sheet">
      <div className="art-settings">
        <SizeSettings {...{ owner, legend, constants }} />
        <span className="dim">{users.length > 0 ? "Used by" : "No map names it yet."}</span>
        {users.map((map) => (
          <Button key={map.name} variant="quiet" onClick={() => openArt(map)}>
            {map.name}
          </Button>
        ))}
      </div>
      <section aria-label="Tiles and objects">
        <div className="row art-heading">
          <h3 className="legend grow">Tiles and objects</h3>
          <AddEntry {...{ owner, sprites, isFirst }} taken={() => takenCharacters(legend, users)} />
        </div>
        {isFirst && <p className="dim art-note">Add a tile, and every map that uses this tileset can paint with it.</p>}
        {legend.entries.map((entry) => (
          <Entry key={entry.kind + entry.character} {...{ entry, catalog, sprites }} />
        ))}
      </section>
      <SceneryList {...{ owner, legend, constants, sprites }} />
    </div>
  );
}
