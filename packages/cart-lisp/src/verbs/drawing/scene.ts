import type { View } from "@amberdeck/runtime/display";
import type { CartContext } from "../context.ts";
import { p, verb } from "../declare/index.ts";
import { CAVE } from "../maps/examples.ts";
import { mapParam } from "../maps/params.ts";

/** The top surface's view, marked for redraw. */
function changedView({ deck }: CartContext): View {
  deck.router.top.needsRedraw = true;
  return deck.router.top.view;
}

export const SCENE_VERBS = [
  verb({
    name: "set-scene",
    params: [p.orNil(mapParam)],
    where: "outside drawing",
    doc: "Binds a map to the top surface, to be painted under `on-draw`, and its `front` layers over that; nil unbinds it. A pushed surface is not on top until the handler that pushed it returns, so set its scene in its `on-enter`.",
    example: { given: CAVE, code: "(set-scene 'cave)", picture: true },
    run(cx, map) {
      const view = changedView(cx);
      view.scene = map;
      view.sceneSerial = ++cx.deck.router.scenesSet;
    },
  }),
  verb({
    name: "set-camera",
    params: [p.point()],
    where: "outside drawing",
    doc: "Sets the point of the scene that shows at the top left. It is floored, and moves the scene and what `on-draw` paints, but not cells or the HUD.",
    example: { given: CAVE, code: "(set-scene 'cave)\n(set-camera 40 24)", picture: true },
    run(cx, { x, y }) {
      const view = changedView(cx);
      view.cameraX = Math.floor(x);
      view.cameraY = Math.floor(y);
    },
  }),
  verb({
    name: "fade-scene",
    params: [p.number("level")],
    where: "outside drawing",
    doc: "Dims the top surface's scene and what `on-draw` paints, by a dither: 0 is no fade and 1 is black.",
    example: { given: CAVE, code: "(set-scene 'cave)\n(fade-scene 0.5)", picture: true },
    run(cx, level) {
      changedView(cx).sceneFade = level;
    },
  }),
  verb({
    name: "fade-hud",
    params: [p.number("level")],
    where: "outside drawing",
    doc: "Fades what the top surface's `on-hud` paints, so that the scene shows through: 0 is no fade and 1 is gone.",
    example: { code: "(fade-hud 0.25)" },
    run(cx, level) {
      changedView(cx).hudFade = level;
    },
  }),
];
