import { readFileSync } from "node:fs";
import { Session } from "@amberdeck/emulator/session";
import { openCart } from "../packages/cli/src/disk/cart.ts";
import { amberdeck, button, colourAt, report, sampleCart, shippedCart, step } from "./support/deck.ts";
import { expect, test } from "./support/index.ts";

const AMBER = [0xe6, 0xa0, 0x20];

const COURIER = readFileSync(`${sampleCart("courier")}/src/main.lsp`, "utf8");

const ECHO = `(defsurface echo experience
  (control go "GO" EVAL)
  (on-tick ()
    (when (pressed? 'go) (print "pressed"))
    (when (released? 'go) (print "released"))
    (unless (= (pointer-dx) 0) (metric 'dx (pointer-dx)))))
(push-surface 'echo)`;

const logOf = async (page) => (await report(page)).log;

test("an edited cart is played to its outcome on real frames, and both edit and credits outlast a reload", async ({
  ide,
  page,
}) => {
  await ide.open({ cart: "experience" });
  await ide.panel("Keys");
  await ide.setSource(
    COURIER.replace("(add-reputation 1)", "(add-credits 777)").replace("(abs (- x 900)) 20", "(- 400 x) 0"),
  );
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(page.getByRole("button", { name: "EVAL Space PING" })).toBeVisible();
  await expect(ide.display).toBeFocused();

  await page.keyboard.press("z");
  const { x, y, height } = await ide.display.boundingBox();
  await page.mouse.click(x + 20, y + height / 2);
  await expect(page.getByText("Esc frees the mouse")).toBeVisible();
  await page.mouse.down();
  await page.mouse.up();
  await page.mouse.move(x + 400, y + height / 2, { steps: 8 });
  await expect
    .poll(async () => (await report(page)).outcomes)
    .toMatchObject([{ schema: "delivery", value: { pings: 2 } }]);
  await expect.poll(() => page.evaluate(() => document.pointerLockElement)).toBeNull();
  await expect(await ide.panel("Outcomes")).toContainText("credits 0 → 777");

  await ide.saved();
  await page.reload();
  await expect((await ide.panel("Deck state")).getByLabel("Credits")).toHaveValue("777");
  expect(await ide.sourceText()).toContain("(add-credits 777)");
});

test("the browser's report, frame hash and PNG are Node's", async ({ ide, page }, info) => {
  // Room for the display at its true size, where each pixel keeps its colour.
  await page.setViewportSize({ width: 1920, height: 1080 });
  await ide.open({ folder: sampleCart("courier"), query: "paused&seed=7" });
  await page.evaluate(async () => {
    await window.amberdeck.key("PAD-6", "down");
    await window.amberdeck.step(5);
    await window.amberdeck.point(30, -12);
    await window.amberdeck.step(7);
  });
  ide.writeOnDisk("replays/same.replay", "(replay 1 (seed 7)) (at 1 (down PAD-6)) (at 6 (point 30 -12)) (at 12)");
  const png = info.outputPath("node.png");
  const printed = await amberdeck(
    "run",
    ide.folder,
    "--replay",
    `${ide.folder}/replays/same.replay`,
    "--json",
    "--png",
    png,
  );
  expect(await report(page)).toEqual(JSON.parse(printed));
  expect(Buffer.from(await page.evaluate(async () => [...(await window.amberdeck.png())]))).toEqual(readFileSync(png));

  await test.step("and neither phosphor nor overlay changes the hash", async () => {
    const [shipX, shipY] = [178, 288 - 3];
    expect(await colourAt(page, shipX, shipY)).toEqual(AMBER);
    expect(await colourAt(page, shipX + 16, shipY + 3)).toEqual([0x30, 0xd0, 0xff]);
    await ide.choose("More for the display", "Debug overlay");
    await ide.command("Phosphor: green");
    await expect.poll(() => colourAt(page, shipX, shipY)).toEqual([0x33, 0xf0, 0x33]);
    expect(await colourAt(page, shipX + 16, shipY + 3)).toEqual([0, 0, 0]);
    expect((await report(page)).frame).toBe(JSON.parse(printed).frame);
  });

  await test.step("a seed typed in restarts the cart, and the toolbar steps it and fills the screen", async () => {
    await page.getByRole("textbox", { name: "Seed" }).fill("9");
    await page.keyboard.press("Enter");
    await expect.poll(async () => (await report(page)).tick).toBe(0);
    await button(page, "Step one tick").click();
    await ide.choose("Replays", "Save the run as a replay");
    expect(`${(await ide.downloaded(() => button(page, "Download").click())).content}`).toBe(
      "(replay 1 (seed 9))\n(at 1 (down PAD-6))\n",
    );
    await ide.choose("More for the display", "Full screen");
    await expect(page.locator(":fullscreen canvas")).toBeFocused();
  });
});

