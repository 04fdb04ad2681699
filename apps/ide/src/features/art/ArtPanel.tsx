import "./art.css";
import { joinPath, MANIFEST } from "@amberdeck/emulator/cart";
import { Code, FileImage, Grid3x3, Plus, Shapes, Type } from "lucide-react";
import { type ReactNode, useCallback, useMemo } from "react";
import { openPlace } from "../../editor/index.ts";
import { useProject } from "../../project/index.ts";
import { whyUnloaded } from "../../project/source-paths.ts";
import { Button, Empty, FaultBar, IconButton, Menu, useLoaded } from "../../widgets/index.ts";
import { commandItem } from "../../workbench/index.ts";
import { CartChoice } from "./CartChoice.tsx";
import { type Art, type Catalog, catalogOf, framesOfArt, isFileArt, type Sprites } from "./catalog.ts";
import { openArt, useArtChoice } from "./choice.ts";
import { FileArtView } from "./import/FileArtView.tsx";
import { MapEditor } from "./maps/MapEditor.tsx";
import { TilesetEditor } from "./maps/TilesetEditor.tsx";
import { FontEditor } from "./sprites/FontEditor.tsx";
import { SpriteEditor } from "./sprites/SpriteEditor.tsx";
import { Thumbnail } from "./Thumbnail.tsx";

const EDITORS = { sprite: SpriteEditor, font: FontEditor, tileset: TilesetEditor, map: MapEditor };
const ICONS = { font: <Type aria-hidden />, tileset: <Shapes aria-hidden />, map: <Grid3x3 aria-hidden /> };
const NO_SPRITES: Sprites = new Map();

function useSprites(catalog: Catalog): Sprites {
  const load = useCallback(async () => {
    const entries = catalog.sprites.map(async (sprite) => [sprite.name, await framesOfArt(catalog, sprite)] as const);
    return new Map(await Promise.all(entries));
  }, [catalog]);
  return useLoaded(load).value ?? NO_SPRITES;
}

function NewMenu(): ReactNode {
  return (
    <Menu items={["art.new-sprite", "art.new-font", "art.new-tileset", "art.new-map", "art.import"].map(commandItem)}>
      <Button icon={Plus}>New</Button>
    </Menu>
  );
}

function showSource(art: Art): void {
  if (isFileArt(art)) openPlace({ file: joinPath(art.root, MANIFEST) });
  else openPlace({ file: art.file, line: art.form.source.positionAt(art.form.start).line });
}

function Shelf({
  title,
  items,
  chosen,
  sprites,
}: {
  title: string;
  items: readonly Art[];
  chosen: Art;
  sprites: Sprites;
}): ReactNode {
  if (items.length === 0) return null;
  return (
    <>
      <h3 className="legend">{title}</h3>
      {items.map((art) => (
        <button
          key={art.name}
          type="button"
          className="list-item"
          aria-current={art === chosen}
          onClick={() => openArt(art)}
        >
          {art.kind === "sprite" ? <Thumbnail picture={sprites.get(art.name)?.[0]} width={24} /> : ICONS[art.kind]}
          <span className="grow truncate">{art.name}</span>
          {isFileArt(art) && <FileImage className="dim" aria-hidden />}
        </button>
      ))}
    </>
  );
}

function Studio({ catalog, chosen }: { catalog: Catalog; chosen: Art | undefined }): ReactNode {
  const sprites = useSprites(catalog);
  if (!chosen) {
    return (
      <Empty action={<NewMenu />}>
        This cart has no art yet. Draw some here, or drop a PNG, Aseprite or Tiled file on the window.
      </Empty>
    );
  }
  const key = `${catalog.root} ${chosen.kind} ${chosen.name}`;
  const Editor = EDITORS[chosen.kind];
  return (
    <div className="art">
      <nav className="art-shelf" aria-label="Sprites and maps">
        <div className="toolbar art-tools">
          <NewMenu />
          <span className="grow" />
          <IconButton icon={Code} label="Show in the source" caption="Source" onClick={() => showSource(chosen)} />
        </div>
        <div className="scroll">
          <Shelf title="Sprites" items={catalog.sprites} chosen={chosen} sprites={sprites} />
          <Shelf title="Fonts" items={catalog.fonts} chosen={chosen} sprites={sprites} />
          <Shelf title="Tilesets" items={catalog.tilesets} chosen={chosen} sprites={sprites} />
          <Shelf title="Maps" items={catalog.maps} chosen={chosen} sprites={sprites} />
        </div>
      </nav>
      {isFileArt(chosen) ? (
        <FileArtView key={key} art={chosen} files={catalog.files} />
      ) : (
        <Editor key={key} definition={chosen} {...{ catalog, sprites }} />
      )}
    </div>
  );
}

export function ArtPanel(): ReactNode {
  const files = useProject((state) => state.project?.files);
  const { root, kind, name } = useArtChoice();
  const catalog = useMemo(() => files && catalogOf(files, root), [files, root]);
  if (!catalog) return null;
  const all = [...catalog.sprites, ...catalog.fonts, ...catalog.tilesets, ...catalog.maps];
  const chosen = all.find((art) => art.kind === kind && art.name === name) ?? all.at(0);
  return (
    <>
      <CartChoice {...{ catalog, chosen }} />
      {chosen && !isFileArt(chosen) && (
        <FaultBar message={whyUnloaded(catalog.files, chosen)} showSource={() => showSource(chosen)} />
      )}
      <Studio {...{ catalog, chosen }} />
    </>
  );
}
