import { Reflected } from "../../snapshot/index.ts";
import type { Vec } from "../vec.ts";

/** A round body. Once it has left its world, it keeps the place and speed that it had. */
export class Body extends Reflected {
  // Each numeric field starts with a number, because a field that starts undefined makes the engine allocate at every
  // store.
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** Ticks since it was spawned. */
  age = 0;
  removed = false;
  /** The handle by which the cart holds it. It is kept so that the cart gets the same value each time. */
  handle: unknown = null;
  readonly radius: number = 0;
  readonly inverseMass: number = 0;

  /** Where it was when its neighbours were last looked for. */
  listedX = 0;
  listedY = 0;
  /** Where it was when this tick began. */
  startX = 0;
  startY = 0;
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
    radius: number,
    /** The cart's own value. */
    readonly kind: unknown,
  ) {
    super();
    this.radius = radius;
    this.x = x;
    this.y = y;
    this.listedX = x;
    this.listedY = y;
    this.startX = x;
    this.startY = y;
    this.inverseMass = radius === 0 ? 0 : 1 / (radius * radius);
  }
}
