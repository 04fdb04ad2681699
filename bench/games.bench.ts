// How much faster than real time each shipped cart plays headless, under the random bot.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Cart } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";
import { SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import { cartIn } from "./cart-in.ts";

const CARTS = "public/carts";
const TICKS = 2500;
const ROUNDS = 4;
const MICROSECONDS_A_TICK = 50_000;

interface Play {
  /** Times real time. */
  speed: number;
  peakSteps: number;
}

function play(cart: Cart, painting: boolean, samples?: Int16Array): Play {
  const session = new Session(cart, { bot: "random", painting });
  session.start();
  const start = process.cpuUsage();
  for (let tick = 0; tick < TICKS; tick++) session.tick([], samples);
  const { user, system } = process.cpuUsage(start);
  if (session.error) throw new Error(`${cart.name}: ${session.error.message}`);
  return { speed: (TICKS * MICROSECONDS_A_TICK) / (user + system), peakSteps: session.report().steps.peak };
}

console.log("| Cart | No pixels | Pixels | Pixels and sound | Most steps in a tick |\n|---|---|---|---|---|");
for (const name of readdirSync(CARTS)) {
  const cart = await cartIn(join(CARTS, name));
  const rounds = Array.from({ length: ROUNDS }, () => [
    play(cart, false),
    play(cart, true),
    play(cart, true, new Int16Array(SAMPLES_PER_TICK)),
  ]);
  const speeds = rounds[0].map((_, way) => `${Math.max(...rounds.map((round) => round[way].speed)).toFixed(0)}x`);
  console.log(`| ${name} | ${speeds.join(" | ")} | ${rounds[0][0].peakSteps} |`);
}
