import type { SpriteOptions } from "@amberdeck/emulator/cart";
import { MAX_PICTURE_SIDE, type Picture } from "@amberdeck/runtime/display";
import { type MapSource, SOLID } from "@amberdeck/runtime/maps";
import { type ReactNode, useCallback, useMemo } from "react";
import { type Loaded, useLoaded } from "../../../widgets/index.ts";
import { decodeOnce } from "../catalog.ts";
import { pictureOfMap } from "../pictures.ts";
import { SizeFields } from "../SizeFields.tsx";
import { Flipbook, Thumbnail } from "../Thumbnail.tsx";

const WIDTH = 452;
const HEIGHT = 200;
const MOST_FRAMES_SHOWN = 20;

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function Problem({ children }: { children?: string }): ReactNode {
  return (
    children && (
      <p role="alert" className="bad art-note">
        {children}
      </p>
    )
  );
}

export interface SpritePreview {
  /** Uncut, so that there is something to see while the frame size is wrong. */
  readonly whole: Loaded<Picture[]>;
  readonly frames: Loaded<Picture[]>;
}

export function useSpritePreview(
  path: string,
  bytes: Uint8Array,
  { frame, invert, dither }: SpriteOptions,
): SpritePreview {
  const [width, height] = frame ?? [];
  const whole = useCallback(() => decodeOnce(path, bytes, { invert, dither }), [path, bytes, invert, dither]);
  const frames = useCallback(
    () => decodeOnce(path, bytes, { frame: width && height ? [width, height] : undefined, invert, dither }),
    [path, bytes, width, height, invert, dither],
  );
  return { whole: useLoaded(whole), frames: useLoaded(frames) };
}

interface SpriteSettingsProps {
  preview: SpritePreview;
  options: SpriteOptions;
  onChange(options: SpriteOptions): void;
}

/** The 1-bit result of an image, with the options that change it. */
export function SpriteSettings({ preview, options, onChange }: SpriteSettingsProps): ReactNode {
  const sheet = preview.whole.value?.[0];
  const frames = preview.frames.value ?? [];
  if (!sheet) return <Problem>{preview.whole.problem}</Problem>;
  const [width, height] = options.frame ?? [sheet.width, sheet.height];
  const resize = (w: number, h: number): void =>
    onChange({ ...options, frame: w === sheet.width && h === sheet.height ? undefined : [w, h] });
  const flag = (key: "invert" | "dither", label: string): ReactNode => (
    <label className="row">
      <input
        type="checkbox"
        checked={options[key] ?? false}
        onChange={(event) => onChange({ ...options, [key]: event.currentTarget.checked })}
      />
      {label}
    </label>
  );
  return (
    <>
      <Thumbnail picture={sheet} width={WIDTH} height={HEIGHT} label="1-bit preview" />
      <div className="row art-options">
        {flag("invert", "Invert")}
        {flag("dither", "Dither")}
        <span className="grow" />
        <span className="dim">Frame</span>
        <SizeFields
          names={["Frame width", "Frame height"]}
          width={width}
          height={height}
          most={MAX_PICTURE_SIDE}
          onChange={resize}
        />
      </div>
      {frames.length > 1 && (
        <div className="row art-strip">
          <Flipbook frames={frames} width={48} label="Frames in turn" />
          <span className="art-divider" />
          {frames.slice(0, MOST_FRAMES_SHOWN).map((frame, i) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: a frame is known by its number
            <Thumbnail key={i} picture={frame} width={36} />
          ))}
        </div>
      )}
      {frames.length > 0 && (
        <p className="dim art-note">{`${counted(frames.length, "frame")} of ${frames[0].width} × ${frames[0].height}`}</p>
      )}
      <Problem>{preview.frames.problem}</Problem>
    </>
  );
}

export function MapPreview({ map }: { map: MapSource }): ReactNode {
  const picture = useMemo(() => pictureOfMap(map), [map]);
  const { cols, rows, tileWidth, tileHeight, layers, objects, tiles } = map;
  const facts = [
    `${cols} × ${rows} tiles of ${tileWidth} × ${tileHeight}`,
    counted(layers.length, "layer"),
    counted(tiles.filter(({ wall }) => wall === SOLID).length, "solid tile"),
    counted(objects.length, "object"),
  ];
  return (
    <>
      <Thumbnail picture={picture} width={WIDTH} height={1.4 * HEIGHT} label="1-bit preview" />
      <p className="dim art-note">{facts.join(", ")}</p>
    </>
  );
}
