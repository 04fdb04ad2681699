import type { MapOptions } from "@amberdeck/emulator/cart";
import { MAX_SCALE } from "@amberdeck/runtime/display";
import { counted } from "@amberdeck/runtime/fault";
import { type Layer, type MapSource, ONE_WAY, SOLID } from "@amberdeck/runtime/maps";
import { type ReactNode, useMemo, useState } from "react";
import { NumberField } from "../../../widgets/index.ts";
import { Check, Setting } from "../fields.tsx";
import { CameraView } from "../maps/CameraView.tsx";
import { pictureOfMap } from "../pictures.ts";
import { numberText } from "../source/options.ts";
import { Thumbnail } from "../Thumbnail.tsx";
import { PREVIEW_WIDTH } from "./previews.tsx";

const HEIGHT = 240;
const MOST_LAYERS_LISTED = 50;
const NO_LAYERS: readonly number[] = [];

function traitsOf({ role, offset, parallax, repeatsX, repeatsY, fade, front }: Layer): string {
  const pair = ({ x, y }: Layer["offset"]): string => `${numberText(x)}, ${numberText(y)}`;
  return [
    { ground: "tiles", scenery: "tiles with no walls", picture: "an image", objects: "tile objects" }[role],
    (parallax.x !== 1 || parallax.y !== 1) && `parallax ${pair(parallax)}`,
    (offset.x !== 0 || offset.y !== 0) && `offset ${pair(offset)}`,
    (repeatsX || repeatsY) && "repeats",
    fade > 0 && `${Math.round(100 * (1 - fade))}% opaque`,
    front && "in front",
  ]
    .filter(Boolean)
    .join("; ");
}

/** A map from Tiled in 1 bit, whole or through the camera, with its layers to turn off and on. */
export function MapPreview({ map }: { map: MapSource }): ReactNode {
  const [turnedOff, turnOff] = useState({ map, layers: NO_LAYERS });
  // Another reading of the map may have other layers.
  const hidden = turnedOff.map === map ? turnedOff.layers : NO_LAYERS;
  const setHidden = (layers: readonly number[]): void => turnOff({ map, layers });
  const [hasCamera, setHasCamera] = useState(false);
  const shown = useMemo(() => ({ ...map, layers: map.layers.filter((_, i) => !hidden.includes(i)) }), [map, hidden]);
  const plan = useMemo(() => (hasCamera ? undefined : pictureOfMap({ ...shown, scale: 1 })), [shown, hasCamera]);
  const { cols, rows, tileWidth, tileHeight, layers, objects, tiles } = map;
  const kinds = (has: (tile: MapSource["tiles"][number]) => unknown): number =>
    new Set(tiles.filter(has).flatMap(({ id }) => id ?? [])).size;
  const [oneWay, animated] = [kinds(({ wall }) => wall === ONE_WAY), kinds(({ animation }) => animation)];
  const facts = [
    `${cols} × ${rows} tiles of ${tileWidth} × ${tileHeight}`,
    counted(layers.length, "layer"),
    counted(
      kinds(({ wall }) => wall === SOLID),
      "solid tile",
    ),
    oneWay > 0 && counted(oneWay, "one-way tile"),
    animated > 0 && counted(animated, "animated tile"),
    counted(objects.length, "object"),
  ];
  return (
    <>
      {plan ? (
        <Thumbnail picture={plan} width={PREVIEW_WIDTH} height={HEIGHT} label="1-bit preview" />
      ) : (
        <CameraView source={shown} />
      )}
      <Check checked={hasCamera} onChange={setHasCamera}>
        Look through the camera, with parallax and animation
      </Check>
      <p className="dim art-note">{facts.filter(Boolean).join(", ")}</p>
      <ul className="art-layers" aria-label="Layers, the top one first">
        {[...layers.entries()]
          .reverse()
          .slice(0, MOST_LAYERS_LISTED)
          .map(([i, layer]) => (
            <li key={i}>
              <Check
                checked={!hidden.includes(i)}
                onChange={(isShown) => setHidden(isShown ? hidden.filter((each) => each !== i) : [...hidden, i])}
              >
                <span className="truncate">{layer.name || `Layer ${i + 1}`}</span>
                <span className="dim truncate">{traitsOf(layer)}</span>
              </Check>
            </li>
          ))}
      </ul>
    </>
  );
}

interface MapSettingsProps {
  /** As it was last read, if it could be. */
  map: MapSource | undefined;
  options: MapOptions;
  onChange(options: MapOptions): void;
}

/** What cart.toml may say of a map. */
export function MapSettings({ map, options, onChange }: MapSettingsProps): ReactNode {
  const { scale = 1, drawsObjects = false } = options;
  const hasTileObjects = map?.objects.some(({ properties }) => properties.some(([name]) => name === "tile"));
  return (
    <>
      <Setting title="Scale">
        <NumberField
          className="art-size"
          label="Scale"
          value={scale}
          min={1}
          max={MAX_SCALE}
          onCommit={(next) => onChange({ ...options, scale: next })}
        />
        <span className="dim">times as large in the game</span>
      </Setting>
      {(hasTileObjects || drawsObjects) && (
        <Check checked={drawsObjects} onChange={(next) => onChange({ ...options, drawsObjects: next })}>
          Draw its tile objects too, as Tiled does
        </Check>
      )}
    </>
  );
}
