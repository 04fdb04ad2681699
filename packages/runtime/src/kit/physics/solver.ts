import { passesWithin } from "../overlap.ts";
import { clamp, lengthOf, normalize, type Vec } from "../vec.ts";
import type { Body } from "./body.ts";
import type { Contact } from "./contact.ts";
import type { Jar } from "./jar.ts";

export const LEAST_SUB_STEPS = 8;
const MOST_SUB_STEPS = 2048;
/** In one sub-step a body travels at most this share of its radius, which is why nothing tunnels. */
const TRAVEL = 0.5;
const PASSES = 4;
/** Bodies this near are touching. */
const TOUCH = 0.1;
/** Bodies this near are watched, since a third may push them together. */
const WATCHED = 1;
/** Pixels a tick at which two overlapping bodies ease apart. */
const EASE_SPEED = 8;
/**
 * A body does not bounce if it hits more slowly than it would after falling for this many ticks. Otherwise a ball would
 * never settle.
 */
const DEAD_TICKS = 1.5;
/**
 * Moving in whole sub-steps loses about a fiftieth of a ball's height at each bounce. That helps a pile to settle, and
 * a dull material loses so much more that it cannot be seen. With a bounce above this value it can be seen, so falls
 * are then timed exactly.
 */
const LIVELY = 0.85;
/**
 * A force of more than this many times the weight of all the bodies comes from an impact, and not from resting weight.
 */
const MOST_LOAD = 20;
/** The share of its speed that a body wedged among others loses in a tick. */
const WEDGED_DRAG = 0.1;

/** What one sub-step costs on the meter, for each body and each contact. */
export const STEPS_A_BODY = 2;
export const STEPS_A_CONTACT = PASSES + 2;

export interface Material {
  readonly bounce: number;
  readonly friction: number;
}

/** Whether the pair touches now, or will within `time`. It must have been measured. */
export function touches({ a, b, gap }: Contact, time: number): boolean {
  if (gap <= TOUCH) return true;
  return passesWithin(b.x - a.x, b.y - a.y, (b.vx - a.vx) * time, (b.vy - a.vy) * time, a.radius + b.radius + TOUCH);
}

/** Moves bodies through one sub-step, by impulses. Overlap is mended apart from speed, so mending adds no energy. */
export class Solver {
  readonly gravityStrength: number;
  private readonly down: Vec;
  private readonly isLively: boolean;

  constructor(
    private readonly jar: Jar,
    private readonly gravity: Vec,
    private readonly material: Material,
  ) {
    this.gravityStrength = lengthOf(gravity.x, gravity.y);
    this.down = normalize(gravity);
    this.isLively = material.bounce > LIVELY;
    Object.freeze(this);
  }

  /** How many sub-steps the rest of the tick needs. A body too fast for the most there can be is slowed. */
  subStepsFor(bodies: readonly Body[], timeLeft: number): number {
    let fastest = 0;
    let smallest = Number.POSITIVE_INFINITY;
    for (const body of bodies) {
      const speed = lengthOf(body.vx, body.vy);
      const limit = body.radius * TRAVEL * MOST_SUB_STEPS;
      fastest = Math.max(fastest, speed);
      smallest = Math.min(smallest, body.radius);
      if (speed <= limit) continue;
      body.vx *= limit / speed;
      body.vy *= limit / speed;
    }
    // The smallest body may be struck by the fastest, and take its speed within the sub-step.
    const rate = (fastest + this.gravityStrength / LEAST_SUB_STEPS) / (smallest * TRAVEL);
    return Math.max(1, Math.ceil(timeLeft * clamp(rate, LEAST_SUB_STEPS, MOST_SUB_STEPS) - 1e-6));
  }

  /** The contacts must have been measured. `time` is the length of this sub-step, and `lastTime` that of the last. */
  advance(bodies: readonly Body[], contacts: readonly Contact[], time: number, lastTime: number): Contact[] {
    const live = this.prepare(bodies, contacts, time, time / lastTime);
    // A body's speed is the one that it has in the middle of a sub-step.
    const fallTime = this.isLively ? (lastTime + time) / 2 : time;
    const drag = 1 - WEDGED_DRAG * time;
    for (const body of bodies) {
      const kept = body.supports > 1 ? drag : 1;
      body.vx = body.vx * kept + this.gravity.x * fallTime;
      body.vy = body.vy * kept + this.gravity.y * fallTime;
      body.supports = 0;
    }
    for (const contact of live) contact.applyImpulse(contact.push, contact.rub);
    const rate = 1 / time;
    for (let pass = 0; pass < PASSES; pass++) for (const contact of live) contact.solve(rate);
    for (const body of bodies) {
      body.x += body.vx * time;
      body.y += body.vy * time;
      this.jar.confine(body);
    }
    for (const contact of live) {
      const isBlow = contact.push > 0 && contact.impact > 0;
      if (isBlow) contact.rebound(this.reboundSpeed(contact, time, lastTime));
      // A lively ball that strikes a wall as it slides along the floor is not wedged, and must feel no drag.
      if (contact.push > 0 && !(isBlow && this.isLively)) {
        contact.a.supports += contact.isWall ? 0 : 1;
        contact.b.supports++;
      }
      const gapBefore = contact.gap;
      contact.measure();
      contact.stopCrush(gapBefore, rate);
      contact.easeApart(EASE_SPEED * time);
    }
    for (const body of bodies) this.jar.confine(body);
    return live;
  }

  /** The speed at which a pair parts after a blow. Its gap must still be the one from before the sub-step. */
  private reboundSpeed({ impact, isWall, nx, ny, gap }: Contact, time: number, lastTime: number): number {
    const { bounce } = this.material;
    // Gravity pulls two bodies alike, so it changes only how fast a body closes on a wall.
    if (!this.isLively || !isWall) return bounce * impact;
    const pull = -(this.gravity.x * nx + this.gravity.y * ny);
    const atStart = impact + (pull * lastTime) / 2;
    const atWall = Math.sqrt(Math.max(0, atStart * atStart + 2 * pull * gap));
    return bounce * atWall + (pull * time) / 2;
  }

  /** Picks the contacts that can act in this sub-step. `carry` scales their last impulses to its length. */
  private prepare(bodies: readonly Body[], contacts: readonly Contact[], time: number, carry: number): Contact[] {
    const deadSpeed = DEAD_TICKS * this.gravityStrength;
    let mass = 0;
    for (const body of bodies) mass += body.radius * body.radius;
    const mostLoad = MOST_LOAD * mass * this.gravityStrength * time;
    const live: Contact[] = [];
    for (const contact of contacts) {
      const acts = contact.gap < WATCHED || contact.isWall || touches(contact, time);
      // The force of an impact does not carry over to the next sub-step. Only that of resting weight does.
      const kept = acts && contact.impact === 0 && contact.push * carry <= mostLoad ? carry : 0;
      contact.push *= kept;
      contact.rub *= kept;
      contact.impact = 0;
      if (!acts) continue;
      // A ball with one point of support rolls, which friction does not hinder.
      const rolls = !contact.isWall && Math.min(contact.a.supports, contact.b.supports) < 2;
      if (!contact.isWall) contact.unbalance(this.down, this.jar.middle);
      contact.grip = rolls ? 0 : this.material.friction;
      const closing = -contact.partingSpeed();
      if (closing > deadSpeed && contact.push === 0) contact.impact = closing;
      live.push(contact);
    }
    return live;
  }
}
