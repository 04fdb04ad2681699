import { clamp, lengthOf, lerp, moveToward, normalize, rotate, type Vec } from "@amberdeck/runtime/kit";
import { atan2 } from "@amberdeck/runtime/math";
import { Pair, type Value } from "../../language/index.ts";
import type { CartContext } from "../context.ts";
import { type Param, p, param, verb, wrongArgument } from "../declare/index.ts";

const TRIGONOMETRY_STEPS = 4;

export function numberOrVec(name: string): Param<number | Vec> {
  return param<number | Vec>({ name, type: "number or vec" }, "a finite number or a vec of them", (value) => {
    if (!(value instanceof Pair)) return Number.isFinite(value) ? (value as number) : undefined;
    const finite = Number.isFinite(value.car) && Number.isFinite(value.cdr);
    return finite ? { x: value.car as number, y: value.cdr as number } : undefined;
  });
}

/** A number or a vec, as a cart holds it. */
export function numeric({ machine }: CartContext, value: number | Vec): Value {
  return typeof value === "number" ? value : machine.cons(Math.fround(value.x), Math.fround(value.y));
}

/** Applies `work` to two vecs, or to two numbers as if they lay along x. */
function between(cx: CartContext, from: number | Vec, to: number | Vec, work: (from: Vec, to: Vec) => Vec): Value {
  if (typeof from === "number" && typeof to === "number") return work({ x: from, y: 0 }, { x: to, y: 0 }).x;
  if (typeof from !== "number" && typeof to !== "number") return numeric(cx, work(from, to));
  throw wrongArgument("to", `a ${typeof from === "number" ? "number" : "vec"}, as from is`, numeric(cx, to));
}

/** It may be infinite, so that one side of a range can be left open. */
function bound(name: string): Param<number> {
  return param({ name, type: "number" }, "a number", (value) =>
    typeof value === "number" && !Number.isNaN(value) ? value : undefined,
  );
}

export const NUMBER_VERBS = [
  verb({
    name: "clamp",
    params: [bound("x"), bound("lo"), bound("hi")],
    where: "anywhere",
    doc: "Gives `x`, but no less than `lo` and no more than `hi`. If the two cross, `hi` wins.",
    example: { code: "(clamp 12 0 10)", gives: "10" },
    run: (_, x, low, high) => clamp(x, low, high),
  }),
  verb({
    name: "lerp",
    params: [numberOrVec("from"), numberOrVec("to"), p.number("t")],
    where: "anywhere",
    doc: "Gives the number or vec that is the share `t` of the way from one to the other. `t` may go past 0 and 1.",
    example: { code: "(lerp (vec 0 10) (vec 8 30) 0.25)", gives: "(2 . 15)" },
    run: (cx, from, to, t) => between(cx, from, to, (a, b) => ({ x: lerp(a.x, b.x, t), y: lerp(a.y, b.y, t) })),
  }),
  verb({
    name: "move-toward",
    params: [numberOrVec("from"), numberOrVec("to"), p.number("step")],
    where: "anywhere",
    doc: "Moves a number or a vec by `step` in a straight line toward `to`, and never past it.",
    example: { code: "(list (move-toward 10 0 3) (move-toward 2 0 3))", gives: "(7 0)" },
    run: (cx, from, to, step) => between(cx, from, to, (a, b) => moveToward(a, b, step)),
  }),
];

