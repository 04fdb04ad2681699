// ICE-board games a second through the built command, and the memory that a long playtest takes.
import { execFileSync } from "node:child_process";
import { GameTable } from "@amberdeck/lab/playtest";
import { cartIn } from "./cart-in.ts";
import { calibrate } from "./language/calibrate.ts";

const CART = "public/carts/icebreaker";
const BOT = "careful";
const FEW = 1000;
const MANY = 5000;
const BATCH = 200;
/** 100,000 games take minutes, and a leak of 100 bytes a game shows in 10,000. */
const LONGEST = Number(process.env.PLAYTEST_GAMES ?? 10_000);

function seconds(jobs: number, games: number): number {
  const words = `dist/amberdeck.js playtest ${CART} --surface ice-board --bot ${BOT} --jobs ${jobs} --games ${games} --json`;
  const began = performance.now();
  execFileSync(process.execPath, words.split(" "));
  return (performance.now() - began) / 1000;
}

/** The difference of two runs leaves out start-up and warming up. */
function gamesASecond(jobs: number): number {
  return (MANY - FEW) / (seconds(jobs, MANY) - seconds(jobs, FEW));
}

function heapMegabytes(): number {
  gc?.();
  return process.memoryUsage().heapUsed / 1e6;
}

const scale = calibrate();
console.log(`calibrate.c takes ${scale.toFixed(2)} times as long here as on the yardstick's machine.\n`);

const table = new GameTable(await cartIn(CART));
const arm = { bot: BOT, setup: { surface: { name: "ice-board" } }, maxTicks: 12_000 };
console.log("| Games played, rows let go | Heap, MB | Games a CPU-second since the last row |\n|---|---|---|");
for (let played = 0, until = 1000; until <= LONGEST; until *= 10) {
  const [first, start] = [played, process.cpuUsage()];
  while (played < until) played += table.play(arm, played, BATCH).games.length;
  const { user, system } = process.cpuUsage(start);
  const speed = ((played - first) * 1e6) / (user + system);
  console.log(`| ${played} | ${heapMegabytes().toFixed(1)} | ${speed.toFixed(0)} |`);
}
const before = heapMegabytes();
const kept = structuredClone(table.play(arm, 0, FEW).games);
console.log(`\nA kept row takes ${(((heapMegabytes() - before) * 1e6) / kept.length).toFixed(0)} bytes.`);

const [one, two] = [1, 2].map(gamesASecond);
console.log("\n| Games a second, one thread | At the yardstick's speed | Two threads against one |\n|---|---|---|");
console.log(`| ${one.toFixed(0)} | ${(one * scale).toFixed(0)} | ${(two / one).toFixed(2)} |`);
