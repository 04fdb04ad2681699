// How well planner and seer play, beside random play and bots written by hand, and what a game costs them.
// PLAYER_ROWS is a pattern that picks rows, and PLAYER_SHARE scales the number of games.
import { readFileSync } from "node:fs";
import { bareCart, type Cart } from "@amberdeck/emulator/cart";
import { type Game, GameTable, isWon, pairedDifference } from "@amberdeck/lab/playtest";
import { percent, withInterval } from "@amberdeck/lab/report";
import { cartIn } from "./cart-in.ts";

/** Nothing was tuned on the games from here on. */
const FRESH_SEED = 700_001;
const MAX_TICKS = 4000;
const ROWS = new RegExp(process.env.PLAYER_ROWS ?? "");
const SHARE = Number(process.env.PLAYER_SHARE ?? 1);

/** A fifth tool, which wipes 60 trace. No bot and no `defsearch` is told of it. */
const OVERPOWERED = "(set tool-table (append tool-table (table (purger (stock 1) (does (wipe-trace 60))))))";

type Player = readonly [bot: string, games: number, think?: number];

function withSource(cart: Cart, path: string, bytes: Uint8Array): Cart {
  return { ...cart, sources: [...cart.sources, { path, bytes }] };
}

function fixture(name: string, folder = "packages/lab/src/explore"): Cart {
  return withSource(bareCart(name, []), "main.lsp", readFileSync(`${folder}/fixtures/${name}.lsp`));
}

/** Prints a row for each player. Those after `careful` are compared with it on the same games. */
function measure(name: string, cart: Cart, players: readonly Player[]): void {
  const table = new GameTable(cart);
  let careful: readonly Game[] = [];
  for (const [bot, count, think] of players) {
    const row = `${name} | ${bot} | ${think ?? ""}`;
    if (!ROWS.test(row)) continue;
    const start = process.cpuUsage();
    const arm = { bot, think, setup: { seed: FRESH_SEED }, maxTicks: MAX_TICKS };
    const { games } = table.play(arm, 0, Math.ceil(count * SHARE));
    const { user, system } = process.cpuUsage(start);
    const gain = pairedDifference(careful, games, { column: "all-outcomes", is: "won" });
    if (bot === "careful") careful = games;
    const seconds = ((user + system) / 1e6 / games.length).toFixed(2);
    const won = `${games.filter(isWon).length} of ${games.length}`;
    console.log(`| ${row} | ${won} | ${gain ? withInterval(gain, percent) : ""} | ${seconds} |`);
  }
}

console.log("| Game | Bot | Think | Wins | More than `careful` | CPU seconds a game |\n|---|---|---|---|---|---|");
const board = await cartIn("public/carts/ice-board");
measure("ICE board", board, [
  ["random", 100],
  ["careful", 100],
  ["planner", 100, 10],
  ["planner", 100, 25],
  ["planner", 100, 100],
  ["planner", 100],
  ["seer", 100, 4000],
]);
measure("overpowered", withSource(board, "src/purger.lsp", new TextEncoder().encode(OVERPOWERED)), [
  ["careful", 100],
  ["planner", 100, 100],
]);
for (const name of ["mode", "tactical", "experience"]) {
  measure(name, await cartIn(`public/carts/${name}`), [
    ["random", 20],
    ["planner", 3],
    ["seer", 3],
  ]);
}
// These games are long and their ticks are heavy, so one takes minutes at the usual look-ahead.
for (const name of ["tiers", "ice-drone"]) {
  measure(name, await cartIn(`public/carts/${name}`), [
    ["random", 20],
    ["planner", 1, 2000],
    ["seer", 1, 2000],
  ]);
}
for (const name of ["keep", "safe", "crates", "crypt", "forge", "market", "ledges", "lander", "gallery", "snake"]) {
  measure(name, fixture(name), [
    ["random", 20],
    ["planner", 1],
    ["seer", 1],
  ]);
}
for (const [name, games] of Object.entries({ lanes: 5, sums: 5, pontoon: 100, ogre: 10 })) {
  measure(name, fixture(name, "packages/emulator/src/players"), [
    ["random", 100],
    ["planner", games],
    ["seer", games],
  ]);
}
