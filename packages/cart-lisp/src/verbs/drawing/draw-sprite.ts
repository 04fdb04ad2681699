import {
  type Animation,
  drawFrame,
  type FramePart,
  frameAt,
  frameIndex,
  spriteFrame,
  ticksLeftAt,
  USUAL_FRAME_TICKS,
} from "@amberdeck/runtime/display";
import type { Vec } from "@amberdeck/runtime/kit";
import type { ByteString } from "@amberdeck/runtime/text";
import { Pair, Sym, type Value } from "../../language/index.ts";
import { animationIn, artName, nameIn, sliceIn } from "../art/named.ts";
import { mapped, spriteParam } from "../art/params.ts";
import { MOTH } from "../art/sprites.ts";
import type { CartContext } from "../context.ts";
import { type Param, p, param, verb } from "../declare/index.ts";
import { isFiniteNumber, penOf, STYLE } from "./options.ts";
import { FLIPS, withShortcut } from "./shortcut.ts";

// To spare drawing an allocation, every call fills in these. Nothing keeps them.
const size = { x: 0, y: 0 };
const part = { x: 0, y: 0, width: 0, height: 0 };

const sizeParam: Param<Vec> = param({ name: "size", type: "number or vec" }, "a vec of finite numbers", (value) => {
  const width = value instanceof Pair ? value.car : value;
  const height = value instanceof Pair ? value.cdr : value;
  if (!isFiniteNumber(width) || !isFiniteNumber(height)) return undefined;
  size.x = width;
  size.y = height;
  return size;
});

/** The rest of a list that starts with a finite number. */
function afterNumber(list: Value | undefined): Value | undefined {
  return list instanceof Pair && Number.isFinite(list.car) ? list.cdr : undefined;
}

const floorOfFirst = (list: Value | undefined): number => Math.floor((list as Pair).car as number);

const partParam: Param<FramePart | ByteString> = param(
  { name: "part", type: "list or name", names: "slice" },
  "a list of four finite numbers, (x y w h), or the name of a slice",
  (value) => {
    const second = afterNumber(value);
    const third = afterNumber(second);
    const fourth = afterNumber(third);
    if (afterNumber(fourth) !== null) return nameIn(value);
    part.x = floorOfFirst(value);
    part.y = floorOfFirst(second);
    part.width = floorOfFirst(third);
    part.height = floorOfFirst(fourth);
    return part;
  },
);

/**
 * With no animation, the frames take even turns. The surface is drawn again when the frame is due to change. The cart's
 * own `at` may run at any pace, so that could be in any tick until the animation ends.
 */
function playedFrame({ deck }: CartContext, animation: Animation | null, at: number | null): number {
  const { clock, router } = deck;
  const { view } = router.top;
  const ticks = at ?? clock;
  const left = animation === null ? 1 : ticksLeftAt(animation, ticks);
  view.staleAt = Math.min(view.staleAt, clock + (at !== null && Number.isFinite(left) ? 1 : left));
  return animation === null ? Math.floor(ticks / USUAL_FRAME_TICKS) : frameAt(animation, ticks);
}

const declared = verb({
  name: "draw-sprite",
  params: [spriteParam(), p.point()],
  options: {
    frame: p.optional(p.number("frame"), 0),
    play: p.optional(artName("play", "animation"), null),
    at: p.optional(p.number("at"), null),
    part: p.optional(partParam, null),
    flip: p.optional(
      mapped(p.choice("flip", ["x", "y", "xy"]), (flip) => FLIPS[flip]),
      0,
    ),
    size: p.optional(sizeParam, null),
    scale: p.optional(p.number("scale"), 1),
    angle: p.optional(p.number("angle"), 0),
    ...STYLE,
  },
  where: "drawing",
  doc: "Draws a sprite in the content area, which is 1024 by 584 pixels. `frame` is floored and wraps both ways. `play` names an animation, and `at` is the ticks since it began, which is `(ticks)` if it is left out. `part` is `(x y w h)` or a slice's name. The picture is flipped, stretched to `size` times `scale`, and turned clockwise by `angle` radians about the point that `align` names, which lands on (x, y). `invert` swaps lit and black, `shade` is the brightness of lit pixels from 0 to 1, `ink` is what they do to the screen, and `fade`, from 0 to 1, leaves pixels out.",
  example: {
    given: MOTH,
    code: "(draw-sprite 'moth 16 24 'scale 8)\n(draw-sprite 'moth 144 44 'play 'flap 'scale 7.5 'angle 0.5 'align 'center)\n(draw-sprite 'moth 208 8 'size (vec 48 72) 'shade 0.5)",
  },
  run(cx, sprite, { x, y }, style) {
    const { play, at } = style;
    let { frame, part } = style;
    if (play !== null || at !== null) {
      const animation = play === null ? sprite.timeline : animationIn(sprite, play);
      frame += playedFrame(cx, animation, at);
    }
    const index = frameIndex(sprite, frame);
    if (typeof part === "string") {
      part = sliceIn(cx, sprite, part, index);
      if (part === null) return;
    }
    drawFrame(penOf(cx), sprite.frames[index], Math.floor(x), Math.floor(y), style, part);
  },
});

export const drawSprite = withShortcut(declared, "sprite", ({ cart }, pen, name, call) => {
  const sprite = name instanceof Sym ? cart.defs.sprite.find(name.name) : undefined;
  if (sprite !== undefined) drawFrame(pen, spriteFrame(sprite, call.frame), call.x, call.y, call);
  return sprite !== undefined;
});
