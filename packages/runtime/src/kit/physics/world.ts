import { DeckFault } from "../../fault/index.ts";
import { type History, Reflected } from "../../snapshot/index.ts";
import type { Rect } from "../overlap.ts";
import type { Vec } from "../vec.ts";
import { Body } from "./body.ts";
import type { Contact } from "./contact.ts";
import { hasStrayed, listContacts } from "./contact-list.ts";
import { Jar } from "./jar.ts";
import type { Meter } from "./meter.ts";
import { holdStillPiles } from "./rest.ts";
import { LEAST_SUB_STEPS, type Material, Solver, STEPS_A_BODY, STEPS_A_CONTACT, touches } from "./solver.ts";

const MOST_BODIES = 10_000;
/** The limit on coordinates, sizes and speeds, in pixels. */
const FARTHEST = 1_000_000;
const STRONGEST_GRAVITY = 1000;
const SMALLEST_RADIUS = 0.5;
const LARGEST_RADIUS = 4096;
const MOST_FRICTION = 10;

export interface BodyPlan extends Vec {
  readonly radius: number;
  readonly kind: unknown;
}

export interface Consumption {
  readonly replacement: BodyPlan | null;
  /** The cart's own value, which the step gives back unless it is null. */
  readonly event?: unknown;
}

/** Asked about two bodies that touch, the older first. With no answer they bounce; with one, both are consumed. */
export type Interact = (a: Body, b: Body) => Consumption | undefined;

function checkRange(name: string, value: number, low: number, high: number): void {
  if (!(value >= low && value <= high)) throw new DeckFault(`${name} must be from ${low} to ${high}, not ${value}`);
}

function checkVec(prefix: string, { x, y }: Vec, most: number): void {
  checkRange(`${prefix}x`, x, -most, most);
  checkRange(`${prefix}y`, y, -most, most);
}

function checkPlan(plan: BodyPlan): void {
  checkVec("", plan, FARTHEST);
  checkRange("radius", plan.radius, SMALLEST_RADIUS, LARGEST_RADIUS);
}

export function setVelocity(body: Body, velocity: Vec): void {
  checkVec("v", velocity, FARTHEST);
  body.vx = velocity.x;
  body.vy = velocity.y;
  body.stillFor = 0;
}

/** The velocity of the two as one. */
function sharedVelocity(a: Body, b: Body): Vec {
  const share = b.inverseMass / (a.inverseMass + b.inverseMass);
  return { x: a.vx * share + b.vx * (1 - share), y: a.vy * share + b.vy * (1 - share) };
}

/** Round bodies in a jar, in pixels and ticks. */
export class World extends Reflected {
  private readonly jar: Jar;
  private readonly solver: Solver;
  private readonly members = new Set<Body>();
  private contacts: Contact[] = [];
  /** Whether bodies have come or gone since the contacts were listed. */
  private changed = false;
  /**
   * Replacements join the world when the step ends, so a chain of merges takes one tick for each merge, and a player
   * can see it.
   */
  private readonly replacements: { plan: BodyPlan; velocity: Vec }[] = [];
  private readonly events: unknown[] = [];
  private spawned = 0;
  private tick = 0;
  private lastSubStep = 1 / LEAST_SUB_STEPS;
  private stepping = false;

  constructor(box: Rect, gravity: Vec, material: Material) {
    super();
    checkVec("", box, FARTHEST);
    checkRange("w", box.w, 1, FARTHEST);
    checkRange("h", box.h, 1, FARTHEST);
    checkVec("g", gravity, STRONGEST_GRAVITY);
    checkRange("bounce", material.bounce, 0, 1);
    checkRange("friction", material.friction, 0, MOST_FRICTION);
    this.jar = new Jar(box);
    this.solver = new Solver(this.jar, gravity, material);
  }

  /** To be called before a step, which may change all of it. */
  touchAll(history: History): void {
    history.touch(this);
    for (const body of this.members) history.touch(body);
    for (const { body } of this.jar.walls) history.touch(body);
  }

  /** Oldest first. */
  bodies(): Body[] {
    return [...this.members];
  }

  /** A body that would cross the floor or a wall is put just inside it. */
  spawn(plan: BodyPlan): Body {
    checkPlan(plan);
    if (this.members.size + this.replacements.length >= MOST_BODIES) {
      throw new DeckFault(`a world holds at most ${MOST_BODIES} bodies`);
    }
    const body = new Body(this.spawned++, plan, plan.radius, plan.kind);
    this.jar.confine(body);
    this.members.add(body);
    this.changed = true;
    return body;
  }

  /** Does nothing if the body has gone already. */
  remove(body: Body): void {
    if (body.removed) return;
    if (!this.members.delete(body)) throw new DeckFault("that body belongs to another world");
    body.removed = true;
    this.changed = true;
  }

  /** Advances one tick, and gives its events. `interact` may spawn, remove and push bodies, but not step this world. */
  step(meter: Meter, interact?: Interact): unknown[] {
    if (this.stepping) throw new DeckFault("a world cannot be stepped from inside its own interact function");
    this.stepping = true;
    this.tick++;
    try {
      this.runSubSteps(meter, interact);
      return this.events.slice();
    } finally {
      this.stepping = false;
      this.events.length = 0;
      for (const { plan, velocity } of this.replacements.splice(0)) {
        const body = this.spawn(plan);
        body.vx = velocity.x;
        body.vy = velocity.y;
      }
    }
  }

  private runSubSteps(meter: Meter, interact: Interact | undefined): void {
    let bodies = this.bodies();
    for (const body of bodies) {
      body.age++;
      body.startX = body.x;
      body.startY = body.y;
    }
    let live: Contact[] = [];
    for (let timeLeft = 1, count = 0; count !== 1; ) {
      meter.steps(1 + bodies.length * STEPS_A_BODY + this.contacts.length);
      count = this.solver.subStepsFor(bodies, timeLeft);
      const time = timeLeft / count;
      if (this.changed || hasStrayed(bodies, time)) bodies = this.relist(meter);
      for (const contact of this.contacts) contact.measure();
      if (interact && this.introduce(time, interact)) {
        // The cart may have changed anything, so this sub-step is planned again.
        count = 0;
        continue;
      }
      live = this.solver.advance(bodies, this.contacts, time, this.lastSubStep);
      meter.steps(live.length * STEPS_A_CONTACT);
      this.lastSubStep = time;
      timeLeft -= time;
    }
    holdStillPiles(bodies, live, this.solver.gravityStrength);
  }

  private relist(meter: Meter): Body[] {
    const bodies = this.bodies();
    this.contacts = listContacts(bodies, this.jar, this.contacts, this.tick, meter);
    this.changed = false;
    return bodies;
  }

  /** Asks about each pair that touches for the first time in this tick, and says whether there was one. */
  private introduce(time: number, interact: Interact): boolean {
    let asked = false;
    for (const contact of this.contacts) {
      const { a, b } = contact;
      if (contact.metAt === this.tick || contact.isWall || a.removed || b.removed || !touches(contact, time)) continue;
      contact.metAt = this.tick;
      asked = true;
      const answer = interact(a, b);
      if (!answer) continue;
      if (answer.replacement) checkPlan(answer.replacement);
      this.remove(a);
      this.remove(b);
      if (answer.event !== undefined && answer.event !== null) this.events.push(answer.event);
      if (answer.replacement) this.replacements.push({ plan: answer.replacement, velocity: sharedVelocity(a, b) });
    }
    return asked;
  }
}
