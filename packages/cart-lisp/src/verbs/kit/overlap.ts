import { circleOverlapsRect, circlesOverlap, rectsOverlap, segmentOverlapsCircle } from "@amberdeck/runtime/kit";
import { p, verb } from "../declare/index.ts";

const TOUCHING = "To touch is not to overlap.";

export const OVERLAP_VERBS = [
  verb({
    name: "rects-overlap?",
    params: [p.point("x1", "y1"), p.point("w1", "h1"), p.point("x2", "y2"), p.point("w2", "h2")],
    where: "anywhere",
    doc: `Says whether two rectangles, each given by its top left corner and its size, overlap. ${TOUCHING}`,
    example: {
      code: "(list (rects-overlap? 0 0 10 10 9 9 5 5) (rects-overlap? 0 0 10 10 10 0 5 5))",
      gives: "(t nil)",
    },
    run: (_, a, aSize, b, bSize) =>
      rectsOverlap({ x: a.x, y: a.y, w: aSize.x, h: aSize.y }, { x: b.x, y: b.y, w: bSize.x, h: bSize.y }),
  }),
  verb({
    name: "circles-overlap?",
    params: [p.point("x1", "y1"), p.number("r1"), p.point("x2", "y2"), p.number("r2")],
    where: "anywhere",
    doc: `Says whether two circles overlap. ${TOUCHING}`,
    example: { code: "(circles-overlap? 0 0 5 (vec 6 8) 6)", gives: "t" },
    run: (_, a, aRadius, b, bRadius) => circlesOverlap({ x: a.x, y: a.y, r: aRadius }, { x: b.x, y: b.y, r: bRadius }),
  }),
  verb({
    name: "circle-rect-overlap?",
    params: [p.point("cx", "cy"), p.number("r"), p.point(), p.point("w", "h")],
    where: "anywhere",
    doc: `Says whether a circle and a rectangle overlap. ${TOUCHING}`,
    example: { code: "(circle-rect-overlap? 14 14 5 0 0 10 10)", gives: "nil" },
    run: (_, { x, y }, r, corner, size) =>
      circleOverlapsRect({ x, y, r }, { x: corner.x, y: corner.y, w: size.x, h: size.y }),
  }),
  verb({
    name: "segment-circle-overlap?",
    params: [p.point("x1", "y1"), p.point("x2", "y2"), p.point("cx", "cy"), p.number("r")],
    where: "anywhere",
    doc: `Says whether a line segment passes through a circle. ${TOUCHING}`,
    example: { code: "(segment-circle-overlap? 0 0 100 0 50 3 5)", gives: "t" },
    run: (_, from, to, { x, y }, r) => segmentOverlapsCircle(from, to, { x, y, r }),
  }),
];