export const VEC_VERBS = [
  verb({
    name: "vec",
    params: [p.number("x"), p.number("y")],
    where: "anywhere",
    doc: "Makes the pair `(x . y)`. Wherever a verb takes `x y`, one vec will do.",
    example: { code: "(vec 3 4)", gives: "(3 . 4)" },
    run: ({ machine }, x, y) => machine.cons(x, y),
  }),
  verb({
    name: "vec-x",
    params: [p.vec("v")],
    where: "anywhere",
    doc: "Gives a vec's x.",
    example: { code: "(vec-x (vec 3 4))", gives: "3" },
    run: (_, { x }) => x,
  }),
  verb({
    name: "vec-y",
    params: [p.vec("v")],
    where: "anywhere",
    doc: "Gives a vec's y.",
    example: { code: "(vec-y (vec 3 4))", gives: "4" },
    run: (_, { y }) => y,
  }),
  verb({
    name: "vec+",
    params: [p.vec("a"), p.vec("b"), p.rest(p.vec("more"))],
    where: "anywhere",
    doc: "Adds two or more vecs.",
    example: { code: "(vec+ (vec 3 4) (vec 10 20))", gives: "(13 . 24)" },
    run: (cx, a, b, more) => numeric(cx, more.reduce(add, add(a, b))),
  }),
  verb({
    name: "vec-",
    params: [p.vec("a"), p.vec("b")],
    where: "anywhere",
    doc: "Takes `b` from `a`, which gives the way from `b` to `a`.",
    example: { code: "(vec- (vec 10 20) (vec 3 4))", gives: "(7 . 16)" },
    run: (cx, a, b) => numeric(cx, { x: a.x - b.x, y: a.y - b.y }),
  }),
  verb({
    name: "vec*",
    params: [p.vec("v"), p.number("k")],
    where: "anywhere",
    doc: "Scales a vec by a number.",
    example: { code: "(vec* (vec 3 4) 2)", gives: "(6 . 8)" },
    run: (cx, { x, y }, k) => numeric(cx, { x: x * k, y: y * k }),
  }),
  verb({
    name: "vec-length",
    params: [p.vec("v")],
    where: "anywhere",
    doc: "Gives a vec's length.",
    example: { code: "(vec-length (vec 3 4))", gives: "5" },
    run: (_, { x, y }) => lengthOf(x, y),
  }),
  verb({
    name: "vec-distance",
    params: [p.vec("a"), p.vec("b")],
    where: "anywhere",
    doc: "Gives the distance between two points.",
    example: { code: "(vec-distance (vec 1 1) (vec 4 5))", gives: "5" },
    run: (_, a, b) => lengthOf(a.x - b.x, a.y - b.y),
  }),
  verb({
    name: "vec-dot",
    params: [p.vec("a"), p.vec("b")],
    where: "anywhere",
    doc: "Gives the dot product, which is above 0 when the two point the same way.",
    example: { code: "(vec-dot (vec 1 2) (vec 3 4))", gives: "11" },
    run: (_, a, b) => a.x * b.x + a.y * b.y,
  }),
  verb({
    name: "vec-rotate",
    params: [p.vec("v"), p.number("radians")],
    where: "anywhere",
    steps: TRIGONOMETRY_STEPS,
    doc: "Turns a vec from +x toward +y, which is clockwise on the screen.",
    example: { code: "(vec-y (vec-rotate (vec 10 0) (/ pi 2)))", gives: "10" },
    run: (cx, v, radians) => numeric(cx, rotate(v, radians)),
  }),
  verb({
    name: "vec-angle",
    params: [p.vec("v")],
    where: "anywhere",
    steps: TRIGONOMETRY_STEPS,
    doc: "Gives a vec's direction in radians, as `(atan2 y x)` does.",
    example: { code: "(vec-angle (vec 0 5))", gives: "1.570796" },
    run: (_, { x, y }) => atan2(y, x),
  }),
  verb({
    name: "vec-normalize",
    params: [p.vec("v")],
    where: "anywhere",
    doc: "Gives the vec of length 1 that points the same way, or the zero vec for the zero vec.",
    example: { code: "(list (vec-normalize (vec 3 4)) (vec-normalize (vec 0 0)))", gives: "((0.6 . 0.8) (0 . 0))" },
    run: (cx, v) => numeric(cx, normalize(v)),
  }),
];

function add(a: Vec, b: Vec): Vec {
  return { x: a.x + b.x, y: a.y + b.y };
}
