import { chromium } from "@playwright/test";
import { build, type Rolldown } from "vite";
import { CALIBRATION_SECONDS, calibrate } from "./language/calibrate.ts";
import { fengari, timeLua, wasmoon } from "./language/lua.ts";
import { PROGRAMS, runProgram } from "./language/programs.ts";

const ROUNDS = 5;

/** Processor time, which other work on the machine disturbs less than it does the wall clock. */
function processSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The best seconds of each program. They take turns in one process, after a round that only mixes the engine's feedback. */
async function runMixed(run: (index: number) => unknown, clock: () => number | Promise<number>): Promise<number[]> {
  const best = PROGRAMS.map(() => Number.POSITIVE_INFINITY);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const index of PROGRAMS.keys()) {
      const began = await clock();
      await run(index);
      if (round > 0) best[index] = Math.min(best[index], (await clock()) - began);
    }
  }
  return best;
}

async function runInChromium(): Promise<number[]> {
  const lib = { entry: "bench/language/programs.ts", name: "bench", formats: ["iife" as const] };
  const built = await build({ configFile: false, logLevel: "error", publicDir: false, build: { lib, write: false } });
  const [{ code }] = (built as Rolldown.RolldownOutput[])[0].output;
  // Loaded as it is: bundled, the script would take itself for the program being run.
  const { findChromium, CHROMIUM_FLAGS } = await import(`${process.cwd()}/scripts/chromium.mjs`);
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: code });
    const tools = await page.context().newCDPSession(page);
    await tools.send("Performance.enable");
    const pageSeconds = async (): Promise<number> => {
      const { metrics } = await tools.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "ProcessTime")?.value ?? Number.NaN;
    };
    return await runMixed((index) => page.evaluate(`bench.runProgram(${index})`), pageSeconds);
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
const ours = await runMixed(runProgram, processSeconds);
const inChromium = await runInChromium();
const inWasm = await wasmoon();
const wasm = PROGRAMS.map((program) => Math.min(...[1, 2, 3].map(() => timeLua(inWasm, program, processSeconds))));
const inJs = fengari();
const js = PROGRAMS.map((program) => timeLua(inJs, program, processSeconds));

console.log(`calibrate.c took ${(scale * CALIBRATION_SECONDS).toFixed(2)} s.\n`);
console.log(
  `| | ${PROGRAMS.map(({ name }) => name).join(" | ")} | Geometric mean |\n${"|---".repeat(PROGRAMS.length + 2)}|`,
);
row("Times as fast as C, in Node", ours.map(againstC));
row("The same in Chromium", inChromium.map(againstC));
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
  PROGRAMS.map(({ steps }, i) => runProgram(i) / steps),
);
