import { expect } from "vitest";
import { readCart, seenFrom } from "../../cart/index.ts";
import { filesIn } from "../../cart/testing/files.ts";
import { Session } from "../index.ts";

const files = filesIn(new URL("../../../../../public/carts/", import.meta.url));

export const icebreaker = await readCart(seenFrom("icebreaker", files));
export const iceBoard = await readCart(seenFrom("ice-board", files));

export const top = (session) => session.top.name;

export function start(cart, options = {}) {
  const session = new Session(cart, { painting: false, ...options });
  expect(session.start().error).toBeNull();
  return session;
}

export function playUntil(session, done) {
  while (!done() && session.ticks < 100_000) {
    const { error } = session.tick();
    if (error) throw new Error(`${error.file}:${error.line}: ${error.message}`);
  }
  expect(done()).toBe(true);
}
