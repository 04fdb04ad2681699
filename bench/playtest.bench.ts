// ICE-board games a second through the built command, and the memory that a long playtest takes.
import { execFileSync } from "node:child_process";
import { GameTable } from "@amberdeck/emulator/playtest";
import { cartIn } from "./cart-in.ts";
import { calibrate } from "./language/calibrate.ts";

const CART = "public/carts/icebreaker";
const FEW = 2000;
const MANY = 12_000;
const BATCH = 200;

function seconds(bot: string, jobs: number, games: number): number {
  const words = `dist/amberdeck.js playtest ${CART} --surface ice-board --bot ${bot} --jobs ${jobs} --games ${games} --json`;
  const began = performance.now();
  execFileSync(process.execPath, words.split(" "));
  return (performance.now() - began) / 1000;
}

/** The difference of two runs leaves out start-up and warming up. */
function gamesASecond(bot: string, jobs: number): number {
  return (MANY - FEW) / (seconds(bot, jobs, MANY) - seconds(bot, jobs, FEW));
}

function heapMegabytes(): number {
  gc?.();
  return process.memoryUsage().heapUsed / 1e6;
}

const scale = calibrate();
console.log(`calibrate.c takes ${scale.toFixed(2)} times as long here as on the yardstick's machine.\n`);
console.log(
  "| Bot | Games a second, one thread | At the yardstick's speed | Two threads against one |\n|---|---|---|---|",
);
for (const bot of ["careful", "greedy", "random"]) {
  const [one, two] = [1, 2].map((jobs) => gamesASecond(bot, jobs));
  console.log(`| ${bot} | ${one.toFixed(0)} | ${(one * scale).toFixed(0)} | ${(two / one).toFixed(2)} |`);
}

const table = new GameTable(await cartIn(CART));
const arm = { bot: "greedy", setup: { surface: { name: "ice-board" } }, maxTicks: 12_000 };
console.log("\n| Games played, rows let go | Heap, MB |\n|---|---|");
for (let played = 0; played < 100_000; ) {
  played += table.play(arm, played, BATCH).games.length;
  if ([1000, 10_000, 100_000].includes(played)) console.log(`| ${played} | ${heapMegabytes().toFixed(1)} |`);
}
const before = heapMegabytes();
const kept = structuredClone(table.play(arm, 0, 5000).games);
console.log(`\nA kept row takes ${(((heapMegabytes() - before) * 1e6) / kept.length).toFixed(0)} bytes.`);
