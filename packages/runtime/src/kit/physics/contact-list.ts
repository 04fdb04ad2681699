import type { Body } from "./body.ts";
import { Contact } from "./contact.ts";
import type { Jar } from "./jar.ts";
import type { Meter } from "./meter.ts";
import { findNeighbours, skinOf } from "./neighbours.ts";

const CONTACT_BYTES = 112;

/** Whether some body has strayed so far, or could within `time`, that it may touch one that is not listed. */
export function hasStrayed(bodies: readonly Body[], time: number): boolean {
  for (const body of bodies) {
    const dx = body.x - body.listedX + body.vx * time;
    const dy = body.y - body.listedY + body.vy * time;
    const skin = skinOf(body);
    if (dx * dx + dy * dy > skin * skin) return true;
  }
  return false;
}

/**
 * The contacts that the bodies could make from where they are, with the walls first and then by age. Those of `known`
 * are kept, with their forces. So is one that has met in this tick, or it could meet again as a new one.
 */
export function listContacts(
  bodies: readonly Body[],
  jar: Jar,
  known: readonly Contact[],
  tick: number,
  meter: Meter,
): Contact[] {
  const pairs = Int32Array.from(findNeighbours(bodies, meter)).sort();
  meter.steps(pairs.length + known.length);
  meter.bytes(Math.max(0, pairs.length - known.length) * CONTACT_BYTES);
  const contacts: Contact[] = [];
  let at = 0;
  const passTo = (a: number, b: number): Contact | undefined => {
    for (; at < known.length; at++) {
      const contact = known[at];
      const order = contact.a.id - a || contact.b.id - b;
      if (order === 0) return known[at++];
      if (order > 0) break;
      if (contact.metAt === tick && !contact.a.removed && !contact.b.removed) contacts.push(contact);
    }
    return undefined;
  };

  for (const { body: wall, normal } of jar.walls) {
    for (const body of bodies) {
      const gap = (body.x - wall.x) * normal.x + (body.y - wall.y) * normal.y - body.radius;
      if (gap < 2 * skinOf(body)) contacts.push(passTo(wall.id, body.id) ?? new Contact(wall, body, normal));
    }
  }
  for (const pair of pairs) {
    const a = bodies[Math.floor(pair / bodies.length)];
    const b = bodies[pair % bodies.length];
    contacts.push(passTo(a.id, b.id) ?? new Contact(a, b));
  }
  passTo(Number.POSITIVE_INFINITY, 0);
  for (const body of bodies) {
    body.listedX = body.x;
    body.listedY = body.y;
  }
  return contacts;
}
