import { FIRST_FRAME_BUDGET, visitFirstFrame } from "./support/first-frame.ts";
import { expect, test } from "./support/index.ts";
import { serveSite } from "./support/static-site.ts";

test("the first frame shows before Monaco is asked for, within its download budget", async ({ page }) => {
  // With no timers, the editor waits for the frame however slow this machine is.
  await page.addInitScript(() => {
    const later = window.setTimeout;
    window.setTimeout = (work, delay, ...rest) => (delay >= 2000 ? 0 : later(work, delay, ...rest));
  });
  const { monacoFirst, gzipped, files } = await visitFirstFrame(page);
  expect(files.length).toBeGreaterThan(3);
  expect(monacoFirst).toBe(false);
  expect(gzipped).toBeLessThan(FIRST_FRAME_BUDGET);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("the site works under any path, and after one visit with its server gone", async ({ ide, page, context }) => {
    const site = await serveSite("/some/deep/path/");
    const asked: string[] = [];
    context.on("request", (request) => asked.push(request.url()));
    ide.url = site.url;
    await ide.open({ cart: "tactical", query: "paused" });
    await expect(page.getByText("Works offline")).toBeVisible({ timeout: 60_000 });
    await site.stop();

    await ide.open({ cart: "mode", query: "paused" });
    await ide.setSource('(print "offline")');
    await expect.poll(() => page.evaluate(async () => (await window.amberdeck.report()).log)).toContain("offline");
    // Monaco starts its worker when it first has to format.
    await ide.setSource('(print\n"offline")');
    await ide.command("Format Document");
    await expect
      .poll(() =>
        page
          .workers()
          .map((worker) => worker.url())
          .join(),
      )
      .toContain("editor.worker");
    const file = await ide.downloaded(() => ide.command("Export as one HTML file"));
    expect(file.content.toString()).toContain("amberdeck-files");
    expect(asked.filter((url) => url.startsWith("http") && !url.startsWith(site.url))).toEqual([]);
  });
});
