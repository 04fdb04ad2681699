import type { Picture } from "@amberdeck/runtime/display";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { drawPicture, scaleToFit } from "./pictures.ts";

const FRAME_MS = 150;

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
  /** Stops on this frame. */
  still?: number;
}

/** Shows the frames in turn, all at one scale. */
export function Flipbook({ frames, still, width, height = width, label }: FlipbookProps): ReactNode {
  const [turn, setTurn] = useState(0);
  const playing = still === undefined && frames.length > 1;
  useEffect(() => {
    if (!playing) return undefined;
    const timer = setInterval(() => setTurn((last) => last + 1), FRAME_MS);
    return () => clearInterval(timer);
  }, [playing]);
  const scale = frames.reduce(
    (least, frame) => Math.min(least, scaleToFit(frame, width, height)),
    Number.POSITIVE_INFINITY,
  );
  return (
    <Thumbnail
      picture={frames[(still ?? turn) % frames.length]}
      width={width}
      height={height}
      label={label}
      scale={scale}
    />
  );
}
