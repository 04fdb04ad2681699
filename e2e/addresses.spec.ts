// The IDE at the addresses where people meet it: under dev, at a port that is taken, and on hosts that fail.
import { once } from "node:events";
import { createServer } from "node:http";
import { report } from "./support/deck.ts";
import { expect, startDev, test } from "./support/index.ts";
import { serveSite } from "./support/static-site.ts";

test.use({ serviceWorkers: "allow" });

test("a port's cache never stands in for a served folder, and keeps its projects within reach", async ({
  ide,
  page,
  context,
  devServer,
}) => {
  const first = await startDev();
  const { port } = new URL(first.url);
  ide.url = first.url;
  await ide.open({ cart: "mode", query: "paused" });
  await expect(page.getByText("Works offline")).toBeVisible({ timeout: 60_000 });
  await ide.setSource('(print "in the browser")');
  await ide.saved();
  await first.stop();

  ide.writeOnDisk("cart.toml", '[cart]\nname = "mode"');
  ide.writeOnDisk("src/main.lsp", '(print "on disk")');
  ide.server = await startDev(ide.folder, port);
  await page.reload();
  await expect(ide.notices).toContainText("only at the whole address that it printed");
  await page.goto(`${ide.server.url}?paused`);
  expect((await report(page)).log).toEqual(["on disk"]);
  await ide.server.stop();
  await page.reload();
  await expect(page.getByRole("heading")).toHaveText("amberdeck dev is not running");
  ide.server = await startDev(ide.folder, port);
  await expect(page).toHaveTitle("sample · Amberdeck");
  await ide.setSource(";; typed");
  await expect.poll(() => ide.onDisk("src/main.lsp")).toBe(";; typed");
  await ide.server.stop();

  const stranger = createServer((_, response) => response.end("another program"));
  await once(stranger.listen(Number(port), "127.0.0.1"), "listening");
  try {
    await page.goto(`${devServer.url}?cart=mode&paused`);
    const [there] = await Promise.all([
      context.waitForEvent("page"),
      page.getByRole("button", { name: `Projects at port ${port}` }).click(),
    ]);
    await page.close();
    await expect(there).toHaveTitle("mode · Amberdeck");
    expect((await report(there)).log).toEqual(["in the browser"]);
  } finally {
    stranger.close().closeAllConnections();
  }
});

test("on a host that tidies addresses, the IDE and its manual open through a 503, and with the host gone", async ({
  page,
}) => {
  const site = await serveSite("/games/deck/", { tidy: true });
  await page.goto(`${site.url.slice(0, -1)}?cart=mode&paused`);
  await expect(page.getByText("Works offline")).toBeVisible({ timeout: 60_000 });
  site.fail(503);
  await page.reload();
  await expect(page).toHaveTitle("mode · Amberdeck");
  await site.stop();
  for (const path of ["manual/docs/carts.html", "manual/docs/carts"]) {
    await page.goto(site.url + path);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Carts");
  }
});
