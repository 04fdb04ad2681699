// The exported page inside a page of another origin.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Frame, Page } from "@playwright/test";
import { test as base, expect } from "./support/exported.ts";

const test = base.extend<{ embed: (frame: string, options?: string) => Promise<Frame> }>({
  /** Puts the game below the fold of a page that has a focused field. `frame` gives the frame's attributes. */
  embed: async ({ page, pageFile }, use) => {
    const servers = [];
    const serve = async (host: string, html: string | Buffer) => {
      const server = createServer((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(html));
      servers.push(server);
      await once(server.listen(0, "127.0.0.1"), "listening");
      return `http://${host}:${(server.address() as AddressInfo).port}/`;
    };
    await use(async (frame, options) => {
      const game = await serve("localhost", readFileSync(await pageFile(options)));
      const space = '<div style="height: 1500px"></div>';
      const field = '<input style="position: fixed" autofocus>';
      await page.goto(await serve("127.0.0.1", `${field}${space}<iframe ${frame} src="${game}"></iframe>${space}`));
      await reportOf(page.frames()[1]);
      return page.frames()[1];
    });
    for (const server of servers) server.close().closeAllConnections();
  },
});

const reportOf = (frame: Frame) => frame.evaluate(() => window.amberdeck.report());
const scrolled = (page: Page) => page.evaluate(() => scrollY);

/** Just after a scroll, the browser may not yet know where another origin's frame is, and gives the click to the page. */
const wake = (page: Page, frame: Frame) =>
  expect(async () => {
    if (await frame.locator("#veil").isVisible()) {
      await page.locator("iframe").click();
    }
    await expect(frame.locator("#veil")).toBeHidden({ timeout: 1000 });
  }).toPass();

/** The ticks that pass in 20 of the screen's frames. */
const ticksPassing = (frame: Frame) =>
  frame.evaluate(async () => {
    const before = (await window.amberdeck.report()).tick;
    for (let count = 0; count < 20; count++) await new Promise(requestAnimationFrame);
    return (await window.amberdeck.report()).tick - before;
  });

test("it leaves the focus and the scrolling alone until it is clicked, and waits when the focus goes", async ({
  page,
  embed,
}) => {
  const game = await embed('width="640" height="400"');
  await expect(page.getByRole("textbox")).toBeFocused();
  expect(await scrolled(page)).toBe(0);
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(game.getByText("Click to play")).toBeVisible();
  expect(await ticksPassing(game)).toBe(0);
  expect((await game.getByLabel("Deck display").boundingBox()).width).toBeGreaterThan(610);

  await wake(page, game);
  const place = await scrolled(page);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.down("ArrowRight");
  await expect.poll(() => reportOf(game)).toMatchObject({ metrics: { held: 10 } });

  await page.getByRole("textbox").click();
  await expect(game.getByText("Click to go on")).toBeVisible();
  expect(await ticksPassing(game)).toBe(0);
  await wake(page, game);
  await expect.poll(() => reportOf(game)).toMatchObject({ metrics: { held: 0 } });
  await page.keyboard.press("Space");
  await expect.poll(() => reportOf(game)).toMatchObject({ deck: { credits: 5 } });
  expect(await scrolled(page)).toBe(place);
});

test("a bare page is only the game, even in a frame that may do nothing but run scripts", async ({ page, embed }) => {
  const game = await embed('width="640" height="375" sandbox="allow-scripts"', "--bare");
  await wake(page, game);
  await expect(game.getByRole("status")).toContainText("does not let the game keep it");
  await game.evaluate(() => {
    for (const notice of document.getAnimations()) notice.finish();
  });
  await expect.poll(() => game.getByLabel("Deck display").boundingBox()).toMatchObject({ width: 640, height: 375 });
  await expect(game.getByRole("button").or(game.getByRole("heading")).or(game.getByRole("list"))).toHaveCount(0);
  await page.keyboard.press("Space");
  await expect.poll(() => reportOf(game)).toMatchObject({ deck: { credits: 5 } });
});

test("a playtest asks for a name only once it is clicked", async ({ page, embed }) => {
  const game = await embed('width="640" height="400"', "--playtest");
  await expect(page.getByRole("textbox")).toBeFocused();
  await wake(page, game);
  await expect(game.getByLabel("Your name")).toBeFocused();
});
