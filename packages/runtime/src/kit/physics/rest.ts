import { lengthOf } from "../vec.ts";
import type { Body } from "./body.ts";
import type { Contact } from "./contact.ts";

/** A body is still when it moves less than this share of what gravity adds to a speed in one tick. */
const STILL = 0.012;
const TICKS_TO_REST = 4;

/**
 * Takes back this tick's motion for each pile in which every body has been still for a while, so that it rests exactly
 * and no pixel flickers. Its forces are still worked out in each tick, so nothing ever has to wake it.
 */
export function holdStillPiles(bodies: readonly Body[], contacts: readonly Contact[], gravity: number): void {
  const least = STILL * gravity;
  const piles = new Int32Array(bodies.length);
  const pileOf = (body: Body): number => {
    let pile = body.index;
    while (piles[pile] !== pile) {
      piles[pile] = piles[piles[pile]];
      pile = piles[pile];
    }
    return pile;
  };
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i];
    const moved = Math.max(lengthOf(body.x - body.startX, body.y - body.startY), lengthOf(body.vx, body.vy));
    body.stillFor = moved < least ? body.stillFor + 1 : 0;
    body.index = i;
    piles[i] = i;
  }
  for (const contact of contacts) {
    if (contact.push > 0 && !contact.isWall) piles[pileOf(contact.b)] = pileOf(contact.a);
  }
  const moving = new Uint8Array(bodies.length);
  for (const body of bodies) if (body.stillFor < TICKS_TO_REST) moving[pileOf(body)] = 1;
  for (const body of bodies) {
    if (moving[pileOf(body)]) continue;
    body.x = body.startX;
    body.y = body.startY;
    body.vx = 0;
    body.vy = 0;
  }
}