test("keys, nub and gamepad work the deck, and keys only while the display has focus", async ({ ide, page }) => {
  await page.addInitScript(() => {
    window.pad = { axes: [0, 0, 0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [window.pad];
  });
  await ide.open({ files: { "src/main.lsp": ECHO } });
  await ide.panel("Keys");
  await ide.display.focus();
  const cap = page.getByRole("button", { name: /^EVAL / });
  const dx = async () => (await report(page)).metrics.dx;

  await test.step("clicking the editor releases a held key", async () => {
    await expect(cap).toHaveAccessibleName("EVAL Space GO");
    await page.keyboard.down("Space");
    await page.keyboard.down("Space");
    await expect(cap).toHaveAttribute("data-down", "true");
    await expect.poll(() => logOf(page)).toEqual(["pressed"]);
    await ide.source.click();
    await expect.poll(() => logOf(page)).toEqual(["pressed", "released"]);
    await page.keyboard.up("Space");
    await page.keyboard.press("Space");
  });

  await test.step("the keys on screen, the nub and the trackpoint's keys", async () => {
    await cap.click();
    await expect.poll(() => logOf(page)).toHaveLength(4);
    await page.getByRole("img", { name: "Trackpoint nub" }).hover();
    await page.mouse.down();
    await page.mouse.move(1590, 900);
    await expect.poll(dx).toBeGreaterThan(20);
    await page.mouse.up();
    await page.keyboard.down("j");
    await expect.poll(dx).toBe(-12);
    await page.keyboard.up("j");
  });

  await test.step("a gamepad", async () => {
    await page.evaluate(() => Object.assign(window.pad, { axes: [-1, 0, 0, 0], buttons: [{ pressed: true }] }));
    await expect.poll(dx).toBe(-32);
    await expect.poll(() => logOf(page)).toHaveLength(5);
  });

  await test.step("a remapped key lasts", async () => {
    await button(page, "Remap").click();
    await cap.click();
    await page.keyboard.press("m");
    await page.reload();
    await expect(cap).toHaveAccessibleName("EVAL M GO");
    await page.keyboard.press("m");
    await expect.poll(() => logOf(page)).toEqual(["pressed", "released"]);
  });
});

test("an idle tactical board runs no cart code, renders for no tick, and uploads a frame only when the chrome changes", async ({
  ide,
  page,
}) => {
  await page.addInitScript(() => {
    window.uploads = 0;
    window.renders = 0;
    window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
      supportsFiber: true,
      inject: () => 1,
      onCommitFiberRoot: () => window.renders++,
    };
    for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
      const { putImageData } = prototype;
      prototype.putImageData = function (image, ...rest) {
        if (image.width === 1024) window.uploads++;
        return putImageData.call(this, image, ...rest);
      };
    }
  });
  await ide.open({ cart: "tactical", query: "paused" });
  await expect(ide.source).toBeVisible();
  await expect(page.getByRole("list", { name: "Keys that do something now" })).toContainText("SWITCH");
  const before = await page.evaluate(() => window.uploads);
  await button(page, "Run").click();
  const renders = await page.evaluate(() => window.renders);
  await expect.poll(async () => (await report(page)).tick).toBeGreaterThan(41);
  expect(renders).toBeGreaterThan(0);
  expect((await page.evaluate(() => window.renders)) - renders).toBeLessThan(20);
  await button(page, "Pause").click();
  const { tick, steps } = await report(page);
  expect(steps.peak).toBe(0);
  expect((await page.evaluate(() => window.uploads)) - before).toBe(Math.floor(tick / 20));
});

