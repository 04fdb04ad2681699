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

test("at 1366 x 768 nothing overflows, and axe finds no serious fault in any panel or dialog", async ({
  ide,
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 1366, height: 768 });
  await ide.open({ cart: "tactical", query: "paused" });
  await ide.focusEditor();
  for (const view of ["Code", "Design"]) {
    await page.getByRole("group", { name: "View" }).getByRole("button", { name: view }).click();
    await expect(ide.display).toBeInViewport({ ratio: 1 });
    const docks = await Promise.all(
      ["Workspace", "Tools", "Deck panels"].map((name) => page.getByRole("tablist", { name }).getByRole("tab").all()),
    );
    for (let turn = 0; docks.some((tabs) => tabs[turn]); turn++) {
      for (const tab of docks.flatMap((tabs) => tabs[turn] ?? [])) {
        await expect(tab).toBeInViewport({ ratio: 1 });
        await tab.click();
        await expect(page.locator(`[id="${await tab.getAttribute("aria-controls")}"]`)).not.toBeEmpty();
      }
      await ide.expectAccessible();
    }
  }
  for (const title of ["New project", "All projects", "List all commands"]) {
    await ide.command(title);
    await expect(page.getByRole("dialog")).toBeVisible();
    await ide.expectAccessible();
    await page.keyboard.press("Escape");
  }
});

test("panes are resized by drag and by key, keep their size, and fold and enlarge", async ({ ide, page }) => {
  await ide.open({ cart: "mode", query: "paused" });
  const stage = page.getByRole("region", { name: "Stage" });
  const width = async () => (await stage.boundingBox())?.width;
  await expect.poll(width).toBe(800);
  await page.mouse.move(799, 500);
  await page.mouse.down();
  await page.mouse.move(899, 500, { steps: 3 });
  await page.mouse.up();
  await expect.poll(width).toBe(700);
  await page.getByRole("separator", { name: "Width of the display" }).press("ArrowLeft");
  await page.reload();
  await expect.poll(width).toBe(716);

  await page.getByRole("button", { name: "Enlarge tools" }).click();
  await expect(ide.files).toBeHidden();
  await page.getByRole("button", { name: "Fold tools" }).click();
  await expect(page.getByRole("region", { name: "Tools" }).getByRole("tabpanel")).toHaveCount(0);
  await expect(await ide.panel("Problems")).toContainText("No problems");
  await expect(ide.source).toBeVisible();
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
