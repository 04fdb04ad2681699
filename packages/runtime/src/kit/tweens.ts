import { DeckFault } from "../fault/index.ts";
import { type History, Reflected } from "../snapshot/index.ts";
import { type Curve, ease } from "./easing.ts";
import { lerp, type Vec } from "./vec.ts";

export type TweenValue = number | Vec;

/** A number or a vec on its way to a target. */
export class Tween extends Reflected {
  from: TweenValue;
  to: TweenValue;
  curve: Curve = "linear";
  ticks = 0;
  elapsed = 0;

  constructor(value: TweenValue) {
    super();
    this.from = value;
    this.to = value;
  }

  get done(): boolean {
    return this.elapsed >= this.ticks;
  }

  get value(): TweenValue {
    const { from, to } = this;
    if (this.done) return to;
    const t = ease(this.curve, this.elapsed / this.ticks);
    if (typeof from === "number" || typeof to === "number") return lerp(from as number, to as number, t);
    return { x: lerp(from.x, to.x, t), y: lerp(from.y, to.y, t) };
  }
}

/** The tweens that are moving. One at rest is held only by its handle, and costs nothing in a tick. */
export class Tweens {
  private readonly moving = new Set<Tween>();

  constructor(private readonly history: History) {}

  /** How many the next `advance` will move. */
  get count(): number {
    return this.moving.size;
  }

  /** Starts from the present value. With no ticks to take, it is there at once. */
  easeTo(tween: Tween, target: TweenValue, ticks: number, curve: Curve): void {
    const from = tween.value;
    if (typeof from !== typeof target) {
      throw new DeckFault(`this tween holds a ${typeof from === "number" ? "number" : "vec"}, so target must be one`);
    }
    this.set(tween, target);
    if (ticks <= 0) return;
    tween.from = from;
    tween.curve = curve;
    tween.ticks = ticks;
    this.moving.add(tween);
  }

  set(tween: Tween, value: TweenValue): void {
    this.history.touch(tween);
    tween.from = value;
    tween.to = value;
    tween.ticks = 0;
    tween.elapsed = 0;
    this.moving.delete(tween);
  }

  /** Moves each on by one tick, and says whether there were any. */
  advance(): boolean {
    if (this.moving.size === 0) return false;
    for (const tween of this.moving) {
      this.history.touch(tween);
      tween.elapsed++;
      if (tween.done) this.moving.delete(tween);
    }
    return true;
  }
}
