import { Pencil, Trash2 } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { readText } from "../../../project/index.ts";
import { askChoice, Button, IconButton, toastError } from "../../../widgets/index.ts";
import { type Catalog, type EditorProps, isWritten } from "../catalog.ts";
import { openArt } from "../choice.ts";
import { editForms } from "../edit-art.ts";
import type { ArtDefinition } from "../source/definitions.ts";
import { removeItem } from "../source/edits.ts";
import { type LegendClause, legendOf, tilesetNameOf } from "../source/legend.ts";
import { eraseEntry, takenCharacters } from "../source/map-source.ts";
import { numbersOf } from "../source/options.ts";
import { evenly, Flipbook } from "../Thumbnail.tsx";
import { AddEntry, SizeSettings, TileSettings } from "./legend-fields.tsx";
import { SceneryList } from "./SceneryList.tsx";

function usersOf(tileset: ArtDefinition, { maps }: Catalog): ArtDefinition[] {
  return maps.filter(isWritten).filter((map) => tilesetNameOf(map) === tileset.name);
}

/** Takes an entry out of its tileset and out of the maps that are painted with it, and asks first if there are any. */
async function takeOut(entry: LegendClause, catalog: Catalog): Promise<void> {
  const { name, owner, clause } = entry;
  const erasures = [owner, ...usersOf(owner, catalog)]
    .map((user) => [user, eraseEntry(user, legendOf(user, catalog.constants, catalog.tilesets), entry)] as const)
    .filter(([, edits]) => edits.length > 0);
  if (erasures.length > 0) {
    const maps = new Intl.ListFormat("en-GB").format(erasures.map(([user]) => user.name));
    const message = `It is painted in ${maps}. The cells that have it will be empty.`;
    if (!(await askChoice({ title: `Take ${name} out of ${owner.name}?`, message, choices: ["Take it out"] }))) return;
    if ([owner, ...erasures.map(([user]) => user)].some(({ file, form }) => readText(file) !== form.source.text)) {
      throw new Error(`The source changed meanwhile, so ${name} was not taken out.`);
    }
  }
  editForms([[owner, [removeItem(owner.form, clause)]], ...erasures]);
}

function Entry({ entry, catalog, sprites }: Omit<EditorProps, "definition"> & { entry: LegendClause }): ReactNode {
  const { kind, character, name, clause } = entry;
  const { constants } = catalog;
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
        onClick={() => takeOut(entry, catalog).catch(toastError)}
      />
    </div>
  );
}

export function TilesetEditor({ definition: owner, catalog, sprites }: EditorProps): ReactNode {
  const { constants } = catalog;
  const legend = useMemo(() => legendOf(owner, constants), [owner, constants]);
  const users = usersOf(owner, catalog);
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
          <AddEntry {...{ owner, legend, sprites, isFirst }} taken={() => takenCharacters(legend, users)} />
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
