// What the built IDE downloads before its first frame, workers included.
import { chromium } from "@playwright/test";
import { FIRST_FRAME_BUDGET, visitFirstFrame } from "../e2e/support/first-frame.ts";
import { CHROMIUM_FLAGS, findChromium } from "../scripts/chromium.mjs";

const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;

const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });
const visit = await visitFirstFrame(await browser.newPage({ serviceWorkers: "block" }));
await browser.close();

console.table(
  visit.files.sort((a, b) => b.gzipped - a.gzipped).map(({ path, gzipped }) => ({ path, gzipped: kB(gzipped) })),
);
console.log(
  `${visit.title}: the first frame needs ${kB(visit.gzipped)} gzipped (target: under ${kB(FIRST_FRAME_BUDGET)})`,
);
console.log(`First frame at ${visit.frameMs} ms, editor at ${visit.editorMs} ms, over loopback`);
console.log(`Monaco was asked for ${visit.monacoFirst ? "BEFORE" : "after"} the first frame`);
if (visit.monacoFirst || visit.gzipped >= FIRST_FRAME_BUDGET) process.exitCode = 1;
