// How much faster than real time each shipped cart plays headless: from its start, and on each surface alone.
// A surface that waits costs nothing, so every bot is tried, and the one that is slowest to draw for is shown.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { Cart } from "@amberdeck/emulator/cart";
import { isSearchingBot, Session, type SessionOptions } from "@amberdeck/emulator/session";
import { SAMPLES_PER_TICK } from "@amberdeck/runtime/sound";
import { cartIn } from "./cart-in.ts";

const CARTS = "public/carts";
const TICKS = 1000;
/** A bot may leave a surface at once, and starting over, which is not timed, takes longer than a tick. */
const MOST_GAMES = 70;
const ROUNDS = 4;
const MICROSECONDS_A_TICK = 50_000;

interface Play {
  /** Times real time. */
  readonly speed: number;
  readonly ticks: number;
  /** The share of ticks. */
  readonly redrawn: number;
  readonly peakSteps: number;
}

/** Plays game after game. With a `surface`, a game ends when another is on top. */
function playRound(session: Session, samples?: Int16Array): Play {
  const { surface } = session.options;
  const isOver = (): boolean => (surface ? session.top.name !== surface.name : session.top.name === "root");
  let [ticks, microseconds, redraws, peakSteps] = [0, 0, 0, 0];
  for (let seed = 1; ticks < TICKS && seed <= MOST_GAMES; seed++) {
    session.startOver(seed);
    const start = process.cpuUsage();
    do {
      const { redrawn, steps } = session.tick([], samples);
      if (session.error) throw new Error(`${session.cart.name}: ${session.error.message}`);
      redraws += Number(redrawn);
      peakSteps = Math.max(peakSteps, steps);
    } while (++ticks < TICKS && !isOver());
    const { user, system } = process.cpuUsage(start);
    microseconds += user + system;
  }
  return { speed: (ticks * MICROSECONDS_A_TICK) / microseconds, ticks, redrawn: redraws / ticks, peakSteps };
}

function play(cart: Cart, options: SessionOptions, samples?: Int16Array): Play {
  const session = new Session(cart, options);
  session.start();
  return Array.from({ length: ROUNDS }, () => playRound(session, samples)).sort((a, b) => b.speed - a.speed)[0];
}

console.log("| Cart | Surface | Bot | Ticks redrawn | No pixels | Pixels | Pixels and sound | Most steps in a tick |");
console.log("|---|---|---|---|---|---|---|---|");
for (const name of readdirSync(CARTS)) {
  const cart = await cartIn(join(CARTS, name));
  const loaded = new Session(cart, { painting: false });
  loaded.start();
  const catalogue = loaded.catalogue();
  // A used cart has rows of its own, and a library has nothing to play.
  const surfaces = catalogue.surfaces.map((each) => each.name).filter((each) => !each.includes("/"));
  if (surfaces.length === 0) continue;
  for (const surface of [undefined, ...(surfaces.length > 1 ? surfaces.map((each) => ({ name: each })) : [])]) {
    const bots = catalogue.bots.filter((bot) => !isSearchingBot(bot));
    const plays = bots.map((bot) => ({
      bot,
      ...play(cart, { bot, surface }),
    }));
    // A bot that leaves in its first tick never draws the surface. Changes of surface are in the row "from the start".
    const stayers = plays.filter(({ ticks }) => ticks > MOST_GAMES);
    const { bot, speed, redrawn } = (stayers.length > 0 ? stayers : plays).sort((a, b) => a.speed - b.speed)[0];
    const speeds = [
      play(cart, { bot, surface, painting: false }).speed,
      speed,
      play(cart, { bot, surface }, new Int16Array(SAMPLES_PER_TICK)).speed,
    ];
    const cells = [
      name,
      surface?.name ?? "from the start",
      bot,
      `${Math.round(100 * redrawn)}%`,
      ...speeds.map((each) => `${each.toFixed(0)}x`),
      Math.max(...plays.map(({ peakSteps }) => peakSteps)),
    ];
    console.log(`| ${cells.join(" | ")} |`);
  }
}
