import { report } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

test("a dither is an even grey on a display that is shrunk", async ({ ide, page }) => {
  const source = `(defsprite wall (box 1024 584))
    (defsurface s tactical (on-draw () (draw-sprite 'wall 0 0 'fade 0.5)))
    (push-surface 's)`;
  await ide.open({ files: { "src/main.lsp": source }, query: "paused" });
  await report(page);
  const levels = async (): Promise<number[]> =>
    page.evaluate(
      async (bytes) => {
        const context = new OffscreenCanvas(200, 200).getContext("2d");
        context.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return [...context.getImageData(100, 100, 60, 60).data].filter((_, at) => at % 4 === 0);
      },
      [...(await ide.display.screenshot())],
    );
  const halfLit = 0xe6 / 2;
  for (const [width, height] of [
    [1366, 768],
    [1600, 900],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => (await levels()).filter((red) => Math.abs(red - halfLit) > 8).length).toBe(0);
  }
});

test("sound that fails to load is tried again at the next input", async ({ page, devServer }) => {
  await page.addInitScript(() => {
    const { addModule } = AudioWorklet.prototype;
    AudioWorklet.prototype.addModule = function () {
      AudioWorklet.prototype.addModule = addModule;
      return addModule.call(this, "missing.js");
    };
    const { connect } = AudioNode.prototype;
    AudioNode.prototype.connect = function (target) {
      window.heard ||= target instanceof AudioDestinationNode;
      return connect.call(this, target);
    };
  });
  await page.goto(`${devServer.url}?cart=mode&paused`);
  await report(page);
  await Promise.all([page.waitForEvent("pageerror"), page.keyboard.press("KeyQ")]);
  await page.keyboard.press("KeyQ");
  await expect.poll(() => page.evaluate(() => window.heard)).toBe(true);
});
