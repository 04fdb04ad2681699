import {
  type FramePart,
  frameAt,
  frameIndex,
  masksOverlap,
  type SliceKey,
  type SpriteFrame,
  spriteFrame,
} from "@amberdeck/runtime/display";
import { Handle, type Machine, type Value } from "../../language/index.ts";
import type { Fixture } from "../../signature/index.ts";
import { defForm, type Optional, p, readClauses, type Verb, verb } from "../declare/index.ts";
import { madeSprite, namedSprite, pixelsOf } from "./build-sprite.ts";
import { animationIn, artName, sliceIn } from "./named.ts";
import { spriteParam } from "./params.ts";
import { SPRITE_CLAUSES } from "./sprite-clauses.ts";

const MADE_STEPS = 200;

export const MOTH: Fixture = {
  name: "moth",
  code: `(defsprite moth
  (frame "##...##"
         "###.###"
         ".##o##."
         "..#o#.."
         ".#...#.")
  (frame "......."
         ".#...#."
         "###o###"
         "###o###"
         ".#...#.")
  (animation flap (frames 0 1) (ticks 4 2))
  (slice wing 0 0 3 5))`,
};

const defsprite = defForm({
  name: "defsprite",
  defines: "sprite",
  parts: [],
  clauses: SPRITE_CLAUSES,
  doc: "Defines a sprite. Each `frame` and each shape is a frame, and frames may differ in size, up to 4,096 pixels a side. Image files become sprites through `cart.toml`.",
  example: {
    code: `(defsprite things
  (frame ".##." "#oo#" "#oo#" ".##.")
  (disc 4) (ring 4) (box 6 8) (outline 8 8) (polygon 0 8 4 0 8 8))
(dotimes (i (sprite-frames 'things))
  (draw-sprite 'things (* i 56) 16 'frame i 'size (vec 44 44)))`,
    picture: true,
  },
  define({ cart, machine }, form) {
    cart.defs.sprite.set(form.args[0], namedSprite(machine, form));
  },
  remove: ({ cart }, name) => cart.defs.sprite.delete(name),
});

const anyFrame = (name: string): Optional<number> => p.optional(p.number(name), 0);

/** Where a frame's pixels start when it is placed by its top left. A polygon's negative corners hang out beyond that. */
function cornerOf(frame: SpriteFrame, axis: "x" | "y", anchor: number): number {
  return Math.floor(anchor) + ((frame.kind === "bitmap" ? frame.shape : frame)?.[axis] ?? 0);
}

function rectangle(machine: Machine, { x, y, width, height }: FramePart): Value {
  return machine.list([x, y, width, height].map(Math.fround));
}

/** A verb that tells something of a slice in one frame, and gives nil in a frame that the slice is not in. */
function sliceVerb(name: string, doc: string, gives: string, read: (machine: Machine, key: SliceKey) => Value): Verb {
  return verb({
    name,
    params: [spriteParam(), artName("slice", "slice"), anyFrame("frame")],
    where: "anywhere",
    doc,
    example: { given: MOTH, code: `(${name} 'moth 'wing)`, gives },
    run(cx, sprite, slice, frame) {
      const key = sliceIn(cx, sprite, slice, frameIndex(sprite, frame));
      return key && read(cx.machine, key);
    },
  });
}

