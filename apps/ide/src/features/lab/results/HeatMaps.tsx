import type { CartFiles } from "@amberdeck/emulator/cart";
import type { GameSource, HeatLayer } from "@amberdeck/lab/playtest";
import { heatTitle, UNSHARED_PICTURE } from "@amberdeck/lab/report";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { Button, Png, useLoaded } from "../../../widgets/index.ts";
import { atSideTable } from "../play/tables.ts";

interface Props {
  files: CartFiles;
  /** The games whose pictures are compared. It is called again only when it is another function. */
  sampleOf(layer: HeatLayer): readonly GameSource[];
}

const keyOf = ({ name, surface, map }: HeatLayer): string => JSON.stringify([name, surface, map]);

function HeatPicture({ files, sampleOf, layer }: Props & { layer: HeatLayer }): ReactNode {
  // Drawing takes a while, so a layer that has gone before its turn at the table is not drawn.
  const shown = useRef<HeatLayer>(undefined);
  useEffect(() => {
    shown.current = layer;
    return () => {
      shown.current = undefined;
    };
  }, [layer]);
  const { value, problem, pending } = useLoaded(
    useCallback(
      () =>
        atSideTable(files, async (table) =>
          shown.current === layer ? table.heatMap(layer, sampleOf(layer)) : undefined,
        ),
      [files, sampleOf, layer],
    ),
  );
  const drawn = pending ? undefined : value;
  return (
    <figure className="lab-heat">
      {drawn?.isShared === false && <p className="lab-note">{UNSHARED_PICTURE}</p>}
      <div style={{ aspectRatio: `${layer.width} / ${layer.height}` }}>
        {drawn ? <Png bytes={drawn.png} alt={`Heat map of ${layer.shown.name}`} /> : pending ? "Drawing…" : problem}
      </div>
      <figcaption className="row lab-note">
        <span className="grow">{heatTitle(layer)}</span>
        few <i /> many
      </figcaption>
    </figure>
  );
}

/** One of the layers at a time. There must be at least one. */
export function HeatMaps({ layers, ...rest }: Props & { layers: readonly HeatLayer[] }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const layer = layers.find((each) => keyOf(each) === chosen) ?? layers[0];
  const isOnePlace = layers.every(({ surface, map }) => surface === layer.surface && map === layer.map);
  return (
    <>
      <fieldset className="lab-chips" aria-label="Marks">
        {layers.map((each) => (
          <Button key={keyOf(each)} aria-pressed={each === layer} onClick={() => setChosen(keyOf(each))}>
            <span className="truncate">
              {isOnePlace ? each.shown.name : `${each.map ?? each.shown.surface}: ${each.shown.name}`}
            </span>
          </Button>
        ))}
      </fieldset>
      <HeatPicture {...rest} layer={layer} />
    </>
  );
}
