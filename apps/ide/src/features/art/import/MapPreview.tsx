import type { MapOptions } from "@amberdeck/emulator/cart";
import { MAX_SCALE } from "@amberdeck/runtime/display";
import { type Layer, type MapSource, ONE_WAY, SOLID } from "@amberdeck/runtime/maps";
import { type ReactNode, useMemo, useState } from "react";
import { NumberField } from "../../../widgets/index.ts";
import { Check, Setting } from "../fields.tsx";
import { CameraView } from "../maps/CameraView.tsx";
import { pictureOfMap } from "../pictures.ts";
import { numberText } from "../source/options.ts";
import { Thumbnail } from "../Thumbnail.tsx";
import { counted, PREVIEW_WIDTH } from "./previews.tsx";

const HEIGHT = 240;
const MOST_LAYERS_LISTED = 50;

function traitsOf({ role, offset, parallax, repeatsX, repeatsY, fade, front }: Layer): string {
  const pair = ({ x, y }: Layer["offset"]): string => `${numberText(x)}, ${numberText(y)}`;
  return [
    { ground: "tiles", scenery: "tiles with no walls", picture: "an image" }[role],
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
  const [hidden, setHidden] = useState<readonly number[]>([]);
  const [hasCamera, setHasCamera] = useState(false);
  const shown = useMemo(() => ({ ...map, layers: map.layers.filter((_, i) => !hidden.includes(i)) }), [map, hidden]);
  const plan = useMemo(() => (hasCamera ? undefined : pictureOfMap({ ...shown, scale: 1 })), [shown, hasCamera]);
  const { cols, rows, tileWidth, tileHeight, layers, objects, tiles } = map;
  const kinds = (has: (tile: MapSource["tiles"][number]) => unknown): number =>
    new Set(tiles.filter(has).map(({ id }) => id)).size;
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

export function ScaleSetting({ scale = 1, onChange }: MapOptions & { onChange(options: MapOptions): void }): ReactNode {
  return (
    <Setting title="Scale">
      <NumberField
        className="art-size"
        label="Scale"
        value={scale}
        min={1}
        max={MAX_SCALE}
        onCommit={(next) => onChange({ scale: next })}
      />
      <span className="dim">times as large in the game</span>
    </Setting>
  );
}
