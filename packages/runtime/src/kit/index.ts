export { CURVES, ease } from "./easing.ts";
export { circleOverlapsRect, circlesOverlap, rectsOverlap, segmentOverlapsCircle } from "./overlap.ts";
export type { Body } from "./physics/body.ts";
export type { Meter } from "./physics/meter.ts";
export { type Consumption, setVelocity, World } from "./physics/world.ts";
export { Tween, Tweens } from "./tweens.ts";
export { clamp, lengthOf, lerp, moveToward, normalize, rotate, type Vec } from "./vec.ts";
