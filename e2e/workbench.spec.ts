import type { Route } from "@playwright/test";
import { button, step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const PRINTS = "(defsurface s experience (on-tick () (print (ticks))))\n(defn cart-init () (push-surface 's))\n";

test("a newcomer on a laptop sees the game large, its source and one next step", async ({ ide, page }) => {
  await page.setViewportSize({ width: 1366, height: 768 });
  await ide.open({ query: "paused" });
  await expect(ide.source).toContainText("ICEBREAKER");
  expect((await ide.display.boundingBox())?.width).toBeGreaterThan(780);
  await expect(page.getByRole("tablist")).toHaveCount(1);
  await ide.expectNothingCutOff();

  // The game makes room for the file list, and the source stays wide enough to read.
  await button(page, "Files").click();
  await expect(ide.files).toBeVisible();
  await expect
    .poll(async () => (await page.locator(".monaco-editor").first().boundingBox())?.width)
    .toBeGreaterThan(480);

  await ide.view("Play");
  await expect(ide.source).toBeHidden();
  await expect(ide.display).toBeFocused();
  await expect.poll(async () => (await ide.display.boundingBox())?.width).toBeGreaterThan(950);

  await ide.view("Make");
  const nextStep = page.getByRole("complementary", { name: "Next step" });
  await nextStep.getByRole("button", { name: "Make your own game" }).click();
  await page.getByRole("dialog").getByRole("textbox").fill("mine");
  await page.keyboard.press("Enter");
  await expect(nextStep.getByRole("button", { name: "Open the tutorial" })).toBeVisible();
  await nextStep.getByRole("button", { name: "Hide tips" }).click();
  await page.reload();
  await expect(ide.source).toBeVisible();
  await expect(nextStep).toBeHidden();
});

test("no panel is cut off at 1024 x 768 or 1366 x 768, and axe finds no serious fault", async ({ ide, page }) => {
  test.slow();
  await ide.open({ cart: "tactical", query: "paused" });
  await ide.focusEditor();
  const check = async () => {
    for (const width of [1366, 1024]) {
      await page.setViewportSize({ width, height: 768 });
      await expect(() => ide.expectNothingCutOff()).toPass({ timeout: 15_000 });
    }
    await ide.expectAccessible();
  };
  for (const panels of [
    ["Keys", "Console"],
    ["Tunables", "Problems", "Art"],
    ["Inspector", "Debugger", "Explore"],
    ["Outcomes", "Profiler", "Code"],
    ["Deck state", "Fit"],
    ["Globals", "Tests"],
    ["Events", "History"],
  ]) {
    for (const title of panels) await expect(await ide.panel(title)).not.toBeEmpty();
    await check();
  }
  await ide.view("Balance");
  await expect(await ide.panel("Lab")).not.toBeEmpty();
  await check();
  for (const title of ["New project", "All projects", "List all commands"]) {
    await ide.command(title);
    await expect(page.getByRole("dialog")).toBeVisible();
    await ide.expectAccessible();
    await page.keyboard.press("Escape");
  }
});

test("panels come when they are needed, and panes are resized, enlarged and closed", async ({ ide, page }) => {
  await ide.open({ files: { "src/main.lsp": PRINTS }, query: "paused" });
  const tools = page.getByRole("region", { name: "Tools" });
  await ide.focusEditor();
  await expect(tools).toBeHidden();
  await step(page, 1);
  await expect(tools.getByRole("tab", { name: "Console", selected: true })).toBeVisible();
  await ide.setSource(`${PRINTS}(defn unused () (misspelt))`);
  await page.getByRole("button", { name: /^\d problems?$/ }).click();
  await expect(tools.getByRole("tabpanel")).toContainText("misspelt");

  const stage = page.getByRole("region", { name: "Stage" });
  const width = async () => Math.round((await stage.boundingBox())?.width);
  await expect.poll(width).toBe(864);
  await page.mouse.move(735, 300);
  await page.mouse.down();
  await page.mouse.move(899, 300, { steps: 3 });
  await page.mouse.up();
  await expect.poll(width).toBe(700);
  await page.getByRole("separator", { name: "Width of the display" }).press("ArrowLeft");
  await expect.poll(width).toBe(780);
  await ide.panel("Problems");
  await page.reload();
  await expect.poll(width).toBe(780);

  await button(page, "Enlarge Problems").click();
  await expect(ide.files).toBeHidden();
  await button(page, "Close Problems").click();
  await expect(tools.getByRole("tab")).toHaveText(["Console"]);
  await page.keyboard.press("ControlOrMeta+j");
  await expect(tools).toBeHidden();
  await expect(ide.source).toBeVisible();
});

test("an editor that is slow to come takes the keys, unless the user has gone on to something else", async ({
  ide,
  page,
}) => {
  const askForFileThen = async (meanwhile) => {
    const held = new Promise<Route>((hold) => page.route("**/monaco-*.js", hold, { times: 1 }));
    await ide.open({ cart: "mode", query: "paused" });
    await ide.openFile("cart.toml");
    await meanwhile();
    await (await held).continue();
    await expect(ide.source).toContainText("[cart]");
  };
  await askForFileThen(() => expect(ide.source).toBeHidden());
  await expect(page.getByRole("textbox", { name: /^Source/ })).toBeFocused();

  await askForFileThen(async () => {
    await button(page, "Panels").click();
    await expect(page.getByRole("menu")).toBeFocused();
  });
  await expect(page.getByRole("menu")).toBeFocused();
});

test("notices take one row of their own, and wait their turn", async ({ ide, page }) => {
  await ide.open({ cart: "mode", query: "paused" });
  for (const name of ["a.xyz", "b.xyz", "c.xyz"]) {
    await ide.drop({ name, content: "?" });
    await expect(ide.notices.getByRole("alert")).toContainText(name);
  }
  const [main, notices] = await Promise.all([page.getByRole("main").boundingBox(), ide.notices.boundingBox()]);
  expect(notices.y).toBeGreaterThanOrEqual(main.y + main.height);
  await ide.notices.getByRole("button", { name: "2 more" }).click();
  for (const name of ["b.xyz", "a.xyz", "c.xyz"]) {
    await expect(ide.notices.getByRole("alert")).toContainText(name);
    await ide.notices.getByRole("button", { name: "Dismiss" }).click();
  }
  await expect(ide.notices).toBeEmpty();
});
