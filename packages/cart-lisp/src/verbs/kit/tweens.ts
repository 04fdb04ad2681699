import { CURVES, ease, Tween } from "@amberdeck/runtime/kit";
import { Handle } from "../../language/index.ts";
import { p, verb } from "../declare/index.ts";
import { numberOrVec, numeric } from "./vecs.ts";

const TWEEN_BYTES = 160;
const CURVE_STEPS = 4;

const FAMILIES = "quad, cubic, sine, expo, back, bounce or elastic";
const curve = p.choice("curve", CURVES, `linear, or in-, out- or in-out- before ${FAMILIES}`);
const tween = p.handle<Tween>("tween", "tween");

export const TWEEN_VERBS = [
  verb({
    name: "ease",
    params: [curve, p.number("t")],
    where: "anywhere",
    steps: CURVE_STEPS,
    doc: `Bends \`t\`, which is clamped to 0 to 1, along a curve: \`linear\`, or \`in-\`, \`out-\` or \`in-out-\` before ${FAMILIES}.`,
    example: { code: "(ease 'in-quad 0.5)", gives: "0.25" },
    run: (_, name, t) => ease(name, t),
  }),
  verb({
    name: "make-tween",
    params: [numberOrVec("value")],
    where: "anywhere",
    doc: "Makes a number or a vec that can be eased to other values, and moves by itself at the start of each tick.",
    example: { code: "(tween-value (make-tween (vec 3 4)))", gives: "(3 . 4)" },
    run({ machine }, value) {
      machine.allocate(TWEEN_BYTES);
      return new Handle("tween", new Tween(value));
    },
  }),
  verb({
    name: "ease-to",
    params: [tween, numberOrVec("target"), p.number("ticks", 0), p.optional(curve, "linear")],
    where: "play",
    steps: CURVE_STEPS,
    doc: "Starts a tween from its present value toward a target, along `curve` or else a straight line. While any tween moves, an event-driven surface is redrawn.",
    example: { code: "(let x (make-tween 0))\n(ease-to x 100 10 'out-cubic)\n(tween-done? x)", gives: "nil" },
    run: ({ deck }, moved, target, ticks, name) => deck.tweens.easeTo(moved, target, ticks, name),
  }),
  verb({
    name: "tween-value",
    params: [tween],
    where: "anywhere",
    steps: CURVE_STEPS,
    doc: "Gives a tween's value in this tick.",
    example: { code: "(tween-value (make-tween 7))", gives: "7" },
    run: (cx, { value }) => numeric(cx, value),
  }),
  verb({
    name: "tween-done?",
    params: [tween],
    where: "anywhere",
    doc: "Says whether a tween is at rest.",
    example: { code: "(tween-done? (make-tween 7))", gives: "t" },
    run: (_, { done }) => done,
  }),
  verb({
    name: "tween-set!",
    params: [tween, numberOrVec("value")],
    where: "play",
    doc: "Stops a tween, and puts it at a value.",
    example: { code: "(let x (make-tween 0))\n(tween-set! x 5)\n(tween-value x)", gives: "5" },
    run: ({ deck }, moved, value) => deck.tweens.set(moved, value),
  }),
];
