import { type ReactNode, useMemo, useState } from "react";
import type { EditorProps } from "../catalog.ts";
import { useArtChoice } from "../choice.ts";
import { animationsOf, playable } from "../source/animations.ts";
import { sheetNameOf } from "../source/font-source.ts";
import { framesOf, picturesOf, turnsOf } from "../source/sprite-source.ts";
import { AnimationBar } from "./AnimationBar.tsx";
import { FrameStrip } from "./FrameStrip.tsx";
import { PixelPainter } from "./PixelPainter.tsx";
import { PolygonEditor } from "./PolygonEditor.tsx";

export function SpriteEditor({ definition: sprite, catalog: { constants, fonts } }: EditorProps): ReactNode {
  const frames = useMemo(() => framesOf(sprite, constants), [sprite, constants]);
  const pictures = useMemo(() => picturesOf(sprite, constants), [sprite, constants]);
  const index = Math.max(
    0,
    Math.min(
      useArtChoice(({ frame }) => frame),
      frames.length - 1,
    ),
  );
  const [playing, setPlaying] = useState("");
  const turns = turnsOf(sprite, constants);
  const count = frames.length * turns;
  const animations = animationsOf(sprite, constants, count);
  const animation = animations.find(({ name }) => name === playing);
  const foot = (
    <>
      <FrameStrip
        {...{ sprite, constants, frames, pictures, index }}
        fonts={fonts.filter((font) => sheetNameOf(font) === sprite.name)}
        animation={animation && playable(animation, pictures.length)}
        onChoose={(frame) => useArtChoice.setState({ frame })}
      />
      {count > 0 && (
        <AnimationBar
          {...{ sprite, constants, count, animations, animation }}
          frame={index * turns}
          onChoose={setPlaying}
        />
      )}
    </>
  );
  const frame = frames.at(index);
  if (!frame?.corners || !frame.picture) return <PixelPainter {...{ sprite, frames, index }}>{foot}</PixelPainter>;
  return (
    <PolygonEditor {...{ sprite, constants }} clause={frame.clause} corners={frame.corners} picture={frame.picture}>
      {foot}
    </PolygonEditor>
  );
}
