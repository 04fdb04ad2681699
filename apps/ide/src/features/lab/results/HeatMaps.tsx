import type { ArmResults, HeatLayer } from "@amberdeck/lab/playtest";
import { heatTitle } from "@amberdeck/lab/report";
import { type ReactNode, useEffect, useState } from "react";
import { Button, messageOf, Png } from "../../../widgets/index.ts";
import { atSideTable } from "../play/tables.ts";
import type { Result } from "../store.ts";

interface Props {
  result: Result;
  run: ArmResults;
}

const keyOf = ({ name, surface, map }: HeatLayer): string => JSON.stringify([name, surface, map]);

function HeatMap({ result: { files, recorded }, run, layer }: Props & { layer: HeatLayer }): ReactNode {
  const [drawn, setDrawn] = useState<{ layer: HeatLayer; png?: Uint8Array; failure?: string }>();
  const { arm } = run;
  useEffect(() => {
    let isWanted = true;
    const source = recorded ? { recording: recorded.recordings[layer.firstGame], rules: recorded.rules } : arm;
    atSideTable(files, async (table) => (isWanted ? table.heatMap(layer, source) : undefined)).then(
      (png) => isWanted && setDrawn({ layer, png }),
      (error) => isWanted && setDrawn({ layer, failure: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [files, recorded, arm, layer]);
  const { png, failure } = drawn?.layer === layer ? drawn : {};
  return (
    <figure className="lab-heat">
      <div style={{ aspectRatio: `${layer.width} / ${layer.height}` }}>
        {png ? <Png bytes={png} alt={`Heat map of ${layer.shown.name}`} /> : (failure ?? "Drawing…")}
      </div>
      <figcaption className="row lab-note">
        <span className="grow">
          {heatTitle(layer)}
          {layer.map === null && ", over one game's frame"}
        </span>
        few <i /> many
      </figcaption>
    </figure>
  );
}

export function HeatMaps({ result, run }: Props): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const { layers } = run.heat;
  const layer = layers.find((each) => keyOf(each) === chosen) ?? layers[0];
  if (result.state === "playing" && run.games.length < result.plan.games)
    return <p className="lab-note">These are drawn when the run's last game is in.</p>;
  if (!layer) {
    return (
      <p className="lab-note">
        Each <code>(mark 'name x y)</code> that the cart calls makes a heat map here.
      </p>
    );
  }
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
      <HeatMap result={result} run={run} layer={layer} />
    </>
  );
}
