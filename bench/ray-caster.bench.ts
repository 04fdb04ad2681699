// A textured ray-caster over the whole content area, through one full turn.
import { readFileSync } from "node:fs";
import { readCart } from "@amberdeck/emulator/cart";
import { Session } from "@amberdeck/emulator/session";

const FULL_SCALE = 500_000;
const TICKS = 126;

const session = new Session(await readCart(new Map([["view.lsp", readFileSync("bench/ray-caster/ray-caster.lsp")]])));
session.start();
const times = Array.from({ length: TICKS }, () => {
  const start = performance.now();
  const { error } = session.tick();
  if (error) throw new Error(error.message);
  return performance.now() - start;
}).sort((a, b) => a - b);
const { peak } = session.report().steps;

console.log("| Most steps in a tick | Of the meter (target: at most 50%) | A tick's median, ms |\n|---|---|---|");
console.log(`| ${peak} | ${((100 * peak) / FULL_SCALE).toFixed(0)}% | ${times[TICKS / 2].toFixed(1)} |`);
if (peak > FULL_SCALE / 2) process.exitCode = 1;
