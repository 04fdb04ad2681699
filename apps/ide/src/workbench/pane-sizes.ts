// The size of each pane until the user drags it, in pixels.
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "@amberdeck/runtime/display";
import { clamp } from "@amberdeck/runtime/kit";

const BEZEL = 32;
/** The top bar and the status bar. */
const WINDOW_BARS = 66;
/** The width that Art, Sound and the lab need. */
const WIDE_PANEL = 640;
const LEAST_USUAL_DOCK = 196;

export interface WindowSize {
  readonly width: number;
  readonly height: number;
}

/** The display is never given more than its true size, or twice that in a very wide window. */
function fullStage({ width }: WindowSize): number {
  return (width >= 2900 ? 2 : 1) * SCREEN_WIDTH + BEZEL;
}

export function largeStage(room: WindowSize): number {
  return Math.round(clamp(0.54 * room.width, Math.min(0.6 * room.width, 820), fullStage(room)));
}

export function smallStage(room: WindowSize): number {
  return Math.round(Math.min(room.width / 2, room.width - WIDE_PANEL, fullStage(room)));
}

export function toolsDock({ height }: WindowSize): number {
  return Math.round(0.32 * (height - WINDOW_BARS));
}

/** The height of the display's toolbar and its line of keys, which wrap when it is narrow. */
export function displayBars(stageWidth: number): number {
  return stageWidth < 620 ? 135 : 100;
}

/** The height that is left by a display that fills the stage's width, and by the bars under it. */
export function deckDock({ height }: WindowSize, stageWidth: number, barsHeight: number): number {
  const display = ((stageWidth - BEZEL) * SCREEN_HEIGHT) / SCREEN_WIDTH;
  return Math.round(Math.max(LEAST_USUAL_DOCK, height - WINDOW_BARS - displayBars(stageWidth) - display - barsHeight));
}
