// The shipped game of falling balls, played in the IDE on real animation frames.
import { report } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

test("a key drops a ball, a click drops another onto it, and the game is heard unless muted", async ({ ide, page }) => {
  await page.addInitScript(() => {
    // Whatever is sent to the loudspeaker is sent to an analyser too.
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      if (target instanceof AudioDestinationNode) {
        const analyser = connect.call(this, new AnalyserNode(this.context, { fftSize: 16_384 }));
        window.loudness = () => {
          const samples = new Float32Array(analyser.fftSize);
          analyser.getFloatTimeDomainData(samples);
          return Math.max(...samples);
        };
      }
      return connect.call(this, target);
    };
  });
  await ide.open({ cart: "tiers", query: "seed=1" });
  await expect(ide.source).toBeVisible();
  await expect.poll(async () => (await report(page)).tick).toBeGreaterThan(2);
  expect((await report(page)).metrics).toEqual({});
  expect(await page.evaluate(() => window.loudness)).toBeUndefined();

  await ide.display.click();
  await page.waitForFunction(() => document.pointerLockElement);
  await page.keyboard.press("Space");
  await expect.poll(() => report(page)).toMatchObject({ metrics: { drops: 1 } });

  const { tick } = await report(page);
  await expect.poll(async () => (await report(page)).tick).toBeGreaterThan(tick + 12);
  await page.mouse.down();
  await page.mouse.up();
  await expect.poll(() => report(page)).toMatchObject({ metrics: { drops: 2, merges: 1 }, error: null });
  await expect.poll(() => page.evaluate(() => window.loudness?.() ?? 0)).toBeGreaterThan(0.005);

  await page.evaluate(() => document.exitPointerLock());
  await page.getByRole("button", { name: "Mute" }).click();
  await expect.poll(() => page.evaluate(() => window.loudness())).toBeLessThan(0.0001);
  await page.getByRole("slider", { name: "Volume" }).press("End");
  await expect.poll(() => page.evaluate(() => window.loudness())).toBeGreaterThan(0.005);
});
