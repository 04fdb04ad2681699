// Drawing as the manual defines it, a pixel at a time, in content coordinates. It shares no code with the real blit.

import { LIT, type Picture, TRANSPARENT } from "../art.ts";
import type { FramePart } from "../pose.ts";
import type { Shape } from "../shape.ts";
import { ALIGNS, type Inking, type SpriteStyle } from "../style.ts";

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];
const LIT_565 = 0xe504;

export const CONTENT: FramePart = { x: 0, y: 0, width: 1024, height: 584 };

type Point = readonly [x: number, y: number];

/** One pixel of a picture, through the clip, the fade, the shade and the ink. */
export function naivePlot(
  screen: Uint16Array,
  x: number,
  y: number,
  isLit: boolean,
  { ink, shade, fade }: Inking,
  clip: FramePart,
): void {
  if (x < 0 || x >= 1024 || y < 0 || y >= 584) return;
  if (x < clip.x || x >= clip.x + clip.width || y < clip.y || y >= clip.y + clip.height) return;
  const rank = BAYER[(y & 3) * 4 + (x & 3)];
  if (rank < Math.round(fade * 16)) return;
  const at = (y + 8) * 1024 + x;
  if (!isLit || ink === "black" || rank < 16 - Math.round(shade * 16)) screen[at] = 0;
  else screen[at] = ink === "xor" ? screen[at] ^ LIT_565 : LIT_565;
}

/** How a stretched picture lies on the screen: its pivot there, the same point in the picture, and the turn. */
function poseOf(x: number, y: number, width: number, height: number, { align, angle }: SpriteStyle) {
  const [across, down] = [ALIGNS.indexOf(align) % 3, Math.floor(ALIGNS.indexOf(align) / 3)];
  const isQuarter = Math.abs(Math.sin(2 * angle)) < 1e-5;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((each) => (isQuarter ? Math.round(each) : each));
  const pivotX = x + (across === 1 && Math.round(width) % 2 === 1 ? 0.5 : 0);
  const pivotY = y + (down === 1 && Math.round(height) % 2 === 1 ? 0.5 : 0);
  const pose = { across, down, cos, sin, pivotX, pivotY, insetX: (width * across) / 2, insetY: (height * down) / 2 };
  const toScreen = ([u, v]: Point): Point => [
    pivotX + ((u - pose.insetX) * cos - (v - pose.insetY) * sin),
    pivotY + ((u - pose.insetX) * sin + (v - pose.insetY) * cos),
  ];
  return Object.assign(pose, { toScreen });
}

