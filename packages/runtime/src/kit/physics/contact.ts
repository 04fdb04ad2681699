import { cos, sin } from "../../math/index.ts";
import { clamp, lengthOf, type Vec } from "../vec.ts";
import type { Body } from "./body.ts";

/** Resting bodies may overlap by this many pixels, so that they keep touching. */
const SLOP = 0.05;
/** The share of an overlap that one pass takes away. */
const EASE_SHARE = 0.6;
/** An overlap deeper than this share of the smaller radius is a crush. */
const CRUSH = 0.2;
/** The least lean, as a sine, of a body that is balanced on another. */
const LEAST_LEAN = 0.04;
/** Turning by this angle again and again never repeats a direction, so bodies that are spawned on one point fan out. */
const GOLDEN_ANGLE = 2.399963229728653;

/**
 * A body `b`, and an older body or a wall `a` that is near it. It lasts while they stay near, and remembers the forces
 * between them: starting each sub-step from those is what lets a light body carry a heavy one.
 */
export class Contact {
  /** The normal, from `a` to `b`. */
  nx = 0;
  ny = 0;
  gap = 0;
  /** The impulses of this sub-step, along the normal and across it. */
  push = 0;
  rub = 0;
  /** The speed at which they closed, if this sub-step is an impact; else 0. */
  impact = 0;
  grip = 0;
  /** The last tick in which the cart was asked about this pair. */
  metAt = -1;
  readonly mass: number = 0;

  constructor(
    readonly a: Body,
    readonly b: Body,
    wallNormal?: Vec,
  ) {
    this.mass = 1 / (a.inverseMass + b.inverseMass);
    this.nx = wallNormal?.x ?? 0;
    this.ny = wallNormal?.y ?? 0;
  }

  get isWall(): boolean {
    return this.a.radius === 0;
  }

  /** Brings the normal and the gap up to date. */
  measure(): void {
    const { a, b } = this;
    const dx = b.x - a.x;
    const dy = b.y - a.y;
    if (this.isWall) {
      this.gap = dx * this.nx + dy * this.ny - b.radius;
      return;
    }
    const distance = lengthOf(dx, dy);
    this.gap = distance - a.radius - b.radius;
    this.nx = distance > 0 ? dx / distance : cos(b.id * GOLDEN_ANGLE);
    this.ny = distance > 0 ? dy / distance : sin(b.id * GOLDEN_ANGLE);
  }

  /** Tips the normal if it lies along `down`. With no lean of its own, the upper body goes toward `middle`. */
  unbalance(down: Vec, middle: Vec): void {
    const lean = this.nx * down.y - this.ny * down.x;
    const along = this.nx * down.x + this.ny * down.y;
    if (Math.abs(lean) >= LEAST_LEAN || along === 0) return;
    const inward = (middle.x - this.b.x) * down.y - (middle.y - this.b.y) * down.x < 0 ? -1 : 1;
    const across = LEAST_LEAN * (Math.abs(lean) > 1e-9 ? Math.sign(lean) : -inward * Math.sign(along));
    const upright = Math.sign(along) * Math.sqrt(1 - LEAST_LEAN * LEAST_LEAN);
    this.nx = upright * down.x + across * down.y;
    this.ny = upright * down.y - across * down.x;
  }

  /** Positive when they are parting. */
  partingSpeed(): number {
    return (this.b.vx - this.a.vx) * this.nx + (this.b.vy - this.a.vy) * this.ny;
  }

  applyImpulse(push: number, rub: number): void {
    const { a, b, nx, ny } = this;
    const x = push * nx - rub * ny;
    const y = push * ny + rub * nx;
    a.vx -= x * a.inverseMass;
    a.vy -= y * a.inverseMass;
    b.vx += x * b.inverseMass;
    b.vy += y * b.inverseMass;
  }

  /** Lets them close the gap in this sub-step, and no more. `rate` is sub-steps a tick. */
  solve(rate: number): void {
    const { a, b, nx, ny, mass } = this;
    const vx = b.vx - a.vx;
    const vy = b.vy - a.vy;
    const allowed = Math.max(this.gap, 0) * rate;
    const push = Math.max(this.push - (vx * nx + vy * ny + allowed) * mass, 0);
    const rub = clamp(this.rub - (vy * nx - vx * ny) * mass, -push * this.grip, push * this.grip);
    this.applyImpulse(push - this.push, rub - this.rub);
    this.push = push;
    this.rub = rub;
  }

  /** Makes them part at `speed` or faster. */
  rebound(speed: number): void {
    this.applyImpulse(Math.max(0, speed - this.partingSpeed()) * this.mass, 0);
  }

  /**
   * Impulses pass slowly through a light body that is pinned, and a heavy one would go through it first. So once the
   * heavy one has sunk in, it loses the speed at which it sank in this sub-step.
   */
  stopCrush(gapBefore: number, rate: number): void {
    const { a, b } = this;
    if (this.gap > -CRUSH * Math.min(a.radius, b.radius) || this.gap >= gapBefore || this.isWall) return;
    const heavy = a.radius > b.radius ? a : b;
    const toward = heavy === a ? 1 : -1;
    const approach = toward * (heavy.vx * this.nx + heavy.vy * this.ny);
    const lost = toward * Math.max(0, Math.min(approach, (Math.min(gapBefore, 0) - this.gap) * rate));
    heavy.vx -= lost * this.nx;
    heavy.vy -= lost * this.ny;
  }

  /**
   * Moves overlapping bodies apart by at most `most` pixels, and leaves their speeds alone. They yield by radius, not by
   * mass: a small body that is caught under a large one has to be able to lift it.
   */
  easeApart(most: number): void {
    if (this.gap >= -SLOP) return;
    const { a, b, nx, ny } = this;
    const distance = Math.min((-this.gap - SLOP) * EASE_SHARE, most);
    const byA = this.isWall ? 0 : (distance * b.radius) / (a.radius + b.radius);
    const byB = distance - byA;
    a.x -= nx * byA;
    a.y -= ny * byA;
    b.x += nx * byB;
    b.y += ny * byB;
  }
}
