// Holds every shipped cart inside the real deck. FIT_GAMES=1000 plays that many games of each,
// five times as many of them to the end, and prints the readings.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { Measurer } from "../packages/cli/src/commands/size/measurer.ts";
import { openCart } from "../packages/cli/src/disk/cart.ts";
import { DECK, Gauge } from "../packages/emulator/src/fit/index.ts";
import { readReplay } from "../packages/emulator/src/replay/index.ts";
import { Session, tap } from "../packages/emulator/src/session/index.ts";
import { CART_KEYS } from "../packages/runtime/src/input/index.ts";

const CARTS = fileURLToPath(new URL("../public/carts/", import.meta.url));
const ASKED = Number(process.env.FIT_GAMES ?? 0);
const SPARE = { cells: 300, roots: 30 };
const LAST_SURFACES = ["root", "debrief", "report"];
const LONGEST_GAME = 3000;

const RAIDERS = ["careful", "greedy", "sapper", "random"];

/** The bots take turns. Where games are long to measure, all but the first `whole` are given up after `cut` ticks. */
const SITTINGS = {
  "break-in": { games: 150, bots: ["careful", "random"] },
  experience: { games: 100, bots: ["pilot", "random"], whole: 20, cut: 60 },
  "ice-board": { games: 200, bots: RAIDERS, setup: { tunables: [["network-size", 16]] } },
  "ice-common": { games: 0 },
  "ice-drone": { games: 40, bots: ["greedy", "careful", "random"], whole: 3, cut: 25 },
  icebreaker: { games: 20, bots: RAIDERS, whole: 4, cut: 25, setup: { tunables: [["hunt-period", 4]] } },
  lamplighter: { games: 4, bots: ["random"], whole: 0, cut: 60 },
  lockpick: { games: 10, bots: ["careful", "random"] },
  mode: { games: 250, bots: ["random"] },
  tactical: { games: 200, bots: ["random"] },
  tiers: { games: 40, bots: ["hasty", "careful", "random"], whole: 2, cut: 25 },
  toolbox: { games: 0 },
  ui: { games: 0 },
  undercroft: { games: 4, bots: ["careful", "reckless", "random"], whole: 2, cut: 25 },
};

/** Plays game after game on one load of the cart, so that what each leaves in the arena adds up. */
function overGames(cart, { games, bots, whole = games, cut = 0, setup = {} }) {
  const gauge = new Gauge(cart);
  const session = new Session(cart, { ...setup, painting: false });
  session.start();
  const measured = gauge.start("the bots' games", session.setup);
  const tick = (...actions) => {
    const { error } = measured.tick(session.tick(actions).actions);
    if (error ?? session.error) throw new Error((error ?? session.error).message);
  };
  const press = (...keys) => {
    while (!session.top.isReady) tick();
    for (const key of keys) tick(...tap(key));
  };
  for (let game = 0; game < games; game++) {
    const end = session.ticks + (game < whole ? LONGEST_GAME : cut);
    expect(LAST_SURFACES).not.toContain(session.top.name);
    tick({ kind: "bot", name: bots[game % bots.length] });
    while (session.ticks < end && !LAST_SURFACES.includes(session.top.name)) tick();
    tick({ kind: "bot", name: null }, ...CART_KEYS.map((key) => ({ kind: "up", key })));
    while (session.top.name !== "root") press("SYS", "PAD-8", "EVAL");
    press("EVAL");
  }
  expect(measured.session.deckState).toEqual(session.deckState);
  return gauge.carts();
}

function overReplays(cart, folder) {
  const measurer = new Measurer(cart);
  const files = readdirSync(folder).filter((file) => file.endsWith(".replay"));
  const runs = files.map((file) => measurer.replay(file, readReplay(file, readFileSync(folder + file))));
  expect(runs.flatMap(({ shortfall }) => shortfall ?? [])).toEqual([]);
  return runs.at(-1).carts;
}

it.each(readdirSync(CARTS))(
  "%s fits the deck, with room to spare",
  async (name) => {
    const { cart } = await openCart(CARTS + name);
    const sitting = SITTINGS[name];
    const longer = ASKED ? { games: ASKED, whole: sitting.whole && sitting.whole * 5 } : {};
    const fits = [
      ...overReplays(cart, `${CARTS}${name}/replays/`),
      ...(sitting.games > 0 ? overGames(cart, { ...sitting, ...longer }) : []),
    ];
    const readings = fits.map(({ name, cells, roots, cellsRun }) => ({ name, cells, roots, cellsRun }));
    if (ASKED) console.table(readings);
    const isTight = ({ cells, roots }) => cells > DECK.cells - SPARE.cells || roots > DECK.roots - SPARE.roots;
    expect(readings.filter(isTight)).toEqual([]);
  },
  1_800_000,
);
