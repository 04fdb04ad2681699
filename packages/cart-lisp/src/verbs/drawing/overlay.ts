import type { OverlayShape } from "@amberdeck/runtime/display";
import { floored, shownText } from "../art/params.ts";
import type { CartContext } from "../context.ts";
import { p, verb } from "../declare/index.ts";

const { floor } = Math;

function queue({ deck }: CartContext, shape: OverlayShape): void {
  deck.touch();
  deck.screen.overlay.add(shape, deck.chassis.owner !== null);
}

export const OVERLAY_VERBS = [
  verb({
    name: "debug-line",
    params: [p.point("x1", "y1"), p.point("x2", "y2")],
    where: "anywhere",
    doc: "Queues a line, with both ends included, for the debug overlay, which only the IDE and `--overlay` show. The overlay has no camera, lies above the fades, and changes no frame hash. A shape from a surface's own handler lasts until the next tick that redraws; any other lasts one tick. Calls past 4,096 are dropped.",
    example: { code: "(debug-line 0 0 160 60)", picture: true },
    run: (cx, a, b) => queue(cx, { kind: "line", x1: floor(a.x), y1: floor(a.y), x2: floor(b.x), y2: floor(b.y) }),
  }),
  verb({
    name: "debug-rect",
    params: [p.point(), p.point("w", "h")],
    where: "anywhere",
    doc: "Queues the outline of a rectangle for the debug overlay.",
    example: { code: "(debug-rect 100 100 32 48)", picture: true },
    run: (cx, at, size) =>
      queue(cx, { kind: "rect", x: floor(at.x), y: floor(at.y), w: floor(size.x), h: floor(size.y) }),
  }),
  verb({
    name: "debug-circle",
    params: [p.point(), floored("r")],
    where: "anywhere",
    doc: "Queues the outline of a circle for the debug overlay.",
    example: { code: "(debug-circle 512 292 40)", picture: true },
    run: (cx, { x, y }, r) => queue(cx, { kind: "circle", x: floor(x), y: floor(y), r }),
  }),
  verb({
    name: "debug-text",
    params: [p.point(), shownText("value")],
    where: "anywhere",
    doc: "Queues any value, as text, for the debug overlay. It is cut at 1,024 bytes.",
    example: { code: "(debug-text 8 8 (list 'tick (ticks)))", picture: true },
    run: (cx, { x, y }, text) => queue(cx, { kind: "text", x: floor(x), y: floor(y), text }),
  }),
];