export const SPRITE_VERBS = [
  defsprite,
  verb({
    name: "make-sprite",
    params: [p.rest(p.any("clause"))],
    where: "anywhere",
    steps: MADE_STEPS,
    doc: "Makes a sprite while the game runs, from `defsprite`'s clauses as data. Every verb on this page that takes a sprite's name takes what it gives, and the sprite lasts as long as the cart keeps that. A polygon made here may have corners of any size.",
    example: {
      code: "(let peak 20)\n(draw-sprite (make-sprite `(polygon 0 80 50 ,peak 90 80)) 0 0)\n(draw-sprite (make-sprite `(polygon 50 ,peak 130 70 90 80)) 0 0 'shade 0.25)",
      picture: true,
    },
    run(cx, data) {
      return new Handle("sprite", madeSprite(cx.machine, readClauses(cx, "make-sprite", SPRITE_CLAUSES, data)));
    },
  }),
  ...(["width", "height"] as const).map((side) =>
    verb({
      name: `sprite-${side}`,
      params: [spriteParam(), anyFrame("frame")],
      where: "anywhere",
      doc: `Gives the ${side} in pixels of a sprite's frame, which is the first if none is named.`,
      example: { code: `(defsprite moons (disc 14) (disc 20))\n(sprite-${side} 'moons 1)`, gives: "41" },
      run: (_, sprite, index) => spriteFrame(sprite, index)[side],
    }),
  ),
  verb({
    name: "sprite-frames",
    params: [spriteParam()],
    where: "anywhere",
    doc: "Gives the number of a sprite's frames.",
    example: { code: "(defsprite needle (box 2 24) (rotations 16))\n(sprite-frames 'needle)", gives: "16" },
    run: (_, sprite) => sprite.frames.length,
  }),
  sliceVerb(
    "sprite-slice",
    "Gives the rectangle that a slice names in one frame, as the list `(x y w h)`. A slice from Aseprite may move from frame to frame, and gives nil in a frame that it is not in.",
    "(0 0 3 5)",
    rectangle,
  ),
  sliceVerb(
    "sprite-slice-pivot",
    "Gives the pivot that a slice has in Aseprite, as a vec from the frame's top left, or nil if it has none.",
    "nil",
    (machine, { x, y, pivot }) => (pivot ? machine.cons(Math.fround(x + pivot.x), Math.fround(y + pivot.y)) : null),
  ),
  sliceVerb(
    "sprite-slice-center",
    "Gives the middle of a slice that Aseprite cuts in nine, as `(x y w h)` from the frame's top left, or nil if it has none.",
    "nil",
    (machine, { x, y, center }) =>
      center ? rectangle(machine, { ...center, x: x + center.x, y: y + center.y }) : null,
  ),
  verb({
    name: "animation-length",
    params: [spriteParam(), artName("animation", "animation")],
    where: "anywhere",
    doc: "Gives the ticks that an animation takes to end, or to go round once if it never ends. One from Aseprite may take a fraction of a tick.",
    example: { given: MOTH, code: "(animation-length 'moth 'flap)", gives: "6" },
    run: (_, sprite, name) => animationIn(sprite, name).length,
  }),
  verb({
    name: "animation-frame",
    params: [spriteParam(), artName("animation", "animation"), p.number("ticks")],
    where: "anywhere",
    doc: "Gives the frame that an animation shows so many ticks after it began.",
    example: { given: MOTH, code: "(animation-frame 'moth 'flap 5)", gives: "1" },
    run: (_, sprite, name, ticks) => frameAt(animationIn(sprite, name), ticks),
  }),
  verb({
    name: "sprites-overlap?",
    params: [spriteParam("a"), p.point("xa", "ya"), spriteParam("b"), p.point("xb", "yb")],
    options: { "frame-a": anyFrame("frame-a"), "frame-b": anyFrame("frame-b") },
    where: "anywhere",
    doc: "Says whether two sprites, each placed by its top left, share a pixel that is not transparent.",
    example: {
      code: "(defsprite ball (disc 8))\n(list (sprites-overlap? 'ball 0 0 'ball 15 0) (sprites-overlap? 'ball 0 0 'ball 15 15))",
      gives: "(t nil)",
    },
    run({ machine }, spriteA, at, spriteB, other, options) {
      const frameA = spriteFrame(spriteA, options["frame-a"]);
      const frameB = spriteFrame(spriteB, options["frame-b"]);
      const dx = cornerOf(frameB, "x", other.x) - cornerOf(frameA, "x", at.x);
      const dy = cornerOf(frameB, "y", other.y) - cornerOf(frameA, "y", at.y);
      if (dx >= frameA.width || dy >= frameA.height || -dx >= frameB.width || -dy >= frameB.height) return false;
      const a = pixelsOf(machine, frameA);
      const b = pixelsOf(machine, frameB);
      machine.charge(Math.min(a.stride, b.stride) * Math.min(a.height, b.height));
      return masksOverlap(a, b, dx, dy);
    },
  }),
];