function rectangle(left: number, top: number, right: number, bottom: number): Point[] {
  return [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
}

/** The pixels of the content area around some points. */
function around(points: readonly Point[]): [left: number, top: number, right: number, bottom: number] {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return [
    Math.max(0, Math.floor(Math.min(...xs) - 0.25)),
    Math.max(0, Math.floor(Math.min(...ys) - 0.25)),
    Math.min(1024, Math.ceil(Math.max(...xs) + 0.25)),
    Math.min(584, Math.ceil(Math.max(...ys) + 0.25)),
  ];
}

export function naiveSprite(
  screen: Uint16Array,
  picture: Picture,
  x: number,
  y: number,
  style: SpriteStyle,
  part: FramePart | null = null,
  clip = CONTENT,
): void {
  const source = part ?? { x: 0, y: 0, width: picture.width, height: picture.height };
  const width = Math.round(style.scale * (style.size?.x ?? source.width));
  const height = Math.round(style.scale * (style.size?.y ?? source.height));
  const pose = poseOf(x, y, width, height, style);
  // A turned picture is sampled with a sine and a cosine of 16 bits.
  const [cos, sin] = [pose.cos, pose.sin].map((each) => Math.round(each * 0x10000) / 0x10000);
  const [left, top, right, bottom] = around(rectangle(0, 0, width, height).map(pose.toScreen));
  for (let screenY = top; screenY < bottom; screenY++) {
    for (let screenX = left; screenX < right; screenX++) {
      const dx = screenX + 0.5 - pose.pivotX;
      const dy = screenY + 0.5 - pose.pivotY;
      const u = Math.floor(dx * cos + dy * sin + pose.insetX);
      const v = Math.floor(dy * cos - dx * sin + pose.insetY);
      if (u < 0 || u >= width || v < 0 || v >= height) continue;
      const col = source.x + Math.floor((((style.flip & 1 ? width - 1 - u : u) + 0.5) * source.width) / width);
      const row = source.y + Math.floor((((style.flip & 2 ? height - 1 - v : v) + 0.5) * source.height) / height);
      if (col < 0 || col >= picture.width || row < 0 || row >= picture.height) continue;
      const pixel = picture.pixels[row * picture.width + col];
      if (pixel !== TRANSPARENT) naivePlot(screen, screenX, screenY, (pixel === LIT) !== style.invert, style, clip);
    }
  }
}

/** Whether a ray to the left of a point crosses an odd number of edges. */
function isInPolygon(corners: readonly Point[], [x, y]: Point): boolean {
  return corners.reduce((isInside, corner, i) => {
    const next = corners[(i + 1) % corners.length];
    const [[x1, y1], [x2, y2]] = corner[1] < next[1] ? [corner, next] : [next, corner];
    return y1 <= y && y < y2 && (y - y1) * (x2 - x1) <= (x - x1) * (y2 - y1) ? !isInside : isInside;
  }, false);
}

/** A shape as geometry: a pixel is drawn if its centre is inside. */
export function naiveShape(
  screen: Uint16Array,
  shape: Shape,
  x: number,
  y: number,
  style: SpriteStyle,
  part: FramePart | null = null,
  clip = CONTENT,
): void {
  const source = part ?? (shape.kind === "polygon" ? shape.extent : shape);
  const rounded = shape.kind === "polygon" ? Number : Math.round;
  const width = rounded(style.scale * (style.size?.x ?? source.width));
  const height = rounded(style.scale * (style.size?.y ?? source.height));
  if (width <= 0 || height <= 0) return;
  const [scaleX, scaleY] = [width / source.width, height / source.height];
  const pose = poseOf(x, y, width, height, style);
  if (part === null && pose.across === 0) pose.insetX = -source.x * scaleX;
  if (part === null && pose.down === 0) pose.insetY = -source.y * scaleY;
  const stretched = ([u, v]: Point): Point => [
    style.flip & 1 ? width - (u - source.x) * scaleX : (u - source.x) * scaleX,
    style.flip & 2 ? height - (v - source.y) * scaleY : (v - source.y) * scaleY,
  ];
  const [centreU, centreV] = stretched([shape.width / 2, shape.height / 2]);
  const figure = (a: number, b: number): ((point: Point) => boolean) => {
    if (a <= 0 || b <= 0) return () => false;
    const box = rectangle(centreU - a, centreV - b, centreU + a, centreV + b).map(pose.toScreen);
    if (shape.kind === "box") return (point) => isInPolygon(box, point);
    const [centreX, centreY] = pose.toScreen([centreU, centreV]);
    return ([px, py]) => {
      const [dx, dy] = [px - centreX, py - centreY];
      return Math.hypot((dx * pose.cos + dy * pose.sin) / a, (dy * pose.cos - dx * pose.sin) / b) < 1;
    };
  };
  let isInside: (point: Point) => boolean;
  if (shape.kind === "polygon") {
    const { corners } = shape;
    const points = corners.flatMap((u, i) => (i % 2 === 0 ? [pose.toScreen(stretched([u, corners[i + 1]]))] : []));
    isInside = (point) => isInPolygon(points, point);
  } else {
    const [a, b] = [(shape.width * scaleX) / 2, (shape.height * scaleY) / 2];
    const [rimX, rimY] = [scaleX, scaleY].map((scale) => Math.max(1, Math.round(shape.thickness * scale)));
    const [whole, hole] = [figure(a, b), figure(a - rimX, b - rimY)];
    isInside = (point) => whole(point) && !hole(point);
  }
  const outline = rectangle(0, 0, width, height).map(pose.toScreen);
  const [left, top, right, bottom] = around(outline);
  for (let screenY = top; screenY < bottom; screenY++) {
    for (let screenX = left; screenX < right; screenX++) {
      const centre: Point = [screenX + 0.5, screenY + 0.5];
      if (!isInside(centre) || (part !== null && !isInPolygon(outline, centre))) continue;
      naivePlot(screen, screenX, screenY, !style.invert, style, clip);
    }
  }
}
