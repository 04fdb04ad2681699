import type { SpriteOptions } from "@amberdeck/emulator/cart";
import { MAX_PICTURE_SIDE, type SpriteSource } from "@amberdeck/runtime/display";
import { counted } from "@amberdeck/runtime/fault";
import { TICK_MS } from "@amberdeck/runtime/pace";
import { type ReactNode, useCallback } from "react";
import { type Loaded, useLoaded } from "../../../widgets/index.ts";
import { decodeOnce } from "../catalog.ts";
import { SizeFields } from "../SizeFields.tsx";
import { numberText } from "../source/options.ts";
import { Flipbook, Thumbnail } from "../Thumbnail.tsx";

export const PREVIEW_WIDTH = 452;
const HEIGHT = 200;
const MOST_FRAMES_SHOWN = 20;
const MOST_TAGS_SHOWN = 60;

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
  readonly whole: Loaded<SpriteSource>;
  readonly frames: Loaded<SpriteSource>;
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

/** An Aseprite file's tags, each playing as `'play` would show it, and the names of its slices. */
function Tags({ frames, animations, slices }: SpriteSource): ReactNode {
  return (
    <>
      {animations.length > 0 && (
        <ul className="art-tags" aria-label="Animations">
          {animations.slice(0, MOST_TAGS_SHOWN).map(([name, animation]) => {
            const ticks = animation.durations.reduce((sum, ms) => sum + ms, 0) / TICK_MS;
            return (
              <li key={name} className="row">
                <Flipbook {...{ frames, animation }} width={40} label={`The animation ${name}`} />
                <span className="art-note">
                  <code>{name}</code>
                  <br />
                  <span className="dim">{`${counted(animation.frames.length, "frame")} in ${numberText(ticks)} ${ticks === 1 ? "tick" : "ticks"}`}</span>
                </span>
              </li>
            );
          })}
        </ul>
      )}
      {slices.length > 0 && <p className="dim art-note">{`Slices: ${slices.map(([name]) => name).join(", ")}`}</p>}
    </>
  );
}

interface SpriteSettingsProps {
  preview: SpritePreview;
  options: SpriteOptions;
  onChange(options: SpriteOptions): void;
}

/** The 1-bit result of an image, with the options that change it. */
export function SpriteSettings({ preview, options, onChange }: SpriteSettingsProps): ReactNode {
  const sheet = preview.whole.value?.frames[0];
  const sprite = preview.frames.value;
  const frames = sprite?.frames ?? [];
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
      <Thumbnail picture={sheet} width={PREVIEW_WIDTH} height={HEIGHT} label="1-bit preview" />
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
          <Flipbook frames={frames} animation={sprite?.timeline ?? undefined} width={48} label="Frames in turn" />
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
      {sprite && <Tags {...sprite} />}
      <Problem>{preview.frames.problem}</Problem>
    </>
  );
}
