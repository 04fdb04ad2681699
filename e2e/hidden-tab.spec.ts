import { expect, startDev, test } from "./support/index.ts";
import { PlainTab } from "./support/plain-tab.ts";

test("a hidden tab stands still, lets go of its keys, and does not rush when it is shown again", async ({
  ide,
  browser,
}) => {
  ide.writeOnDisk("cart.toml", '[cart]\nname = "sample"\n');
  ide.writeOnDisk(
    "src/main.lsp",
    `(defsurface hold experience (control go "GO" EVAL) (on-tick () (metric 'held (if (held? 'go) 1 0))))
    (push-surface 'hold)`,
  );
  ide.server = await startDev(ide.folder);
  await using tab = await PlainTab.open(browser, ide.server.url);
  const report = () => tab.evaluate(() => window.amberdeck.report());
  await expect.poll(() => tab.evaluate(() => document.activeElement.ariaLabel)).toBe("Deck display");
  await expect.poll(async () => (await report())?.metrics.held).toBe(0);
  await tab.send("Input.dispatchKeyEvent", { type: "keyDown", code: "Space", key: " " });
  await expect.poll(async () => (await report()).metrics.held).toBe(1);

  await using front = await PlainTab.open(browser, "about:blank");
  await expect.poll(() => tab.evaluate(() => document.visibilityState)).toBe("hidden");
  const { tick } = await report();
  // A second of the front tab's frames passes, in which a deck in sight would run 20 ticks.
  await front.evaluate(async () => {
    for (const start = performance.now(); performance.now() - start < 1000; ) await new Promise(requestAnimationFrame);
  });
  expect((await report()).tick).toBe(tick);

  const firstChange = tab.evaluate(async () => {
    const before = await window.amberdeck.report();
    for (;;) {
      await new Promise(requestAnimationFrame);
      const now = await window.amberdeck.report();
      if (now.tick > before.tick) return now;
    }
  });
  await tab.send("Page.bringToFront");
  const resumed = await firstChange;
  expect([resumed.tick - tick < 20, resumed.metrics.held]).toEqual([true, 0]);
});
