export type { Breakpoint } from "./breakpoints.ts";
export { Debugger, type DebugMove, type Stop } from "./debugger.ts";
export { flatGlobals } from "./flat-values.ts";
export { drawnBy, type PixelOrigin } from "./pixel-origin.ts";
export { type Profile, profile, recentWork } from "./profile.ts";
export { type ValuePath, type ValueRoot, type ValueRow, type ValueRows, valueRows } from "./values.ts";
