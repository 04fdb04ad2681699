import type { Rect } from "../overlap.ts";
import { clamp, type Vec } from "../vec.ts";
import { Body } from "./body.ts";

export interface Wall {
  readonly body: Body;
  /** It points into the jar. */
  readonly normal: Vec;
}

/** A floor and two walls. The walls go up for ever, so that nothing thrown high comes down outside. */
export class Jar {
  /**
   * The jar is frozen, so this figure is all that it counts as live data. The figure covers its walls and the solver
   * too.
   */
  readonly modelBytes = 2048;
  readonly walls: readonly Wall[];
  readonly middle: Vec;
  private readonly left: number;
  private readonly right: number;
  private readonly floor: number;

  constructor({ x, y, w, h }: Rect) {
    this.left = x;
    this.right = x + w;
    this.floor = y + h;
    this.middle = { x: x + w / 2, y: y + h / 2 };
    this.walls = [
      { body: new Body(-3, { x, y }, 0, null), normal: { x: 1, y: 0 } },
      { body: new Body(-2, { x: x + w, y }, 0, null), normal: { x: -1, y: 0 } },
      { body: new Body(-1, { x, y: y + h }, 0, null), normal: { x: 0, y: -1 } },
    ];
    Object.freeze(this);
  }

  /** Moves the body inside. One that is wider than the jar stays in its middle. */
  confine(body: Body): void {
    const fits = 2 * body.radius < this.right - this.left;
    body.x = fits ? clamp(body.x, this.left + body.radius, this.right - body.radius) : this.middle.x;
    if (!fits) body.vx = 0;
    body.y = Math.min(body.y, this.floor - body.radius);
  }
}
