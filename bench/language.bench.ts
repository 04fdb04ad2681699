import { chromium } from "@playwright/test";
import { build, type Rolldown } from "vite";
import { CALIBRATION_SECONDS, calibrate } from "./language/calibrate.ts";
import { fengari, timeLua, wasmoon } from "./language/lua.ts";
import { PROGRAMS, type Run, runMixed } from "./language/programs.ts";

const ROUNDS = 5;

/** Processor time, which other work on the machine disturbs less than it does the wall clock. */
function processSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

async function runInChromium(): Promise<Run[]> {
  const lib = { entry: "bench/language/in-browser.ts", name: "bench", formats: ["iife" as const] };
  const built = await build({ configFile: false, logLevel: "error", publicDir: false, build: { lib, write: false } });
  const [{ code }] = (built as Rolldown.RolldownOutput[])[0].output;
  // Loaded as it is: bundled, the script would take itself for the program being run.
  const { findChromium, CHROMIUM_FLAGS } = await import(`${process.cwd()}/scripts/chromium.mjs`);
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: code });
    return await page.evaluate(`bench.run(${ROUNDS})`);
  } finally {
    await browser.close();
  }
}

function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

function row(title: string, ratios: readonly number[]): void {
  console.log(`| ${title} | ${[...ratios, geometricMean(ratios)].map((ratio) => ratio.toFixed(2)).join(" | ")} |`);
}

const scale = calibrate();
const againstC = (seconds: number, i: number): number => (PROGRAMS[i].seconds * scale) / seconds;
const runs = runMixed(ROUNDS, processSeconds);
const ours = runs.map(({ seconds }) => seconds);
const inChromium = (await runInChromium()).map(({ seconds }) => seconds);
const inWasm = await wasmoon();
const wasm = PROGRAMS.map((program) => Math.min(...[1, 2, 3].map(() => timeLua(inWasm, program, processSeconds))));
const inJs = fengari();
const js = PROGRAMS.map((program) => timeLua(inJs, program, processSeconds));

console.log(`calibrate.c took ${(scale * CALIBRATION_SECONDS).toFixed(2)} s.\n`);
console.log(
  `| | ${PROGRAMS.map(({ name }) => name).join(" | ")} | Geometric mean |\n${"|---".repeat(PROGRAMS.length + 2)}|`,
);
row("Times as fast as C, in Node", ours.map(againstC));
row("The same in Chromium, by the wall clock", inChromium.map(againstC));
row("wasmoon against C", wasm.map(againstC));
row("fengari against C", js.map(againstC));
row(
  "Times as fast as wasmoon",
  wasm.map((seconds, i) => seconds / ours[i]),
);
row(
  "Times as fast as fengari",
  js.map((seconds, i) => seconds / ours[i]),
);
row(
  "Steps against C's count",
  runs.map(({ steps }, i) => steps / PROGRAMS[i].steps),
);
