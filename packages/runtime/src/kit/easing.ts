import { cos, pow, sin } from "../math/index.ts";

type Shape = (t: number) => number;

/** Makes `back` overshoot by a tenth. */
const BACK = 1.70158;

/** Arcs of one parabola, each half as wide and a quarter as high as the one before. */
function bounceOut(t: number): number {
  const time = t * 2.75;
  if (time < 1) return time * time;
  const [middle, half] = time < 2 ? [1.5, 0.5] : time < 2.5 ? [2.25, 0.25] : [2.625, 0.125];
  return 1 - half * half + (time - middle) * (time - middle);
}

function back(overshoot: number): Shape {
  return (t) => t * t * ((overshoot + 1) * t - overshoot);
}

function elastic(period: number): Shape {
  return (t) => pow(2, 10 * (t - 1)) * cos((2 * Math.PI * (t - 1)) / period);
}

/** Each family's `in-` curve, and the half of its `in-out-` curve where Robert Penner's set has a different one. */
const FAMILIES = {
  quad: [(t) => t * t],
  cubic: [(t) => t * t * t],
  sine: [(t) => 1 - sin(((1 - t) * Math.PI) / 2)],
  expo: [(t) => pow(2, 10 * (t - 1))],
  back: [back(BACK), back(BACK * 1.525)],
  bounce: [(t) => 1 - bounceOut(1 - t)],
  elastic: [elastic(0.3), elastic(0.45)],
} satisfies Record<string, Shape[]>;

export type Curve = "linear" | `${"in" | "out" | "in-out"}-${keyof typeof FAMILIES}`;

const SHAPES = Object.fromEntries<Shape>([
  ["linear", (t) => t],
  ...Object.entries<Shape[]>(FAMILIES).flatMap(([family, [easeIn, half = easeIn]]): [string, Shape][] => [
    [`in-${family}`, easeIn],
    [`out-${family}`, (t) => 1 - easeIn(1 - t)],
    [`in-out-${family}`, (t) => (t < 0.5 ? half(2 * t) / 2 : 1 - half(2 - 2 * t) / 2)],
  ]),
]);

export const CURVES = Object.keys(SHAPES) as readonly Curve[];

/** Exactly 0 up to `t` = 0, and exactly 1 from `t` = 1 on. */
export function ease(curve: Curve, t: number): number {
  return t <= 0 ? 0 : t >= 1 ? 1 : SHAPES[curve](t);
}
