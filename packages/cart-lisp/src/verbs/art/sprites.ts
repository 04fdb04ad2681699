import {
  bitmapBytes,
  compileBitmap,
  MAX_PICTURE_SIDE,
  masksOverlap,
  outlinePicture,
  type Picture,
  ringPicture,
  rowsPicture,
  spriteFrame,
  spriteOf,
  turnPicture,
} from "@amberdeck/runtime/display";
import { type ByteString, fromText, toText } from "@amberdeck/runtime/text";
import { preview } from "../../language/index.ts";
import { type Clause, clause, defForm, type Optional, p, part, verb } from "../declare/index.ts";
import { floored, rowsParam, spriteParam } from "./params.ts";

const MOST_ROTATIONS = 360;
const FRAME_STEPS = 256;
const PIXELS_A_STEP = 4;
const STRAY_CHARACTER = /[^#o. ]/u;

const radius = part.value(floored("r", 0, MAX_PICTURE_SIDE / 2 - 1));
const sides = [part.value(floored("w", 1, MAX_PICTURE_SIDE)), part.value(floored("h", 1, MAX_PICTURE_SIDE))] as const;
const thickness = part.value(p.optional(floored("thickness", 1), 1));

const frame = clause({
  name: "frame",
  parts: [part.value(rowsParam)],
  repeats: true,
  doc: "A frame, as rows of `#` for lit, `o` for black and `.` for transparent. A short row ends in transparent pixels.",
});
const disc = clause({ name: "disc", parts: [radius], repeats: true, doc: "A lit disc, 2r + 1 pixels across." });
const ring = clause({
  name: "ring",
  parts: [radius, thickness],
  repeats: true,
  doc: "The rim of a disc, transparent inside.",
});
const box = clause({ name: "box", parts: sides, repeats: true, doc: "A lit rectangle." });
const outline = clause({
  name: "outline",
  parts: [...sides, thickness],
  repeats: true,
  doc: "The rim of a rectangle, transparent inside.",
});
const rotations = clause({
  name: "rotations",
  parts: [part.value(p.integer("count", 1, MOST_ROTATIONS))],
  doc: "Makes `count` frames of each one: as drawn, then turned clockwise in equal steps about its centre. Turned frames differ in size, so draw them with `'align 'center`.",
});

/** A frame whose size is known, so that it can be paid for before it is made. */
interface Plan {
  readonly width: number;
  readonly height: number;
  make(): Picture;
}

function planRows(source: Clause, rows: readonly ByteString[]): Plan {
  const width = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
  if (width === 0) throw source.error("a frame needs at least one pixel");
  if (Math.max(width, rows.length) > MAX_PICTURE_SIDE) {
    throw source.error(`a frame is at most ${MAX_PICTURE_SIDE} x ${MAX_PICTURE_SIDE} pixels`);
  }
  const make = (): Picture => {
    for (const [i, row] of rows.entries()) {
      const stray = STRAY_CHARACTER.exec(toText(row));
      if (stray)
        throw source.error(
          `row ${i + 1} has ${preview(fromText(stray[0]))}; write # for lit, o for black or . for transparent`,
        );
    }
    return rowsPicture(rows);
  };
  return { width, height: rows.length, make };
}

function planRing(r: number, thick: number): Plan {
  return { width: 2 * r + 1, height: 2 * r + 1, make: () => ringPicture(r, thick) };
}

function planOutline(width: number, height: number, thick: number): Plan {
  return { width, height, make: () => outlinePicture(width, height, thick) };
}

function plansOf(form: Clause): Plan[] {
  return form.clauses.flatMap((each) => {
    if (each.is(frame)) return planRows(each, each.args[0]);
    if (each.is(disc)) return planRing(each.args[0], Number.POSITIVE_INFINITY);
    if (each.is(ring)) return planRing(...each.args);
    if (each.is(box)) return planOutline(...each.args, Number.POSITIVE_INFINITY);
    return each.is(outline) ? planOutline(...each.args) : [];
  });
}

export const MOTH = `(defsprite moth
  (frame "#.##.#"
         ".#oo#.")
  (frame "..##.."
         "##oo##"))`;

const defsprite = defForm({
  name: "defsprite",
  defines: "sprite",
  parts: [],
  clauses: [frame, disc, ring, box, outline, rotations],
  doc: "Defines a sprite. Each clause but `rotations` is a frame, and frames may differ in size, up to 4,096 pixels a side. Image files become sprites through `cart.toml`.",
  example: { code: `${MOTH}\n(defsprite ball (disc 12))\n(sprite-width 'ball)`, gives: "25" },
  define({ cart, machine }, form) {
    const plans = plansOf(form);
    const turns = form.one(rotations)?.args[0] ?? 1;
    if (plans.length === 0) throw form.error('it needs a frame, such as (frame "#.#") or (disc 8)');
    let bytes = 0;
    for (const { width, height } of plans) {
      const diagonal = Math.ceil(Math.sqrt(width * width + height * height));
      machine.charge(
        turns * FRAME_STEPS + Math.ceil((width * height + (turns - 1) * diagonal * diagonal) / PIXELS_A_STEP),
      );
      bytes += bitmapBytes(width, height) + (turns - 1) * bitmapBytes(diagonal, diagonal);
    }
    machine.allocate(bytes);
    const frames = plans.flatMap(({ make }) => {
      const picture = make();
      return Array.from({ length: turns }, (_, i) =>
        compileBitmap(i === 0 ? picture : turnPicture(picture, i / turns)),
      );
    });
    cart.defs.sprite.set(form.args[0], spriteOf(frames));
  },
  remove: ({ cart }, name) => cart.defs.sprite.delete(name),
});

const anyFrame = (name: string): Optional<number> => p.optional(p.number(name), 0);

export const SPRITE_VERBS = [
  defsprite,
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
      const a = spriteFrame(spriteA, options["frame-a"]);
      const b = spriteFrame(spriteB, options["frame-b"]);
      const dx = Math.floor(other.x) - Math.floor(at.x);
      const dy = Math.floor(other.y) - Math.floor(at.y);
      if (dx >= a.width || dy >= a.height || -dx >= b.width || -dy >= b.height) return false;
      machine.charge(Math.min(a.stride, b.stride) * Math.min(a.height, b.height));
      return masksOverlap(a, b, dx, dy);
    },
  }),
];
