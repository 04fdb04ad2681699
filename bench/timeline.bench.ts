// Live editing and the timeline, on icebreaker: one run after another, played by its careful bot.

import { writeFileSync } from "node:fs";
import { LiveRun } from "@amberdeck/emulator/live";
import { writeReplay } from "@amberdeck/emulator/replay";
import { tap } from "@amberdeck/emulator/session";
import { replayOf } from "@amberdeck/emulator/timeline";
import { chromium, type Page } from "@playwright/test";
import { IdePage } from "../e2e/support/ide.ts";
import { serveSite } from "../e2e/support/static-site.ts";
import { CHROMIUM_FLAGS, findChromium } from "../scripts/chromium.mjs";
import { cartIn } from "./cart-in.ts";

const HALF_HOUR = 36_000;
const SCRUBS = 300;
const SLOWEST = 8;
const EDITS = 20;
const EDITED_FILE = "src/run/skyline.lsp";

const cart = await cartIn("public/carts/icebreaker");

const ms = (time: number): string => `${time.toFixed(1)} ms`;
const median = (times: number[]): number => times.toSorted((a, b) => a - b)[times.length >> 1];

function usedMegabytes(): number {
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

function playTo(run: LiveRun, end: number): void {
  run.seek(end);
  while (run.timeline.cursor < end) {
    // The bot rests at the debrief, and a key takes over from it.
    const resting = run.session.deck.router.top.def.name === "debrief" && run.timeline.cursor % 60 === 0;
    if (run.bot === null) run.handTo("careful");
    if (!run.advance(resting ? tap("EVAL") : [], [])) throw new Error(run.session.error?.message);
    run.takeLog();
  }
}

/** Jumps far about the run. The slowest few are tried again, so that another process's turn is not taken for the worst. */
async function scrubTimes(end: number, scrub: (tick: number) => number | Promise<number>): Promise<string> {
  const tries: { tick: number; time: number }[] = [];
  for (let i = 0; i < SCRUBS; i++) {
    const tick = Math.floor(((i * 0.618034) % 1) * end) + 1;
    tries.push({ tick, time: await scrub(tick) });
  }
  const retried = new Set<object>();
  for (;;) {
    const slow = tries.sort((a, b) => b.time - a.time).find((each, rank) => rank < SLOWEST && !retried.has(each));
    if (!slow) return `${ms(median(tries.map(({ time }) => time)))} | ${ms(tries[0].time)}`;
    retried.add(slow);
    for (let again = 0; again < 2; again++) {
      await scrub(0);
      slow.time = Math.min(slow.time, await scrub(slow.tick));
    }
  }
}

function scrubInPage(page: Page, tick: number): Promise<number> {
  return page.getByRole("textbox", { name: "Tick" }).evaluate(async (field: HTMLInputElement, target) => {
    const track = document.querySelector(".timeline-track") as HTMLElement;
    const start = performance.now();
    const arrived = new Promise((resolve) => new MutationObserver(resolve).observe(track, { attributes: true }));
    field.value = `${target}`;
    field.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    await arrived;
    if (track.ariaValueNow !== `${target}`) throw new Error(`asked for tick ${target}, got ${track.ariaValueNow}`);
    return performance.now() - start;
  }, tick);
}

/** From the end of the debounce until the new code's frame is on the canvas, with the game playing. */
async function editTimes(ide: IdePage): Promise<number[]> {
  const { page } = ide;
  await ide.source.waitFor();
  await ide.openFile(EDITED_FILE);
  const source = await ide.sourceText();
  const times: number[] = [];
  for (let i = 0; i < EDITS; i++) {
    await page.evaluate(() => performance.clearMeasures("hot-reload"));
    await ide.setSource(`${"\n".repeat(i)}${source}\n(defn edited () ${i})`);
    const measured = await page.waitForFunction(() => performance.getEntriesByName("hot-reload")[0]?.duration);
    times.push(await measured.jsonValue());
  }
  return times;
}

async function inChromium(replay: string): Promise<void> {
  const site = await serveSite("/");
  const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
  try {
    const page = await browser.newPage({ serviceWorkers: "block", viewport: { width: 1920, height: 1080 } });
    const ide = new IdePage(page);
    await page.goto(`${site.url}?cart=icebreaker`);
    const edits = await editTimes(ide);
    writeFileSync(".cache/half-hour.replay", replay);
    await ide.drop(".cache/half-hour.replay");
    await page.getByTitle(/^A replay plays/).waitFor({ timeout: 600_000 });
    console.log("\n| In Chromium | Median | Worst |\n|---|---|---|");
    console.log(`| Edit to running game | ${ms(median(edits))} | ${ms(Math.max(...edits))} |`);
    console.log(`| Scrub over 30 minutes | ${await scrubTimes(HALF_HOUR, (tick) => scrubInPage(page, tick))} |`);
  } finally {
    await browser.close();
    await site.stop();
  }
}

const empty = usedMegabytes();
const run = new LiveRun(cart, {});
let halfHour = "";
console.log("| Ticks recorded | Memory | Recording a tick | Median scrub | Worst scrub |\n|---|---|---|---|---|");
for (const end of [HALF_HOUR / 10, HALF_HOUR, HALF_HOUR * 10]) {
  const [from, start] = [run.timeline.tape.end, process.cpuUsage()];
  playTo(run, end);
  const { user, system } = process.cpuUsage(start);
  const memory = usedMegabytes() - empty;
  if (end === HALF_HOUR) halfHour = writeReplay(replayOf(run.timeline));
  const scrubs = await scrubTimes(end, (tick) => {
    const before = performance.now();
    run.seek(tick);
    run.session.display.frame.packed();
    return performance.now() - before;
  });
  console.log(`| ${end} | ${memory.toFixed(0)} MB | ${((user + system) / (end - from)).toFixed(0)} µs | ${scrubs} |`);
}
await inChromium(halfHour);
