import type { Vec } from "../vec.ts";

/** A round body. Once it has left its world, it keeps the place and speed that it had. */
export class Body {
  x: number;
  y: number;
  vx = 0;
  vy = 0;
  /** Ticks since it was spawned. */
  age = 0;
  removed = false;
  /** The cart's name for it, so that it is the same value each time that it is handed over. */
  handle: unknown = null;
  readonly inverseMass: number;

  /** Where it was when its neighbours were last looked for. */
  listedX: number;
  listedY: number;
  /** Where it was when this tick began. */
  startX: number;
  startY: number;
  /** How many bodies and walls bore on it in the last sub-step. */
  supports = 0;
  /** Ticks for which it has hardly moved. */
  stillFor = 0;
  /** Its place among the world's bodies, as of the end of the last tick. */
  index = 0;

  /** A radius of 0 makes a wall, which nothing moves. */
  constructor(
    readonly id: number,
    { x, y }: Vec,
    readonly radius: number,
    /** The cart's own value. */
    readonly kind: unknown,
  ) {
    this.x = x;
    this.y = y;
    this.listedX = x;
    this.listedY = y;
    this.startX = x;
    this.startY = y;
    this.inverseMass = radius === 0 ? 0 : 1 / (radius * radius);
  }
}