test.describe("at 110% zoom", () => {
  test.use({ deviceScaleFactor: 1.1, viewport: { width: 1920, height: 1080 } });

  test("the display has whole device pixels when they fit, and drops no row when they do not", async ({
    ide,
    page,
  }) => {
    const lines =
      "(defsprite line (box 12 1)) (defsurface s tactical (on-draw () (dotimes (i 40) (draw-sprite 'line (* i 24) (+ 100 i)))))";
    await ide.open({ files: { "src/main.lsp": `${lines} (push-surface 's)` }, query: "paused" });
    await report(page);
    expect((await ide.display.boundingBox()).width * 1.1).toBeCloseTo(1024, 1);
    await expect(ide.display).toHaveCSS("image-rendering", "pixelated");

    for (const [width, height] of [
      [1366, 768],
      [1100, 700],
      [800, 600],
    ]) {
      await page.setViewportSize({ width, height });
      await expect.poll(async () => (await ide.display.boundingBox()).width).toBeLessThan(width * 0.6);
      const shot = await ide.display.screenshot();
      const light = await page.evaluate(
        async (bytes) => {
          const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
          context.drawImage(picture, 0, 0);
          const scale = picture.width / 1024;
          return Array.from({ length: 40 }, (_, i) => {
            const { data } = context.getImageData((i * 24 + 6) * scale, 80 * scale, 1, 100 * scale);
            return data.reduce((sum, level, at) => sum + (at % 4 === 0 ? level : 0), 0) / 0xe6 / scale;
          });
        },
        [...shot],
      );
      expect(Math.min(...light), `the faintest row at ${width} x ${height}`).toBeGreaterThan(0.5);
    }
  });
});

test("a runaway cart ends in an error at its line, with the editor alive and the work saved", async ({ ide, page }) => {
  await ide.open({ cart: "mode" });
  const alert = page.getByRole("region", { name: "Stage" }).getByRole("alert");
  const runaways = {
    "(while t)": "",
    "(defmacro spin ()\n(while t)) (spin)": "",
    "(try (fn ()\n(while t)))": "",
    "(defn on-key (key)\n(while t))": "EVAL",
  };
  for (const [source, key] of Object.entries(runaways)) {
    await ide.setSource(`; runaway\n${source}`);
    await page.keyboard.press("ControlOrMeta+Enter");
    if (key) await step(page, 1, key);
    const line = source.split("\n").length + 1;
    expect((await report(page)).error).toMatchObject({ message: "instruction budget exceeded", line });
    await expect(alert).toContainText(`src/main.lsp:${line}:1`);
  }
  await ide.setSource("\n\n(while t)");
  await ide.saved();
  await page.reload();
  await alert.getByRole("button", { name: "src/main.lsp:3:1" }).click();
  await expect(page.getByText("Line 3, column 1")).toBeVisible();
  await expect(await ide.panel("Problems")).toContainText("instruction budget exceeded");
});

test("a cart that loops through the system or fills its memory ends in an error in the worker", async ({
  ide,
  page,
}) => {
  test.slow();
  await ide.open({ cart: "mode" });
  const runaways = {
    "(let xs nil) (while t (set xs (cons 1 xs)))": "out of memory",
    "(defmacro in () (in)) (in)": "gc stack overflow",
    "(defn down () (+ 1 (down))) (down)": "gc stack overflow",
    "(defmacro m () (let x 1) (dotimes (i 19) (set x (list 'f x x))) x) (defn f ()) (m)": "instruction budget exceeded",
    '(let lines (string-repeat "\\n" 100000)) (while t (princ lines))': "instruction budget exceeded",
    "(deflistener echo ping (p) (emit 'ping)) (emit 'ping)": "more than 1,000 events",
  };
  for (const [source, message] of Object.entries(runaways)) {
    await ide.setSource(`; runaway\n${source}`);
    await page.keyboard.press("ControlOrMeta+Enter");
    await step(page, 1);
    expect((await report(page)).error, source).toMatchObject({ message: expect.stringContaining(message), line: 2 });
  }
  await ide.setSource('(print "well again")');
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect.poll(async () => await report(page)).toMatchObject({ error: null, log: ["well again"] });
});

