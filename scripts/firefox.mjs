// Tries the built IDE and the exported carts in a stock Firefox. Playwright cannot drive one, and Puppeteer can.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { tsImport } from "tsx/esm/api";

const { startDev } = await tsImport("../e2e/support/dev-server.ts", import.meta.url);

const PATIENCE_MS = 60_000;
const GAME = [
  "(defoutcome won (commit (o) (add-credits 41)))",
  '(defsurface door tactical (outcome won) (command EVAL "OPEN" (resolve)) (on-draw () (draw-text "SHUT" 99 99)))',
  "(defn cart-init () (push-surface 'door))",
].join(" ");

const scratch = mkdtempSync(join(tmpdir(), "amberdeck-firefox-"));
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr",
  defaultViewport: { width: 1366, height: 768 },
  extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": scratch },
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true, maxRetries: 5 });
});

const amberdeck = (...words) => execFileSync(process.execPath, ["dist/amberdeck.js", ...words], { encoding: "utf8" });

async function newPage(t) {
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  t.after(() => page.close());
  return page;
}

async function withControl({ keyboard }, key) {
  await keyboard.down("Control");
  await keyboard.press(key);
  await keyboard.up("Control");
}

test("a new cart is edited, played, found again after a reload, and exported", { timeout: 300_000 }, async (t) => {
  const server = await startDev();
  t.after(() => server.stop());
  const page = await newPage(t);
  const thrown = [];
  page.on("pageerror", (error) => thrown.push(error.message));
  const click = (text) => page.locator(`::-p-text(${text})`).click();
  const shows = (where, text) =>
    page.waitForFunction((...[at, words]) => document.querySelector(at)?.textContent.includes(words), {}, where, text);
  const isPaid = () => page.waitForFunction(async () => (await window.amberdeck?.report())?.deck.credits === 41);

  await page.goto(server.url);
  await click("Make your own game");
  await page.locator(".dialog input.input").fill("door");
  await page.locator(".dialog label ::-p-text(empty)").click();
  await page.keyboard.press("Enter");
  await shows("title", "door");

  await page.locator(".view-lines").click();
  await withControl(page, "a");
  await page.keyboard.type(GAME);
  await withControl(page, "Enter");
  await shows(".key-legend", "OPEN");
  await page.waitForFunction(async () => (await window.amberdeck.report()).tick > 10);
  await page.click(".display-canvas");
  await page.keyboard.press(" ");
  await isPaid();

  await shows(".status-bar", "Saved in this browser");
  await page.reload();
  await shows(".view-lines", "add-credits");
  await isPaid();

  await withControl(page, "k");
  await page.locator(".dialog input").fill("Export as one HTML file");
  await page.keyboard.press("Enter");
  const file = join(scratch, "door.html");
  while (!existsSync(file) || !readFileSync(file, "utf8").includes("</html>")) await setTimeout(100, null, t);
  await page.goto(`${pathToFileURL(file)}?paused&seed=1`);
  await page.waitForFunction(() => window.amberdeck);
  const { frame } = await page.evaluate(() => window.amberdeck.step(9).then(() => window.amberdeck.report()));
  assert.equal(frame, JSON.parse(amberdeck("run", file, "--ticks", "9", "--json")).frame);
  assert.deepEqual(thrown, []);
});

for (const cart of readdirSync("public/carts").filter((name) => existsSync(`public/carts/${name}/replays`))) {
  test(`the replays of ${cart} give Node's reports, frame hash included`, async (t) => {
    const folder = `public/carts/${cart}`;
    const exported = join(scratch, `${cart}.html`);
    amberdeck("export", folder, "-o", exported);
    const page = await newPage(t);
    await page.goto(`${pathToFileURL(exported)}?paused`);
    await page.waitForFunction(() => window.amberdeck);
    for (const name of readdirSync(`${folder}/replays`).filter((file) => file.endsWith(".replay"))) {
      const path = `${folder}/replays/${name}`;
      const played = await page.evaluate(
        async (...[file, bytes]) => {
          const { failures } = await window.amberdeck.play(file, Uint8Array.from(bytes));
          return JSON.stringify({ failures, report: await window.amberdeck.report() });
        },
        name,
        [...readFileSync(path)],
      );
      const report = JSON.parse(amberdeck("run", folder, "--replay", path, "--json"));
      assert.deepEqual(JSON.parse(played), { failures: [], report }, name);
    }
  });
}
