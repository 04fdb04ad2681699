import { CONTENT_HEIGHT, CONTENT_WIDTH } from "@amberdeck/runtime/display";
import { compileGrid, type MapSource, TileMap } from "@amberdeck/runtime/maps";
import { TICK_MS } from "@amberdeck/runtime/pace";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { Slider } from "../../../widgets/index.ts";
import { Setting } from "../fields.tsx";
import { pictureDrawnBy } from "../pictures.ts";
import { Thumbnail } from "../Thumbnail.tsx";

/** Half of the deck's own size, less what a narrow pane lacks. */
const WIDTH = 428;

/** A map as the game shows it, with its scenery and its animated tiles, and a camera to move. */
export function CameraView({ source }: { source: MapSource }): ReactNode {
  const map = useMemo(() => new TileMap(compileGrid(source)), [source]);
  const [camera, setCamera] = useState({ x: 0, y: 0 });
  const [clock, setClock] = useState(0);
  const { picture, changesAt } = useMemo(() => {
    let changesAt = 0;
    const picture = pictureDrawnBy(CONTENT_WIDTH, CONTENT_HEIGHT, (pen) => {
      changesAt = map.draw(pen, -camera.x, -camera.y, { depth: null, clock, onBlack: true });
    });
    return { picture, changesAt };
  }, [map, camera, clock]);
  useEffect(() => {
    if (!Number.isFinite(changesAt)) return undefined;
    const timer = setTimeout(() => setClock(changesAt), (changesAt - clock) * TICK_MS);
    return () => clearTimeout(timer);
  }, [changesAt, clock]);
  const slider = (axis: "x" | "y", room: number): ReactNode => (
    <Setting title={`Camera ${axis}`}>
      <Slider
        label={`Camera ${axis}`}
        min={0}
        max={Math.max(0, room)}
        disabled={room <= 0}
        value={camera[axis]}
        onChange={(value) => setCamera({ ...camera, [axis]: value })}
      />
    </Setting>
  );
  return (
    <>
      <Thumbnail
        picture={picture}
        width={WIDTH}
        height={(WIDTH * CONTENT_HEIGHT) / CONTENT_WIDTH}
        label="The camera's view"
      />
      <div className="art-settings">
        {slider("x", map.width - CONTENT_WIDTH)}
        {slider("y", map.height - CONTENT_HEIGHT)}
      </div>
    </>
  );
}