test("the first error stops the deck, and the console keeps its last 10,000 lines as text", async ({ ide, page }) => {
  const source = `(defsurface s experience
  (on-tick ()
    (dotimes (i 6000) (print "<b>" (ticks) i))
    (when (>= (ticks) 3) (car 5))))
(push-surface 's)`;
  await ide.open({ files: { "src/main.lsp": source } });
  await expect.poll(async () => (await report(page)).error?.line).toBe(4);
  await step(page, 10);
  const { tick, log } = await report(page);
  expect([tick, log.length]).toEqual([3, 10_000]);
  const output = await ide.panel("Console");
  await expect(output.getByText("<b> 3 5999")).toBeVisible();
  await expect(output.getByRole("button", { name: "Show more of the 9,750 earlier lines" })).toBeAttached();
  await output.getByRole("button", { name: "src/main.lsp:4:26" }).first().click();
  await expect(page.getByText("Line 4, column 26")).toBeVisible();
});

test("a worker that crashes or ends is replaced, and deck state is kept", async ({ ide, page }) => {
  // Paused, since a deck that ran on while the page loaded would meet the hunt before the heist paid.
  await ide.open({ folder: sampleCart("heist"), query: "paused" });
  await step(page, 30, "EVAL");
  expect(await report(page)).toMatchObject({ deck: { credits: 300 } });
  await ide.command("Run or pause");
  const crashes = [() => void setTimeout(() => null.crash), () => void setTimeout(() => close())];
  for (const crash of crashes) {
    const names = await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)));
    const worker = page.workers()[names.findIndex((name) => name.startsWith("deck"))];
    await Promise.all([
      page.waitForEvent("worker", async (next) => (await next.evaluate(() => self.name)).startsWith("deck")),
      worker.evaluate(crash),
    ]);
    await expect(ide.notices).toContainText("so the cart was restarted");
    await expect.poll(async () => (await report(page)).tick).toBeGreaterThan(2);
    expect(await report(page)).toMatchObject({ deck: { credits: 300 }, outcomes: [] });
  }
  await page.getByRole("button", { name: "Replays", exact: true }).click();
  await page.getByRole("menuitem", { name: /^Up to tick/ }).click();
  await expect.poll(async () => (await report(page)).outcomes).not.toEqual([]);
});

test("a whole icebreaker run reaches its debrief with the frames and outcomes that it has in Node", async ({
  ide,
  page,
}) => {
  // The frames are real, but each claims that 100 ms have passed, so that the run takes seconds.
  await page.addInitScript(() => {
    const request = window.requestAnimationFrame.bind(window);
    const times = new Map();
    window.requestAnimationFrame = (callback) =>
      request((now) => callback(times.get(now) ?? times.set(now, times.size * 100).get(now)));
  });
  await ide.open({ cart: "icebreaker", query: "paused&seed=1" });
  await report(page);
  await button(page, "Player: You").click();
  await page.getByRole("menuitemcheckbox", { name: "careful" }).click();
  const seen = await page.evaluate(async () => {
    const reports = [];
    while (reports.at(-1)?.stack.at(-1).name !== "debrief" && !reports.at(-1)?.error) {
      await new Promise((resolve) => setTimeout(resolve, 50));
      reports.push(await window.amberdeck.report());
    }
    return reports;
  });

  const session = new Session((await openCart(shippedCart("icebreaker"))).cart, { bot: "careful" });
  session.start();
  for (const inBrowser of seen) {
    while (session.ticks < inBrowser.tick) session.tick();
    expect(inBrowser).toEqual(session.report());
  }
  expect(seen.map(({ stack }) => stack.at(-1).name)).toEqual(
    expect.arrayContaining(["board/ice-board", "drone/drone", "debrief"]),
  );
  expect(seen.at(-1).outcomes.map(({ schema }) => schema)).toEqual(["breach", "sortie", "record"]);
});
