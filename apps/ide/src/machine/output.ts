import { type Presenter, Speaker } from "@amberdeck/runtime/browser";
import workletUrl from "@amberdeck/runtime/browser/audio-worklet?worker&url";
import {
  drawOverlay,
  type OverlayShape,
  type Phosphor,
  presentFrame,
  SCREEN_HEIGHT,
  SCREEN_WIDTH,
} from "@amberdeck/runtime/display";
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import { firstFrameShown, preferences } from "../workbench/index.ts";
import type { Update } from "./protocol.ts";

interface Settings {
  readonly phosphor: Phosphor;
  readonly overlay: boolean;
  readonly muted: boolean;
  readonly volume: number;
}

export const useSettings = create<Settings>()(
  persist((): Settings => ({ phosphor: "amber", overlay: true, muted: false, volume: 0.6 }), {
    name: "amberdeck.display",
    version: 1,
    storage: createJSONStorage(() => preferences),
  }),
);

export const speaker = new Speaker(workletUrl);

const picture = new Uint8ClampedArray(SCREEN_WIDTH * SCREEN_HEIGHT * 4);
let presenter: Presenter | undefined;
let frame: Update["frame"];
let spare: Update["frame"];
let shapes: readonly OverlayShape[] = [];

function present(): void {
  if (!presenter || !frame) return;
  const { phosphor, overlay } = useSettings.getState();
  presentFrame(frame, picture, phosphor);
  if (overlay) drawOverlay(shapes, picture);
  presenter.show(picture);
  firstFrameShown();
}

export function presentOn(target: Presenter): void {
  presenter = target;
  present();
}

/** The buffer of the frame before this one, for the worker to fill again. */
export function takeSpareFrame(): Update["frame"] {
  const taken = spare;
  spare = undefined;
  return taken;
}

export function output(update: Update): void {
  for (const samples of update.sound) speaker.play(samples);
  if (update.frame) [spare, frame] = [frame, update.frame];
  shapes = update.overlay ?? shapes;
  if (update.frame || (update.overlay && useSettings.getState().overlay)) present();
}

export function startOutput(): void {
  const tune = ({ volume, muted }: Settings): void => {
    speaker.setVolume(volume);
    speaker.setMuted(muted);
  };
  tune(useSettings.getState());
  speaker.startOnInput(window);
  useSettings.subscribe((settings, before) => {
    tune(settings);
    if (settings.phosphor !== before.phosphor || settings.overlay !== before.overlay) present();
  });
}
