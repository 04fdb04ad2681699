import { decodeSprite, extensionOf } from "@amberdeck/emulator/cart";
import { LIT, PHOSPHORS, type Picture, TRANSPARENT } from "@amberdeck/runtime/display";
import { Download } from "lucide-react";
import { type ReactNode, useCallback } from "react";
import { Button, Empty, formatSize, useLoaded } from "../../widgets/index.ts";
import { fileActions } from "./lazy-actions.ts";

const PICTURES = ["png", "aseprite", "ase"];
const MOST_FRAMES = 64;
const COMFORTABLE_SIDE = 192;
const [AMBER, BLACK, CLEAR] = [
  [...PHOSPHORS.amber, 255],
  [0, 0, 0, 255],
  [0, 0, 0, 0],
];

interface PreviewProps {
  path: string;
  bytes: Uint8Array;
}

function Frame({ picture: { width, height, pixels }, label }: { picture: Picture; label: string }): ReactNode {
  const paint = (canvas: HTMLCanvasElement | null): void => {
    if (!canvas) return;
    const image = new ImageData(width, height);
    pixels.forEach((pixel, index) => {
      image.data.set(pixel === TRANSPARENT ? CLEAR : pixel === LIT ? AMBER : BLACK, index * 4);
    });
    canvas.getContext("2d")?.putImageData(image, 0, 0);
  };
  const scale = Math.max(1, Math.floor(COMFORTABLE_SIDE / Math.max(width, height)));
  const style = { width: width * scale, imageRendering: scale > 1 ? "pixelated" : "auto" } as const;
  return <canvas ref={paint} width={width} height={height} style={style} role="img" aria-label={label} />;
}

function PicturePreview({ path, bytes }: PreviewProps): ReactNode {
  const { value: frames, problem } = useLoaded(useCallback(() => decodeSprite(path, bytes), [path, bytes]));
  if (problem !== undefined) return <Empty>The deck cannot read this picture: {problem}</Empty>;
  if (!frames) return null;
  const count = frames.length > 1 ? ` · ${frames.length} frames` : "";
  return (
    <figure className="preview">
      <div className="preview-frames">
        {frames.slice(0, MOST_FRAMES).map((picture, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a frame is known by its number
          <Frame key={index} picture={picture} label={`${path}, frame ${index}`} />
        ))}
      </div>
      <figcaption className="dim">
        {`${frames[0].width} × ${frames[0].height}${count} · ${formatSize(bytes.length)} · in the deck's one bit`}
      </figcaption>
    </figure>
  );
}

/** What is shown of a file that is not text. */
export function Preview({ path, bytes }: PreviewProps): ReactNode {
  if (PICTURES.includes(extensionOf(path))) return <PicturePreview key={path} path={path} bytes={bytes} />;
  return (
    <Empty
      action={
        <Button icon={Download} onClick={async () => (await fileActions()).downloadFile(path)}>
          Download
        </Button>
      }
    >
      This file ({formatSize(bytes.length)}) is not UTF-8 text, so editing it here would damage it.
    </Empty>
  );
}
