import { type ReactNode, useMemo, useState } from "react";
import { Button, Empty, Tabs } from "../../../widgets/index.ts";
import type { EditorProps } from "../catalog.ts";
import { openArt } from "../choice.ts";
import { editArt } from "../edit-art.ts";
import { Setting } from "../fields.tsx";
import { type Legend, legendOf, tilesetNameOf } from "../source/legend.ts";
import { type MapText, readMap } from "../source/map-source.ts";
import { setOption } from "../source/options.ts";
import { CameraView } from "./CameraView.tsx";
import { SizeSettings } from "./legend-fields.tsx";
import { MapPainter } from "./MapPainter.tsx";
import { previewOf } from "./map-preview.ts";
import { layersOf, SceneryList } from "./SceneryList.tsx";

function TilesetChoice({ definition, catalog: { tilesets } }: Omit<EditorProps, "sprites">): ReactNode {
  const name = tilesetNameOf(definition) ?? "";
  const tileset = tilesets.find((each) => each.name === name);
  return (
    <Setting title="Tileset">
      <select
        className="input"
        aria-label="Tileset"
        value={name}
        onChange={({ currentTarget: { value } }) =>
          editArt(definition, setOption(definition.form, "tileset", value ? [value] : []))
        }
      >
        {[...new Set(["", ...tilesets.map((each) => each.name), name])].map((each) => (
          <option key={each} value={each}>
            {each || "None"}
          </option>
        ))}
      </select>
      {tileset && (
        <Button variant="quiet" onClick={() => openArt(tileset)}>
          Edit tileset
        </Button>
      )}
    </Setting>
  );
}

function Scene({
  definition,
  catalog,
  sprites,
  legend,
  ground,
}: EditorProps & { legend: Legend; ground?: MapText }): ReactNode {
  const { constants } = catalog;
  const source = useMemo(() => ground && previewOf(ground, sprites, constants), [ground, sprites, constants]);
  const blankRows = ground && new Array<string>(ground.grid.height).fill(ground.empty.repeat(ground.grid.width));
  return (
    <div className="scroll art-sheet">
      <div className="art-settings">
        <TilesetChoice {...{ definition, catalog }} />
        <SizeSettings owner={definition} {...{ legend, constants }} />
      </div>
      {source && <CameraView source={source} />}
      <SceneryList owner={definition} {...{ legend, constants, sprites, blankRows }} />
    </div>
  );
}

export function MapEditor(props: EditorProps): ReactNode {
  const { definition, catalog } = props;
  const [tab, setTab] = useState("tiles");
  const [layerName, setLayerName] = useState("");
  const legend = useMemo(() => legendOf(definition, catalog.constants, catalog.tilesets), [definition, catalog]);
  const ground = useMemo(() => readMap(definition.form, legend), [definition, legend]);
  const layers = layersOf(legend);
  const layer = layers.get(layerName);
  const map = useMemo(() => (layer ? readMap(layer.clause, legend) : ground), [layer, legend, ground]);
  const tiles = map ? (
    <MapPainter {...props} map={map} ground={layer && ground?.grid} />
  ) : (
    <Empty>These rows are not written out as strings, so they are edited in the source.</Empty>
  );
  const layerChoice = tab === "tiles" && layers.size > 0 && (
    <Setting title="Paint on">
      <select
        className="input"
        aria-label="Paint on"
        value={layer ? layerName : ""}
        onChange={(event) => setLayerName(event.currentTarget.value)}
      >
        {["", ...layers.keys()].map((name) => (
          <option key={name} value={name}>
            {name || "The ground"}
          </option>
        ))}
      </select>
    </Setting>
  );
  return (
    <Tabs
      label={`Parts of ${definition.name}`}
      value={tab}
      onChange={setTab}
      actions={layerChoice}
      tabs={[
        { id: "tiles", title: "Tiles", content: tiles },
        { id: "scene", title: "Scene", content: <Scene {...props} {...{ legend, ground }} /> },
      ]}
    />
  );
}
