import { type AnimationSource, animationOf, frameAt, type Picture } from "@amberdeck/runtime/display";
import { TICK_MS } from "@amberdeck/runtime/pace";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { drawPicture, scaleToFit } from "./pictures.ts";

const USUAL_TICKS = 3;
/** An animation that ends stays on its last frame this long, and then starts again. */
const REST_TICKS = 15;

interface ThumbnailProps {
  picture: Picture | undefined;
  /** The box that it is fitted into. */
  width: number;
  height?: number;
  /** Without one it is decoration. */
  label?: string;
  /** In place of the scale that fits. */
  scale?: number;
}

export function Thumbnail({ picture, width, height = width, label, scale }: ThumbnailProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const zoom = scale ?? (picture ? scaleToFit(picture, width, height) : 1);
  const reduction = Math.min(1, zoom * devicePixelRatio);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!picture || !context) return;
    context.canvas.width = Math.ceil(picture.width * reduction);
    context.canvas.height = Math.ceil(picture.height * reduction);
    drawPicture(context, picture, 0, 0, reduction);
  }, [picture, reduction]);
  return (
    <span
      className="art-thumbnail art-checks"
      style={{ width, height }}
      {...(label ? { role: "img", "aria-label": label } : {})}
    >
      {picture && (
        <canvas
          ref={canvas}
          className={zoom < 1 ? "art-reduced" : undefined}
          style={{ width: picture.width * zoom, height: picture.height * zoom }}
        />
      )}
    </span>
  );
}

interface FlipbookProps extends Omit<ThumbnailProps, "picture" | "scale"> {
  frames: readonly Picture[];
  /** Without one, it shows them all at an easy pace. */
  animation?: AnimationSource;
  /** Stops on this frame. */
  still?: number;
}

/** So many frames in turn, each for so many ticks. */
export function evenly(count: number, ticks: number): AnimationSource {
  return { frames: [...Array(count).keys()], durations: new Array(count).fill(ticks * TICK_MS), shows: 0 };
}

/** Shows the frames in turn, all at one scale. */
export function Flipbook({ frames, animation, still, width, height = width, label }: FlipbookProps): ReactNode {
  const [tick, setTick] = useState(0);
  const playing = still === undefined && frames.length > 1;
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(() => setTick((last) => last + 1), TICK_MS);
    return () => clearInterval(timer);
  }, [playing]);
  const played = animationOf(animation ?? evenly(frames.length, USUAL_TICKS));
  const frame = still ?? frameAt(played, played.last === null ? tick : tick % (played.length + REST_TICKS));
  const scale = frames.reduce(
    (least, frame) => Math.min(least, scaleToFit(frame, width, height)),
    Number.POSITIVE_INFINITY,
  );
  return (
    <Thumbnail picture={frames[frame % frames.length]} width={width} height={height} label={label} scale={scale} />
  );
}
